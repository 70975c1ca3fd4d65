"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def best_split(X: np.ndarray, y: np.ndarray, min_leaf: int) -> tuple[int, float, float]:
    """Return the split of the rows that lowers the squared error most.

    X: the features, shape (n, d) with n >= 1 and d >= 1.
    y: the targets, shape (n,).
    min_leaf: each side must keep at least this many rows; 1 or more.

    A split sends the rows with X[:, feature] <= threshold left and the rest
    right. Thresholds lie halfway between neighbouring distinct values of that
    column. The error of a group of rows is the sum of (y - group's mean)**2,
    and the gain of a split is error(all rows) - error(left) - error(right).

    Returns (feature, threshold, gain): a column number and two numbers, right
    to a relative 1e-9. Any gain above 0 counts, however tiny. If no allowed
    split has one, return (-1, 0.0, 0.0). In the checks, two splits never tie
    for the best gain, and rounding never decides whether a gain is above 0.
    Leave the arguments unchanged.

    >>> X = np.array([[1.0], [2.0], [4.0], [5.0]])
    >>> feature, threshold, gain = best_split(X, np.array([1., 3., 7., 9.]), 1)
    >>> int(feature), float(threshold), float(gain)
    (0, 3.0, 36.0)

    Theory: docs/en/trees/best_split.md
    """
    raise NotImplementedError
