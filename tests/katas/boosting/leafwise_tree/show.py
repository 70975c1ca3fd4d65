import numpy as np
from sklearn.tree import DecisionTreeRegressor

from mlkata.messages import tr

from ...trees.curved_prices import draw_houses, houses
from ..lightgbm_judge import one_tree


def show(answer, stage):
    X, y = houses(200)
    areas, bins = np.unique(X[:, 0], return_inverse=True)
    bins, g, h = bins[:, None], y.mean() - y, np.ones(len(y))
    sizes = range(2, 17)
    fits = {
        n: y.mean() + np.array(answer.leafwise_tree(bins, g, h, bins, n, 3, 0.0)) for n in sizes
    }
    theirs = y.mean() + one_tree(bins, g, h, 8, 3, 0.0).predict(bins * 1.0, num_threads=1)
    stage.report(tr("your training MSE with 8 leaves"), np.mean((fits[8] - y) ** 2))
    stage.report(tr("LightGBM's with 8 leaves"), np.mean((theirs - y) ** 2))

    steps, errors = stage.axes(2)
    draw_houses(steps, X, y)
    one_each = np.unique(bins, return_index=True)[1]
    steps.step(
        areas,
        fits[8][one_each],
        where="mid",
        linewidth=4.5,
        alpha=0.6,
        label=tr("your tree, 8 leaves"),
    )
    steps.step(
        areas, theirs[one_each], "--", where="mid", linewidth=1.4, color="0.1", label="LightGBM"
    )
    steps.legend()
    levelled = [
        DecisionTreeRegressor(max_depth=depth, min_samples_leaf=3).fit(X, y)
        for depth in range(1, 5)
    ]
    errors.plot(
        sizes, [np.mean((fits[n] - y) ** 2) for n in sizes], marker=".", label=tr("best leaf first")
    )
    errors.plot(
        [tree.get_n_leaves() for tree in levelled],
        [np.mean((tree.predict(X) - y) ** 2) for tree in levelled],
        "s",
        color="C2",
        label=tr("level by level"),
    )
    errors.set(xlabel=tr("leaves"), ylabel=tr("training MSE"), ylim=(0, None))
    errors.legend()
