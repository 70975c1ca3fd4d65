import numpy as np
from sklearn.tree import DecisionTreeClassifier

from mlkata.authoring import Case, cases, situation

from ...split_ties import clear_stump, without_ties


def given(columns, y, weights):
    X, y, weights = np.array(columns, dtype=float).T, np.array(y), np.array(weights, dtype=float)
    clear_stump(X, y, weights)
    return dict(X=X, y=y, weights=weights)


@without_ties
def drawn(rng, n, d, levels=None, total=1.0, spread=1.0, x_scale=1.0, x_shift=0.0):
    X = rng.integers(levels, size=(n, d)) / 4 - 1 if levels else rng.normal(size=(n, d))
    column = X[:, rng.integers(d)]
    y = rng.choice([-1, 1]) * np.where(column + rng.normal(size=n) > column.mean(), 1, -1)
    weights = rng.lognormal(sigma=spread, size=n)
    return given(X.T * x_scale + x_shift, y, total * weights / weights.sum())


def floor(X):
    return 0, 1e-12 * np.abs(X).max(), 0, 0


@cases()
def small():
    yield given([[1, 2, 5]], [-1, -1, 1], [1, 1, 1])
    yield given([[4, 1, 2]], [-1, 1, -1], [1, 1, 1])
    yield given([[1, 2, 3, 4], [5, 1, 8, 2]], [1, -1, 1, -1], [1, 1, 1, 1])
    yield given([[1, 2, 3, 4], [5, 1, 8, 2]], [1, 1, -1, -1], [1, 1, 1, 1])


@cases()
def random(rng):
    for n, d in ((5, 1), (7, 2), (4, 4), (10, 3), (15, 2), (20, 2), (25, 3), (30, 4)):
        yield drawn(rng, n, d)


@cases()
def weighted():
    yield given([[1, 2, 3, 4]], [-1, 1, -1, 1], [1, 1, 4, 2])
    yield given([[1, 2, 3, 4]], [-1, 1, -1, 1], [2, 4, 1, 1])
    yield given([[1, 1, 1, 2]], [-1, -1, 1, -1], [1, 1, 5, 1])
    yield given([[1, 2, 3]], [1, -1, 1], [3, 1, 2])
    yield given([[1, 2, 3]], [-1, 1, -1], [2, 1, 3])
    yield given([[1, 2, 3, 4]], [1, -1, 1, -1], [4, 2, 3, 2])  # Gini and error choose differently
    yield given([[1, 2, 3, 4]], [1, -1, 1, -1], [2, 1, 6, 1])


@cases()
def unlike_other_scores():
    """A fixed stream, in which Gini chooses unlike the entropy and the error rate."""
    yield given([[2, 1, 2, 2], [2, 1, 2, 1]], [1, -1, -1, 1], [3, 3, 7, 6])  # even another column
    rng = np.random.default_rng(1)
    for _ in range(6):
        yield drawn(rng, 14, 3)


@cases()
def extremes(rng):
    yield given([[1, 4]], [1, -1], [1, 3])
    yield given([[1, 1, 2]], [-1, 1, 1], [2, 1, 1])
    yield given([[7, 7, 7], [1, 3, 2]], [-1, 1, -1], [1, 1, 1])
    yield drawn(rng, 6, 8)
    yield drawn(rng, 100, 2, levels=5)
    yield drawn(rng, 12, 2, total=1e-12)
    yield drawn(rng, 12, 2, total=1e7, spread=2)
    yield drawn(rng, 9, 2, x_scale=1e-9)
    yield drawn(rng, 9, 2, x_shift=1e6)


@cases()
def sklearn(rng):
    # scikit-learn keeps X as float32, which holds quarters exactly.
    for n, d in ((12, 2), (25, 3), (50, 3)):
        args = drawn(rng, n, d, levels=16)
        model = DecisionTreeClassifier(max_depth=1, random_state=0)
        tree = model.fit(args["X"], args["y"], sample_weight=args["weights"]).tree_
        left, right = model.classes_[tree.value[1:, 0].argmax(axis=1)]
        yield Case(args, expected=(tree.feature[0], tree.threshold[0], left, right))


@situation("Your answer goes wrong only when the rows have different weights.", read="weights")
def unequal_weights(weights):
    return bool(np.ptp(weights))


@situation("Your answer goes wrong only when both sides predict the same label.", read="labels")
def same_label(expected):
    return bool(expected[2] == expected[3])


@situation(
    "Your answer goes wrong only when a column repeats a value.", read="trees/best_split#thresholds"
)
def repeats(X):
    return any(len(set(column)) < len(X) for column in X.T)


@situation(
    "Your answer is right for one feature and goes wrong for several.",
    read="trees/best_split#search",
)
def several_columns(X):
    return X.shape[1] > 1


@situation(
    "Your answer goes wrong only when even the best split has an impurity of 1 or more. "
    "Does your search start from infinity?",
    read="gini",
)
def large_impurity(X, y, weights, expected):
    left = X[:, expected[0]] <= expected[1]
    purity = sum((weights @ (y * side)) ** 2 / (weights @ side) for side in (left, ~left))
    return bool(weights.sum() - purity >= 2)


@situation("Your answer goes wrong only on tiny numbers. Do not round or add a constant.")
def tiny_numbers(X, weights):
    return min(np.abs(X).max(), weights.max()) < 1e-6
