"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def leafwise_boosting(
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    n_rounds: int,
    lr: float,
    n_leaves: int,
    min_leaf: int,
    l2: float,
) -> np.ndarray:
    """Boost leaf-wise trees as LightGBM does, and return predictions for X_new.

    X: the features, shape (n, d) with n >= 1 and d >= 1. No column has more
        than 256 distinct values.
    y: the targets, shape (n,).
    X_new: the rows to predict, shape (m, d) with m >= 1.
    n_rounds: how many trees to grow; 0 or more.
    lr: the learning rate; above 0.
    n_leaves, min_leaf, l2: the settings of each tree, as for leafwise_tree.

    A column's edges lie halfway between its neighbouring distinct values in X.
    The bin of a value, in X or in X_new, is the number of edges strictly below
    it. Every prediction starts at the mean of y. Each round grows a tree on the
    binned X, with g = (current prediction - y) and h = 1 for every row, and
    adds lr times the tree's values to the predictions.

    Returns shape (m,), right to a relative 1e-9. The checks also compare it
    with LGBMRegressor, which rounds inside, to within an absolute 1e-5. In no
    check does a result depend on a tie. Leave the arguments unchanged. You may
    use

        from exercises.boosting.leafwise_tree import leafwise_tree

    >>> X, y = np.array([[1.0], [2.0], [4.0], [8.0]]), np.array([1., 3., 7., 9.])
    >>> X_new = np.array([[3.0], [3.5]])
    >>> leafwise_boosting(X, y, X_new, 2, 0.5, 2, 2, 0.0).tolist()
    [2.75, 7.25]

    Theory: docs/en/boosting/leafwise_boosting.md
    """
    raise NotImplementedError
