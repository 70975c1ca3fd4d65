import numpy as np
from sklearn.tree import DecisionTreeRegressor

from mlkata.authoring import Case, cases, situation

from ...split_ties import clear_split, without_ties


def given(columns, y, min_leaf=1):
    X = np.array(columns, dtype=float).T
    return dict(X=X, y=np.array(y, dtype=float), min_leaf=min_leaf)


@without_ties
def drawn(rng, n, d, min_leaf=1, levels=None, x_scale=1.0, y_scale=1.0, x_shift=0.0, y_shift=0.0):
    X = rng.integers(levels, size=(n, d)) / 4 - 1 if levels else rng.normal(size=(n, d))
    y = rng.normal(size=n) + X[:, rng.integers(d)]
    # Also clear without the limit, so that an answer that ignores it can be recognised.
    for limit in (1, min_leaf):
        clear_split(X, y - y.mean(), np.ones(n), limit)
    return given(X.T * x_scale + x_shift, y * y_scale + y_shift, min_leaf)


def floor(X, y):
    return 0, 1e-12 * np.abs(X).max(), 1e-12 * np.sum(y**2)


@cases()
def small():
    yield given([[1, 2, 4, 5]], [1, 3, 7, 9])
    yield given([[1, 2, 5]], [0, 2, 7])
    yield given([[4, 1, 2]], [2, 9, 4])
    yield given([[1, 2, 3, 4], [5, 1, 8, 2]], [6, 0, 8, 2])
    yield given([[1, 2, 3, 4], [5, 1, 8, 2]], [0, 2, 8, 6])


@cases()
def random(rng):
    for n, d in ((5, 1), (6, 2), (4, 4), (9, 3), (14, 2), (30, 4)):
        yield drawn(rng, n, d)


@cases()
def repeated_values(rng):
    yield given([[1, 1, 2]], [0, 6, 9])
    yield given([[1, 2, 2, 2]], [0, 1, 9, 8])
    yield given([[7, 7, 7], [1, 3, 2]], [0, 6, 1])
    yield given([[1, 3, 2], [7, 7, 7]], [0, 6, 1])
    yield drawn(rng, 12, 2, levels=3)
    yield drawn(rng, 120, 2, levels=6)


@cases()
def leaf_sizes(rng):
    yield given([[1, 2, 3, 4]], [9, 1, 0, 2], 2)
    yield given([[1, 2, 3, 4]], [2, 0, 1, 9], 2)
    yield given([[1, 2, 3, 4, 5, 6]], [9, 5, 1, 0, 2, 1], 3)
    yield given([[1, 1, 1, 2, 3, 3]], [1, 0, 2, 7, 9, 8], 3)
    yield given([[1, 2, 3, 4, 5, 6]], [30, 4, 0, 2, 1, 0], 3)
    yield drawn(rng, 11, 3, 4)
    yield drawn(rng, 24, 2, 7, levels=8)


@cases()
def no_split():
    yield given([[3]], [5])
    yield given([[2, 2]], [1, 5])
    yield given([[1, 2]], [3, 3])
    yield given([[1, 2, 3]], [0, 1, 5], 2)
    yield given([[1, 2]], [0, 5], 2)
    yield given([[1, 1, 1, 2]], [0, 1, 2, 9], 2)
    yield given([[0, 0, 1, 1], [0, 1, 0, 1]], [0, 4, 4, 0])


@cases()
def extremes(rng):
    yield given([[1, 4]], [2, 6])
    yield drawn(rng, 5, 7)
    yield drawn(rng, 8, 2, y_scale=1e-9)
    yield drawn(rng, 8, 2, x_scale=1e-9)
    yield drawn(rng, 8, 2, x_shift=1e6)
    yield drawn(rng, 16, 3, 2, x_scale=400, x_shift=2000, y_scale=6e4, y_shift=3e5)


@cases()
def sklearn(rng):
    # scikit-learn keeps X as float32, which holds quarters exactly.
    for n, d, min_leaf in ((12, 2, 1), (25, 3, 5), (50, 3, 2)):
        args = drawn(rng, n, d, min_leaf, levels=40)
        model = DecisionTreeRegressor(max_depth=1, min_samples_leaf=min_leaf, random_state=0)
        tree = model.fit(args["X"], args["y"]).tree_
        root, left, right = tree.impurity * tree.n_node_samples
        yield Case(args, expected=(tree.feature[0], tree.threshold[0], root - left - right))


@situation("Your answer goes wrong only when there is no split to make.", read="no-split")
def nothing_to_split(expected):
    return bool(expected[0] == -1)


@situation("Your answer goes wrong only when min_leaf is above 1.", read="leaf-size")
def larger_leaves(min_leaf):
    return min_leaf > 1


@situation("Your answer goes wrong only when a column repeats a value.", read="thresholds")
def repeats(X):
    return any(len(set(column)) < len(X) for column in X.T)


@situation("Your answer is right for one feature and goes wrong for several.", read="search")
def several_columns(X):
    return X.shape[1] > 1


@situation("Your answer goes wrong only on tiny numbers. Do not round or compare with a constant.")
def tiny_numbers(X, y):
    return min(np.abs(X).max(), np.abs(y).max()) < 1e-6
