import numpy as np
from sklearn.linear_model import SGDRegressor
from sklearn.preprocessing import scale

from mlkata.messages import tr

from ..pictures import market

N, EPOCHS, LR = 200, 20, 0.05


def show(answer, stage):
    X, y = market(N)
    X, rng = scale(X), np.random.default_rng(0)
    orders = [rng.permutation(N) for _ in range(EPOCHS)]
    axes = stage.axes()
    for size in (N, 50, 10, 1):
        w, b, losses = np.zeros(2), 0.0, [np.mean(y**2)]
        for order in orders:
            w, b = answer.minibatch_epoch(
                X.copy(), y.copy(), np.array(w), b, order.copy(), size, LR
            )
            losses.append(float(np.mean((X @ w + b - y) ** 2)))
        stage.report(tr("your last MSE with batches of {size}", size=size), losses[-1])
        axes.semilogy(losses, label=tr("batches of {size}", size=size))

    model = SGDRegressor(penalty=None, learning_rate="constant", eta0=2 * LR, shuffle=False)
    theirs = [
        np.mean((model.partial_fit(X[order], y[order]).predict(X) - y) ** 2) for order in orders
    ]
    stage.report(tr("scikit-learn's, with batches of 1"), float(theirs[-1]))
    axes.plot(range(1, EPOCHS + 1), theirs, "o", color="C6", markersize=3, label="scikit-learn")
    axes.set(xlabel=tr("epochs"), ylabel=tr("your MSE"), xticks=range(0, EPOCHS + 1, 5))
    axes.legend()
