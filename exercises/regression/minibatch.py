"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def minibatch_epoch(
    X: np.ndarray,
    y: np.ndarray,
    w: np.ndarray,
    b: float,
    order: np.ndarray,
    batch_size: int,
    lr: float,
) -> tuple[np.ndarray, float]:
    """Run one epoch of mini-batch gradient descent, starting from (w, b).

    X: the features, shape (n, d) with n >= 1 and d >= 1.
    y: the targets, shape (n,).
    w, b: the weights, shape (d,), and the bias to start from.
    order: the row numbers 0 to n - 1, each once, in the order to visit them.
    batch_size: the rows in a batch, batch_size >= 1. It may be more than n.
    lr: the learning rate, lr >= 0.

    Cut order into consecutive batches. The last may be shorter, and counts too.
    For each batch in turn, take one step of gradient descent on that batch's
    own MSE: the mean, over its rows, of (row @ w + b - target)**2.

    Returns (new_w, new_b) after the last batch, right to a relative 1e-9. Leave
    the arguments unchanged.

    >>> X, y = np.array([[1.0], [2.0]]), np.array([1.0, 3.0])
    >>> order = np.array([1, 0])
    >>> w, b = minibatch_epoch(X, y, np.array([0.0]), 0.0, order, 1, 0.25)
    >>> w.tolist(), float(b)
    ([1.25], -0.25)

    You may use:
        from exercises.regression.predict import predict
        from exercises.regression.gradient import mse_gradient
        from exercises.regression.gd_step import gd_step

    Theory: docs/en/regression/minibatch.md
    """
    raise NotImplementedError
