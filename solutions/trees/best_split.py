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
    n = len(y)
    n_left = np.arange(1, n)
    n_right = n - n_left
    big_enough = (n_left >= min_leaf) & (n_right >= min_leaf)
    shifted = y - y[0]  # changes no gain, and equal targets now gain exactly 0
    best = (-1, 0.0, 0.0)
    for feature in range(X.shape[1]):
        order = np.argsort(X[:, feature])
        values, sums = X[order, feature], np.cumsum(shifted[order])
        gap = sums[:-1] / n_left - (sums[-1] - sums[:-1]) / n_right  # between the two means
        gains = n_left * n_right / n * gap**2
        allowed = np.flatnonzero(big_enough & (values[:-1] < values[1:]))
        if not allowed.size:
            continue
        i = allowed[np.argmax(gains[allowed])]
        if gains[i] > best[2]:
            best = (feature, float((values[i] + values[i + 1]) / 2), float(gains[i]))
    return best
