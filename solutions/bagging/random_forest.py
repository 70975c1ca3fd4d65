import numpy as np

from exercises.bagging.bootstrap import bootstrap
from exercises.trees.best_split import best_split


def random_forest(
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    n_trees: int,
    max_depth: int,
    min_leaf: int,
    max_features: int,
    rng: np.random.Generator,
) -> np.ndarray:
    """Grow a random forest, and return its mean prediction for each new row.

    X, y, X_new: shapes (n, d), (n,) and (n_new, d), every size at least 1.
    n_trees: 1 or more. Each tree is grown on a bootstrap sample of its own: n
        rows drawn with replacement. A row drawn twice counts as two rows.
    max_depth: the most splits on the way from the root to a leaf; 0 or more.
    min_leaf: the fewest rows of the sample that a leaf may hold; 1 or more.
    max_features: from 1 to d. Every node draws this many different columns
        afresh from all d, each equally likely, and takes the best split among
        them as best_split defines it, breaking ties in any way. If none of them
        has an allowed split with a gain above 0, the node is a leaf.
    rng: the only source of randomness. Draw from it in any order.

    A value equal to a threshold goes left. A leaf predicts the mean target of
    its rows. Returns the mean over the trees, shape (n_new,), right to a
    relative 1e-9 for the draws made. On noisy data its root mean squared gap to
    scikit-learn's forest must be below 0.5 * y.std(), which any right answer
    meets. Leave the arrays unchanged. RegressionTree does not draw columns at
    each node, so you will need to adapt its code. You may use

        from exercises.trees.best_split import best_split
        from exercises.trees.regression_tree import RegressionTree
        from exercises.bagging.bootstrap import bootstrap
        from exercises.bagging.bagged_models import bagged_models

    >>> X, y = np.array([[1.0], [3.0]] * 20), np.array([10.0, 50.0] * 20)
    >>> X_new, rng = np.array([[2.0], [2.5]]), np.random.default_rng(0)
    >>> random_forest(X, y, X_new, 4, 2, 1, 1, rng).tolist()
    [10.0, 50.0]

    Theory: docs/en/bagging/random_forest.md
    """

    def grow(X: np.ndarray, y: np.ndarray, depth: int) -> float | tuple:
        """A leaf is a number. Any other node is (feature, threshold, left, right)."""
        if depth == max_depth:
            return y.mean()
        columns = rng.permutation(X.shape[1])[:max_features]
        position, threshold, _ = best_split(X[:, columns], y, min_leaf)
        if position == -1:
            return y.mean()
        feature = columns[position]  # best_split counts within the columns that it was given
        goes_left = X[:, feature] <= threshold
        left = grow(X[goes_left], y[goes_left], depth + 1)
        right = grow(X[~goes_left], y[~goes_left], depth + 1)
        return feature, threshold, left, right

    total = np.zeros(len(X_new))
    for _ in range(n_trees):
        rows, _ = bootstrap(len(X), rng)
        tree = grow(X[rows], y[rows], 0)
        total += [_descend(tree, row) for row in X_new]
    return total / n_trees


def _descend(node: float | tuple, row: np.ndarray) -> float:
    while isinstance(node, tuple):
        feature, threshold, left, right = node
        node = left if row[feature] <= threshold else right
    return node
