"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def normal_equation(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, float]:
    """Return the weights and bias with the lowest MSE, without any descent.

    X: the features, shape (n, d) with n >= 1 and d >= 1.
    y: the targets, shape (n,).

    The loss is mean((X @ w + b - y)**2). A column may be constant, or a
    combination of other columns, and there may be more columns than rows. Many
    (w, b) then share the lowest loss: return any one of them. You may use all
    of np.linalg.

    Returns (w, b): the weights, shape (d,), and the bias, one number. They are
    right to a relative 1e-9, or 1e-6 where the features are tiny or huge. Where
    they are not unique, their predictions for X are right to 1e-6. Leave the
    arguments unchanged.

    >>> X, y = np.array([[1.0], [2.0], [3.0]]), np.array([2.0, 5.0, 5.0])
    >>> w, b = normal_equation(X, y)
    >>> w.round(6).tolist(), round(float(b), 6)
    ([1.5], 1.0)

    Theory: docs/en/regression/normal_equation.md
    """
    raise NotImplementedError
