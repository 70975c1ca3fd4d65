"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def mse_gradient(X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float) -> tuple[np.ndarray, float]:
    """Return the gradient of the loss mean((X @ w + b - y)**2) at (w, b).

    X: the features, shape (n, d) with n >= 1 and d >= 1.
    y: the targets, shape (n,).
    w: the weights, shape (d,).
    b: the bias, one number.

    Returns (grad_w, grad_b): the derivatives with respect to each weight, shape
    (d,), and with respect to the bias, one number. Both are right to a relative
    1e-9. Leave the arguments unchanged.

    >>> X, y = np.array([[1.0], [2.0]]), np.array([1.0, 3.0])
    >>> grad_w, grad_b = mse_gradient(X, y, np.array([0.0]), 0.0)
    >>> grad_w.tolist(), float(grad_b)
    ([-7.0], -4.0)

    You may use: from exercises.regression.predict import predict

    Theory: docs/en/regression/gradient.md
    """
    raise NotImplementedError
