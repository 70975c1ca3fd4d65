"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def stump(X: np.ndarray, y: np.ndarray, weights: np.ndarray) -> tuple[int, float, int, int]:
    """Return the one-split classifier with the lowest weighted Gini impurity.

    X: the features, shape (n, d) with n >= 2 and d >= 1.
    y: the labels, integers -1 or 1, shape (n,).
    weights: how much each row counts, shape (n,). All are above 0, and they
        need not sum to 1.

    As in best_split, rows with X[:, feature] <= threshold go left, and
    thresholds lie halfway between neighbouring distinct values of a column.
    A side with total weight W, of which the share p has label 1, has the
    impurity W * 2 * p * (1 - p). Take the split whose two impurities have the
    lowest sum. Each side predicts the label that has more weight there, so both
    sides may predict the same label.

    Returns (feature, threshold, left, right): a column number, a number right
    to a relative 1e-9, and the two sides' labels as integers. In the checks,
    some split lowers the impurity, and neither the best split nor a label is
    ever a tie. Leave the arguments unchanged.

    >>> X, y = np.array([[1.0], [2.0], [3.0], [4.0]]), np.array([-1, 1, -1, 1])
    >>> feature, threshold, left, right = stump(X, y, np.array([1., 1., 4., 2.]))
    >>> int(feature), float(threshold), int(left), int(right)
    (0, 3.5, -1, 1)

    Theory: docs/en/trees/stump.md
    """
    raise NotImplementedError
