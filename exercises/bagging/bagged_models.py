"""Use only numpy and the standard library. Leave the arguments unchanged."""

from collections.abc import Callable

import numpy as np


def bagged_models(
    make_model: Callable, X: np.ndarray, y: np.ndarray, samples: np.ndarray, X_new: np.ndarray
) -> np.ndarray:
    """Fit one model to each sample of the rows, and average their predictions.

    make_model: make_model() returns a new model. model.fit(X, y) trains it and
        returns it, and model.predict(X) returns one number for each row.
        Make a new model for each sample: a used one may remember its rows.
    X, y: the training rows, shapes (n, d) and (n,).
    samples: row numbers, shape (n_models, n_draws). Model m is fitted on the
        rows samples[m], and a row that is listed twice goes in twice.
    X_new: the rows to predict, shape (n_new, d). Every size is at least 1.

    Returns the mean of the models' predictions for X_new, shape (n_new,), right
    to a relative 1e-9. Leave the arguments unchanged.

    >>> class Mean:
    ...     def fit(self, X, y):
    ...         self.mean = np.mean(y)
    ...         return self
    ...     def predict(self, X):
    ...         return np.full(len(X), self.mean)
    >>> X, y = np.array([[1.0], [2.0], [3.0]]), np.array([3.0, 6.0, 12.0])
    >>> samples = np.array([[0, 0, 1], [1, 2, 2]])  # their means are 4 and 10
    >>> bagged_models(Mean, X, y, samples, np.array([[5.0]])).tolist()
    [7.0]

    Theory: docs/en/bagging/bagged_models.md
    """
    raise NotImplementedError
