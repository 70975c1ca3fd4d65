"""Use only numpy and the standard library. Leave the arguments unchanged."""

from collections.abc import Callable

import numpy as np


def gradient_boosting(
    make_model: Callable, X: np.ndarray, y: np.ndarray, X_new: np.ndarray, n_rounds: int, lr: float
) -> np.ndarray:
    """Boost models on the residuals of (X, y), and return predictions for X_new.

    make_model: make_model() returns a new unfitted model, with fit(X, y), which
        returns the model, and predict(X).
    X: the features, shape (n, d) with n >= 1 and d >= 1.
    y: the targets, shape (n,).
    X_new: the rows to predict, shape (m, d) with m >= 1.
    n_rounds: how many models to fit; 0 or more.
    lr: the learning rate; 0 or more.

    Every prediction starts at the mean of y. Each round fits a new model on X
    to the residuals (y minus the current predictions for X), and adds lr times
    that model's prediction to the current predictions.

    Returns shape (m,), right to a relative 1e-9. Leave the arguments unchanged.

    >>> class Nearest:  # repeats the target of the nearest training row
    ...     def fit(self, X, y):
    ...         self.x, self.y = X[:, 0], y
    ...         return self
    ...     def predict(self, X):
    ...         return self.y[np.abs(X - self.x).argmin(axis=1)]
    >>> X, y = np.array([[1.0], [5.0]]), np.array([2.0, 10.0])
    >>> gradient_boosting(Nearest, X, y, np.array([[4.0]]), 2, 0.5).tolist()
    [9.0]

    Theory: docs/en/boosting/gradient_boosting.md
    """
    raise NotImplementedError
