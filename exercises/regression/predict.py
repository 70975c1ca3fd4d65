"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def predict(X: np.ndarray, w: np.ndarray, b: float) -> np.ndarray:
    """Return a linear model's prediction for every row of X.

    X: the features, one row per house, shape (n, d) with n >= 1 and d >= 1.
    w: the weights, one per feature, shape (d,).
    b: the bias, one number.

    A row's prediction is the sum of its features, each times its own weight,
    plus the bias. It may be negative.

    Returns the predictions, shape (n,), right to a relative 1e-9. Leave the
    arguments unchanged.

    >>> X = np.array([[1.0, 2.0], [3.0, 0.0], [0.0, 1.0]])
    >>> predict(X, np.array([10.0, 1.0]), 5.0).tolist()
    [17.0, 35.0, 6.0]

    Theory: docs/en/regression/predict.md
    """
    raise NotImplementedError
