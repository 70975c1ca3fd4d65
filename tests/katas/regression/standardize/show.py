import numpy as np
from sklearn.preprocessing import StandardScaler

from mlkata.messages import tr

from ..inputs import rate_limit, with_ones
from ..pictures import market


def descent_losses(X, y, steps=60):
    """The losses of a descent from zero, at half the largest rate that these features allow."""
    design, lr = with_ones(X), rate_limit(X) / 2
    errors = -y
    for _ in range(steps + 1):
        yield np.mean(errors**2)
        errors = errors - 2 * lr / len(y) * design @ (design.T @ errors)


def show(answer, stage):
    (X, y), (X_test, _) = market(60), market(15, seed=1)
    Z, Z_test = map(np.asarray, answer.standardize(X.copy(), X_test.copy()))
    gap = np.abs(Z_test - StandardScaler().fit(X).transform(X_test)).max()
    stage.report(tr("largest difference from scikit-learn"), float(gap))
    before, after = list(descent_losses(X, y)), list(descent_losses(Z, y))
    stage.report(tr("MSE after 60 steps on the raw features"), float(before[-1]))
    stage.report(tr("MSE after 60 steps on your features"), float(after[-1]))

    raw, scaled, curves = stage.axes(3)
    for axes, train, test in ((raw, X, X_test), (scaled, Z, Z_test)):
        axes.scatter(*train.T, s=14, label=tr("training rows"))
        axes.scatter(*test.T, s=20, marker="^", label=tr("test rows"))
        axes.set_aspect("equal", adjustable="datalim")
    raw.set(xlabel=tr("area in square metres"), ylabel=tr("age in years"))
    raw.legend()
    scaled.set(xlabel=tr("area, standardized by you"), ylabel=tr("age, standardized by you"))
    curves.semilogy(before, color="C6", label=tr("raw features"))
    curves.semilogy(after, color="C2", label=tr("your features"))
    curves.set(xlabel=tr("steps"), ylabel="MSE")
    curves.legend()
