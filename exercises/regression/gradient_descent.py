"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def gradient_descent(
    X: np.ndarray, y: np.ndarray, lr: float, max_epochs: int, tol: float
) -> tuple[np.ndarray, float, list[float]]:
    """Fit a line by gradient descent on the loss mean((X @ w + b - y)**2).

    X: the features, shape (n, d) with n >= 1 and d >= 1.
    y: the targets, shape (n,).
    lr: the learning rate, lr >= 0. If it is too large the loss grows; carry on
        all the same. No check goes so far that a number overflows.
    max_epochs: the most steps to take, max_epochs >= 0.
    tol: the length of gradient that counts as flat, tol >= 0.

    Start with every weight and the bias at 0. Before each step, compute the
    gradient on all rows, and stop if its Euclidean norm (w and b together, as
    one vector of d + 1 numbers) is strictly below tol.

    Returns (w, b, losses): the last weights, shape (d,), the last bias, and a
    list in which losses[i] is the MSE after i steps. So losses has one more
    entry than the steps taken. All are right to a relative 1e-9. Leave the
    arguments unchanged.

    >>> X, y = np.array([[1.0], [2.0]]), np.array([1.0, 3.0])
    >>> w, b, losses = gradient_descent(X, y, 0.125, 1, 0.0)
    >>> w.tolist(), float(b), [float(loss) for loss in losses]
    ([0.875], 0.5, [5.0, 0.3515625])

    You may use:
        from exercises.regression.predict import predict
        from exercises.regression.mse import mse
        from exercises.regression.gradient import mse_gradient
        from exercises.regression.gd_step import gd_step

    Theory: docs/en/regression/gradient_descent.md
    """
    raise NotImplementedError
