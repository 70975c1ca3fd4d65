"""Use only numpy and the standard library. Leave the arguments unchanged."""

from collections.abc import Callable

import numpy as np


def out_of_fold(
    make_model: Callable,
    X: np.ndarray,
    y: np.ndarray,
    folds: list[tuple[np.ndarray, np.ndarray]],
) -> np.ndarray:
    """Predict every row with a model that was not fitted on it.

    make_model: takes no arguments and returns a new model, with fit(X, y),
        which returns the model, and predict(X).
    X: shape (n, d). y: shape (n,).
    folds: pairs (train_idx, valid_idx) of integer arrays, none of them empty.
        Each row is in exactly one valid_idx, in any order. train_idx has no
        row of its own valid_idx, and may leave out other rows too.

    For each fold, a new model is fitted on the rows train_idx and predicts the
    rows valid_idx. Never fit one model twice: it may remember the first fit.

    Returns shape (n,), with the prediction for row i at position i, right to a
    relative 1e-9.

    >>> class Mean:
    ...     def fit(self, X, y):
    ...         self.mean = y.mean()
    ...         return self
    ...     def predict(self, X):
    ...         return np.full(len(X), self.mean)
    >>> even, odd = np.array([0, 2]), np.array([1, 3])
    >>> X, y = np.zeros((4, 1)), np.array([10.0, 20.0, 30.0, 60.0])
    >>> out_of_fold(Mean, X, y, [(odd, even), (even, odd)])
    array([40., 20., 40., 20.])

    Theory: docs/en/stacking/out_of_fold.md
    """
    raise NotImplementedError
