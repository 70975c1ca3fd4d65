import numpy as np
from sklearn.tree import DecisionTreeRegressor

from mlkata.authoring import Case, cases, situation

from ...split_ties import clear_split, without_ties


def given(columns, y, new_columns, max_depth, min_leaf=1):
    X, X_new = (np.array(table, dtype=float).T for table in (columns, new_columns))
    y = np.array(y, dtype=float)
    return dict(X=X, y=y, X_new=X_new, max_depth=max_depth, min_leaf=min_leaf)


def require_clear_tree(X, y, depth, min_leaf):
    if depth and (split := clear_split(X, y - y.mean(), np.ones(len(y)), min_leaf)):
        for side in (split.left, ~split.left):
            require_clear_tree(X[side], y[side], depth - 1, min_leaf)


@without_ties
def drawn(rng, n, d, max_depth, min_leaf, levels=None, x_scale=1.0, y_scale=1.0, y_shift=0.0):
    """On whole-number features, new rows come in halves and so land on thresholds."""
    if levels:
        X, X_new = rng.integers(levels, size=(n, d)), rng.integers(2 * levels, size=(12, d)) / 2
    else:
        X, X_new = rng.normal(size=(n, d)), rng.normal(size=(12, d))
    y = rng.normal(size=n) + np.sin(X).sum(axis=1)
    # One level more, so that a tree that grows too deep can be recognised.
    require_clear_tree(X, y, max_depth + 1, min_leaf)
    return given(X.T * x_scale, y * y_scale + y_shift, X_new.T * x_scale, max_depth, min_leaf)


def floor(y):
    return 1e-12 * np.abs(y).max()


@cases(via="fit_and_predict")
def small():
    yield given([[1, 2, 4, 5]], [1, 3, 7, 9], [[0, 3, 3.5]], 1)
    yield given([[1, 2, 4, 5]], [1, 3, 7, 9], [[1, 2, 4, 5]], 2)
    yield given([[1, 2, 4, 5]], [1, 3, 7, 9], [[1, 2, 4, 5]], 1)
    yield given([[1, 2, 3, 6]], [0, 1, 5, 20], [[1, 4, 5]], 1)
    yield given([[1, 1, 2, 2], [1, 3, 1, 3]], [0, 2, 9, 6], [[1, 2], [3, 1]], 2)
    # The sides' mean errors, if added without their sizes, would cut off the last row alone.
    yield given([[1, 2, 3, 4, 5]], [0, 0, 6, 6, 13], [[1, 3, 5]], 1)


@cases(via="fit_and_predict")
def random(rng):
    for n, d, depth, min_leaf in ((8, 2, 1, 1), (10, 1, 2, 1), (20, 3, 2, 3), (36, 2, 3, 4)):
        yield drawn(rng, n, d, depth, min_leaf)
    yield drawn(rng, 30, 2, 2, 3, levels=6)


@cases(via="fit_and_predict")
def stopping(rng):
    yield given([[1, 2, 3]], [1, 2, 6], [[1, 3]], 0)
    yield given([[4]], [7], [[1, 9]], 3)
    yield given([[2, 2, 2]], [1, 2, 6], [[2]], 2)
    yield given([[1, 2, 3, 4]], [5, 5, 5, 5], [[0, 9]], 3)
    yield given([[0, 0, 1, 1], [0, 1, 0, 1]], [0, 4, 4, 0], [[0, 0], [0, 1]], 2)
    yield given([[1, 2, 3, 4]], [9, 1, 0, 2], [[1, 2, 3]], 1, 2)
    yield given([range(6)], [0, 1, 9, 20, 23, 22], [[0, 2, 3]], 2, 2)
    yield given([range(8)], [0, 1, 5, 7, 30, 32, 39, 42], [range(8)], 2)
    yield given([range(14)], 4.0 ** np.arange(14), [range(14)], 20)
    yield drawn(rng, 12, 1, 12, 1)


@cases(via="fit_and_predict")
def extremes(rng):
    yield given([[1, 3]], [2, 6], [[2]], 1)
    yield drawn(rng, 7, 8, 1, 3)
    yield drawn(rng, 12, 2, 2, 3, y_scale=1e-9)
    yield drawn(rng, 12, 2, 2, 3, x_scale=1e-9)
    yield drawn(rng, 16, 2, 2, 3, x_scale=500, y_scale=6e4, y_shift=3e5)


@cases(via="fit_returns_self", compare=False)
def chained():
    yield dict(X=np.array([[1.0], [2.0]]), y=np.array([1.0, 3.0]))


@cases(via="fit_twice")
def refitted():
    X, y = np.array([[1.0], [2.0], [4.0], [5.0]]), np.array([1.0, 3, 7, 9])
    yield dict(X=X, y_before=np.array([9.0, 0, 1, 3]), y=y, max_depth=1)
    yield dict(X=X, y_before=y, y=np.full(4, 6.0), max_depth=1)  # the new tree is smaller
    yield dict(X=X, y_before=np.full(4, 6.0), y=y, max_depth=1)


@cases(via="two_trees")
def side_by_side():
    X, y = np.array([[1.0], [2.0], [4.0], [5.0]]), np.array([1.0, 3, 7, 9])
    yield dict(X=X, y=y, X_other=-X, y_other=-y, max_depth=1)


@cases(via="without_min_leaf")
def default_min_leaf():
    yield dict(X=np.array([[1.0], [2.0]]), y=np.array([1.0, 3.0]), max_depth=1)


@cases(via="fit_and_predict")
def sklearn(rng):
    # scikit-learn keeps X as float32, which holds whole numbers and halves exactly.
    for n, d, depth, min_leaf in ((24, 2, 2, 2), (60, 3, 4, 5)):
        args = drawn(rng, n, d, depth, min_leaf, levels=12)
        model = DecisionTreeRegressor(max_depth=depth, min_samples_leaf=min_leaf, random_state=0)
        yield Case(args, expected=model.fit(args["X"], args["y"]).predict(args["X_new"]))


@situation("Your answer goes wrong only when max_depth is 0.", read="stopping")
def depth_zero(max_depth):
    return max_depth == 0


@situation("Your answer is right for one split and goes wrong for deeper trees.", read="growing")
def deeper_trees(max_depth):
    return max_depth > 1


@situation("Your answer goes wrong only when min_leaf is above 1.", read="stopping")
def larger_leaves(min_leaf):
    return min_leaf > 1


@situation("Your answer is right for one feature and goes wrong for several.", read="predicting")
def several_columns(X):
    return X.shape[1] > 1


@situation("Your answer goes wrong only on tiny numbers. Do not round or compare with a constant.")
def tiny_numbers(X, y):
    return min(np.abs(X).max(), np.abs(y).max()) < 1e-6
