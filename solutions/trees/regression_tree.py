import numpy as np

from exercises.trees.best_split import best_split


class RegressionTree:
    """A tree that splits the rows again and again, and predicts a leaf's mean.

    max_depth: the most splits on the way from the root to a leaf; 0 or more.
    min_leaf: the fewest training rows that a leaf may hold; 1 or more.

    Each node takes the best split of its own rows, as best_split defines it.
    It is a leaf if it lies max_depth splits below the root, or if no allowed
    split has a gain above 0. In the checks, no result depends on a tie between
    splits. Predictions are right to a relative 1e-9. Leave the arguments
    unchanged. You may use

        from exercises.trees.best_split import best_split

    >>> X, y = np.array([[1.0], [2.0], [4.0], [5.0]]), np.array([1., 3., 7., 9.])
    >>> tree = RegressionTree(max_depth=1, min_leaf=1).fit(X, y)
    >>> tree.predict(np.array([[0.0], [3.0], [3.5]])).tolist()
    [2.0, 2.0, 8.0]

    Theory: docs/en/trees/regression_tree.md
    """

    def __init__(self, max_depth: int, min_leaf: int = 1) -> None:
        """Remember the settings."""
        self.max_depth = max_depth
        self.min_leaf = min_leaf

    def fit(self, X: np.ndarray, y: np.ndarray) -> "RegressionTree":
        """Grow a new tree, in place of any earlier one, and return self.

        X: the features, shape (n, d) with n >= 1 and d >= 1.
        y: the targets, shape (n,).
        """
        self.root = self._grow(X, y, 0)
        return self

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return, for each row, the mean training target of the leaf it reaches.

        X: shape (m, d) with m >= 1. A value equal to a threshold goes left.
        The result has shape (m,).
        """
        return np.array([self._descend(row) for row in X])

    def _grow(self, X: np.ndarray, y: np.ndarray, depth: int) -> float | tuple:
        """A leaf is a number. Any other node is (feature, threshold, left, right)."""
        leaf = float(y.mean())
        if depth == self.max_depth:
            return leaf
        feature, threshold, _ = best_split(X, y, self.min_leaf)
        if feature == -1:
            return leaf
        goes_left = X[:, feature] <= threshold
        left = self._grow(X[goes_left], y[goes_left], depth + 1)
        right = self._grow(X[~goes_left], y[~goes_left], depth + 1)
        return feature, threshold, left, right

    def _descend(self, row: np.ndarray) -> float:
        node = self.root
        while isinstance(node, tuple):
            feature, threshold, left, right = node
            node = left if row[feature] <= threshold else right
        return node
