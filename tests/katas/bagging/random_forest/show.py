import numpy as np
from sklearn.ensemble import RandomForestRegressor

from mlkata.messages import tr

N_TREES, MAX_DEPTH, MIN_LEAF = 40, 6, 1
CHOICES = (1, 3, 8, 16)


def houses(rng, n):
    """Sixteen rough measures of a house's size, such as its area, rooms and windows."""
    size = rng.normal(size=n)
    X = size[:, None] + rng.normal(size=(n, CHOICES[-1]))
    return X, 250 + 60 * size + rng.normal(scale=20, size=n)


def show(answer, stage):
    rng = np.random.default_rng(0)
    (X, y), (X_test, y_test) = houses(rng, 50), houses(rng, 400)

    def error(predictions):
        return float(np.mean((predictions - y_test) ** 2))

    single, forests, library = [], [], []
    for k in stage.progress(CHOICES, tr("forests")):
        settings = MAX_DEPTH, MIN_LEAF, k, rng
        trees = [answer.random_forest(X, y, X_test, 1, *settings) for _ in range(N_TREES // 4)]
        single.append(np.mean([error(tree) for tree in trees]))
        forests.append(error(answer.random_forest(X, y, X_test, N_TREES, *settings)))
        forest = RandomForestRegressor(
            N_TREES, max_depth=MAX_DEPTH, min_samples_leaf=MIN_LEAF, max_features=k, random_state=0
        )
        library.append(error(forest.fit(X, y).predict(X_test)))
    stage.report(tr("test MSE of one tree, with all columns"), float(single[-1]))
    stage.report(tr("test MSE of your forest, with all columns"), forests[-1])
    stage.report(tr("test MSE of your forest, max_features={k}", k=CHOICES[1]), forests[1])
    stage.report(tr("the same for RandomForestRegressor"), library[1])

    axes = stage.axes()
    axes.plot(CHOICES, single, "o-", color="C1", label=tr("one of your trees, on average"))
    axes.plot(CHOICES, forests, "o-", color="C0", label=tr("your forest of {n} trees", n=N_TREES))
    axes.plot(CHOICES, library, "--", color="C2", label="RandomForestRegressor")
    axes.set(xlabel="max_features", ylabel=tr("MSE on new houses"), xticks=CHOICES)
    axes.legend()
