"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def mse(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    """Return the mean squared error: the mean of the squared prediction errors.

    y_true: the true values, shape (n,) with n >= 1.
    y_pred: the predictions, shape (n,).

    Returns one number, right to a relative 1e-9. Leave both arrays unchanged.

    >>> float(mse(np.array([3.0, 5.0]), np.array([2.0, 8.0])))
    5.0

    Theory: docs/en/regression/mse.md
    """
    raise NotImplementedError
