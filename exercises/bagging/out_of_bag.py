"""Use only numpy and the standard library. Leave the arguments unchanged."""

from collections.abc import Callable

import numpy as np


def out_of_bag(
    make_model: Callable, X: np.ndarray, y: np.ndarray, samples: np.ndarray
) -> np.ndarray:
    """Predict each training row with only the models that never saw it.

    make_model: make_model() returns a new model. model.fit(X, y) trains it and
        returns it, and model.predict(X) returns one number for each row.
        Make a new model for each sample: a used one may remember its rows.
    X, y: the training rows, shapes (n, d) and (n,).
    samples: row numbers, shape (n_models, n_draws). Model m is fitted on the
        rows samples[m], and a row that is listed twice goes in twice. Every
        size is at least 1.

    Returns shape (n,). Entry i is the mean prediction for X[i] of the models
    whose sample lacks the number i, right to a relative 1e-9, or NaN if there
    is no such model. Leave the arguments unchanged.

    >>> class Mean:
    ...     def fit(self, X, y):
    ...         self.mean = np.mean(y)
    ...         return self
    ...     def predict(self, X):
    ...         return np.full(len(X), self.mean)
    >>> X, y = np.array([[1.0], [2.0], [3.0]]), np.array([3.0, 6.0, 12.0])
    >>> samples = np.array([[0, 0, 1], [1, 1, 1]])  # their means are 4 and 6
    >>> out_of_bag(Mean, X, y, samples).tolist()
    [6.0, nan, 5.0]

    Theory: docs/en/bagging/out_of_bag.md
    """
    raise NotImplementedError
