"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def ridge(X: np.ndarray, y: np.ndarray, lam: float) -> tuple[np.ndarray, float]:
    """Return the weights and bias that minimise the penalised squared error.

        sum((X @ w + b - y)**2) + lam * sum(w**2)

    The errors are summed, not averaged, and the bias is not penalised.

    X: the features, shape (n, d) with n >= 1 and d >= 1. Use them as they are,
        without scaling. Columns may be collinear, and may outnumber the rows.
    y: the targets, shape (n,).
    lam: the penalty, lam >= 0. It is 0 only where the best w is still unique.

    Returns (w, b): the weights, shape (d,), and the bias, one number. They are
    right to a relative 1e-9, or 1e-6 where the features or lam are tiny or
    huge. You may use all of np.linalg. Leave the arguments unchanged.

    >>> w, b = ridge(np.array([[1.0], [3.0]]), np.array([2.0, 8.0]), 4.0)
    >>> w.round(6).tolist(), round(float(b), 6)
    ([1.0], 3.0)

    You may use:
        from exercises.regression.normal_equation import normal_equation

    Theory: docs/en/regression/ridge.md
    """
    raise NotImplementedError
