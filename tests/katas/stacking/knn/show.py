import numpy as np
from sklearn.neighbors import KNeighborsRegressor

from mlkata.messages import tr

from ..town import error


def houses(rng, count):
    area = rng.uniform(40, 200, size=(count, 1))
    return area, 250 + 120 * np.tanh((area[:, 0] - 110) / 25) + rng.normal(scale=30, size=count)


def show(answer, stage):
    rng = np.random.default_rng(0)
    (X, y), (X_test, y_test) = houses(rng, 60), houses(rng, 200)
    ks, grid = np.arange(1, 61), np.linspace(40, 200, 240)[:, None]
    train = [error(answer.knn(X, y, X, int(k)), y) for k in ks]
    test = [error(answer.knn(X, y, X_test, int(k)), y_test) for k in ks]
    best = int(ks[np.argmin(test)])
    library = KNeighborsRegressor(best).fit(X, y)
    stage.report(tr("best k"), best)
    stage.report(tr("your test MSE there"), min(test))
    stage.report(tr("scikit-learn's test MSE there"), error(library.predict(X_test), y_test))

    curves, errors = stage.axes(2)
    curves.scatter(X, y, s=12, color="C6")
    for k, width in ((1, 0.8), (best, 2.5), (45, 1.2)):
        curves.plot(grid, answer.knn(X, y, grid, k), linewidth=width, label=f"k = {k}")
    curves.plot(grid, library.predict(grid), "k:", linewidth=1, label="scikit-learn")
    curves.set(xlabel=tr("area in square metres"), ylabel=tr("price in thousands"))
    curves.legend()
    errors.plot(ks, train, "--", label=tr("training houses"))
    errors.plot(ks, test, label=tr("new houses"))
    errors.set(xlabel="k", ylabel=tr("your MSE"), xscale="log")
    errors.set_xticks([1, 3, 10, 30, 60], ["1", "3", "10", "30", "60"])
    errors.legend()
