import numpy as np
from sklearn.linear_model import Ridge

from mlkata.messages import tr

N_TRAIN, N_FEATURES = 20, 15


def show(answer, stage):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(1000, 1)) + rng.normal(scale=0.5, size=(1000, N_FEATURES))
    y = X @ rng.normal(0.3, 0.4, size=N_FEATURES) + 5 + rng.normal(size=1000)
    train, test = slice(N_TRAIN), slice(N_TRAIN, None)
    penalties = np.logspace(-3, 3, 31)
    fits = [answer.ridge(X[train].copy(), y[train].copy(), float(lam)) for lam in penalties]
    squares = np.array([(X @ np.asarray(w) + b - y) ** 2 for w, b in fits])
    on_train, on_test = squares[:, train].mean(axis=1), squares[:, test].mean(axis=1)
    models = [Ridge(lam).fit(X[train], y[train]) for lam in penalties]
    theirs = np.array([np.mean((model.predict(X[test]) - y[test]) ** 2) for model in models])
    best = on_test.argmin()
    stage.report(tr("your test MSE with almost no penalty"), float(on_test[0]))
    stage.report(tr("best penalty"), float(penalties[best]))
    stage.report(tr("your test MSE there"), float(on_test[best]))
    stage.report(tr("scikit-learn's test MSE there"), float(theirs[best]))

    weights, errors = stage.axes(2)
    weights.semilogx(penalties, [w for w, _ in fits], color="C0", linewidth=0.9)
    weights.set(xlabel=tr("penalty"), ylabel=tr("your weights"))
    errors.semilogx(penalties, on_train, label=tr("training rows"))
    errors.semilogx(penalties, on_test, label=tr("test rows"))
    errors.plot(penalties[::2], theirs[::2], "o", color="C6", markersize=3, label="scikit-learn")
    errors.set(xlabel=tr("penalty"), ylabel=tr("your MSE"))
    errors.legend()
