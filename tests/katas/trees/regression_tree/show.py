import numpy as np
from sklearn.tree import DecisionTreeRegressor

from mlkata.messages import tr

from ..curved_prices import GRID, draw_houses, houses


def show(answer, stage):
    (X, y), (X_test, y_test) = houses(), houses(400, seed=1)
    depths = range(11)
    trees = [answer.RegressionTree(depth, 1).fit(X, y) for depth in depths]
    train = [np.mean((tree.predict(X) - y) ** 2) for tree in trees]
    test = [np.mean((tree.predict(X_test) - y_test) ** 2) for tree in trees]
    theirs = DecisionTreeRegressor(max_depth=3, random_state=0).fit(X, y)
    stage.report(tr("your test MSE at depth 3"), test[3])
    stage.report(
        tr("scikit-learn's test MSE at depth 3"), np.mean((theirs.predict(X_test) - y_test) ** 2)
    )
    stage.report(tr("depth with the lowest test MSE"), str(np.argmin(test)))

    steps, errors = stage.axes(2)
    draw_houses(steps, X, y)
    for depth, color in ((1, "C2"), (3, "C0")):
        steps.plot(
            GRID,
            trees[depth].predict(GRID),
            color=color,
            linewidth=4,
            alpha=0.45,
            label=tr("your tree, depth {depth}", depth=depth),
        )
    steps.plot(
        GRID,
        theirs.predict(GRID),
        "--",
        color="C1",
        linewidth=1.2,
        label=tr("scikit-learn, depth 3"),
    )
    steps.legend()
    errors.plot(depths, train, marker="o", label=tr("training houses"))
    errors.plot(depths, test, marker="s", label=tr("new houses"))
    errors.set(xlabel="max_depth", ylabel=tr("your MSE"), yscale="log")
    errors.legend()
