"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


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
        raise NotImplementedError

    def fit(self, X: np.ndarray, y: np.ndarray) -> "RegressionTree":
        """Grow a new tree, in place of any earlier one, and return self.

        X: the features, shape (n, d) with n >= 1 and d >= 1.
        y: the targets, shape (n,).
        """
        raise NotImplementedError

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return, for each row, the mean training target of the leaf it reaches.

        X: shape (m, d) with m >= 1. A value equal to a threshold goes left.
        The result has shape (m,).
        """
        raise NotImplementedError
