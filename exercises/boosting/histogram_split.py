"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def histogram_split(
    bins: np.ndarray, g: np.ndarray, h: np.ndarray, min_leaf: int, l2: float
) -> tuple[int, int, float, float, float]:
    """Return the best split of binned rows, from their gradients and Hessians.

    bins: each row's bin in each feature, integers in 0..255, shape (n, d) with
        n >= 1 and d >= 1. A bin may be empty.
    g, h: each row's gradient and Hessian, shape (n,). Every h is above 0.
    min_leaf: each side must keep at least this many rows; 1 or more.
    l2: the penalty on leaf values; 0 or more.

    A split sends the rows with bins[:, feature] <= threshold left and the rest
    right. A group of rows whose g sum to G and whose h sum to H has the value
    -G / (H + l2) and the score G**2 / (H + l2). The gain of a split is
    score(left) + score(right) - score(all rows). Where empty bins let several
    thresholds divide the rows alike, take the highest of them. In the checks
    there is no other tie for the best gain, and rounding never decides whether
    a gain is above 0.

    Returns (feature, threshold, gain, left_value, right_value): two integers,
    and three numbers right to a relative 1e-9. Any gain above 0 counts, however
    tiny. If no allowed split has one, return (-1, 0, 0.0, 0.0, 0.0). Leave the
    arguments unchanged.

    >>> bins, g = np.array([[0], [1], [3], [3]]), np.array([4., 2., -2., -4.])
    >>> [float(part) for part in histogram_split(bins, g, np.ones(4), 1, 1.0)]
    [0.0, 2.0, 24.0, -2.0, 2.0]

    Theory: docs/en/boosting/histogram_split.md
    """
    raise NotImplementedError
