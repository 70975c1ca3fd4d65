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
    by_label = np.column_stack([weights * (y == -1), weights * (y == 1)])
    lowest, best = np.inf, None
    for feature in range(X.shape[1]):
        column = X[:, feature]
        values = np.unique(column)
        thresholds = (values[:-1] + values[1:]) / 2
        if not thresholds.size:
            continue
        goes_left = column <= thresholds[:, None]  # one row for each threshold
        left, right = goes_left @ by_label, ~goes_left @ by_label
        scores = _impurity(left) + _impurity(right)
        i = np.argmin(scores)
        if scores[i] < lowest:
            lowest = scores[i]
            best = (feature, float(thresholds[i]), _label(left[i]), _label(right[i]))
    return best


def _impurity(sides: np.ndarray) -> np.ndarray:
    """Each row of `sides` holds the weight of label -1 and the weight of label 1."""
    total = sides.sum(axis=1)
    p = sides[:, 1] / total
    return total * 2 * p * (1 - p)


def _label(side: np.ndarray) -> int:
    return 1 if side[1] > side[0] else -1
