"""Use only numpy and the standard library. Leave the arguments unchanged."""

from collections.abc import Callable

import numpy as np


def blend(
    make_models: list[Callable],
    make_meta: Callable,
    X_base: np.ndarray,
    y_base: np.ndarray,
    X_meta: np.ndarray,
    y_meta: np.ndarray,
    X_test: np.ndarray,
) -> np.ndarray:
    """Predict the test rows with a stack whose meta model has rows of its own.

    make_models: one or more functions. Each takes no arguments and returns a
        new base model, with fit(X, y), which returns the model, and predict(X).
    make_meta: such a function for the meta model.
    X_base, X_meta, X_test: shapes (n_base, d), (n_meta, d) and (n_test, d).
    y_base, y_meta: shapes (n_base,) and (n_meta,). No part is empty.

    The base models are fitted on the base part only, and never again. The meta
    model sees nothing but their predictions: one column per base model, in the
    order of the list. It is fitted on the meta part.

    Returns its predictions for the test rows: shape (n_test,), right to a
    relative 1e-9.

    >>> class Ratio:  # the target is a multiple of the first column
    ...     def fit(self, X, y):
    ...         self.ratio = y.sum() / X[:, 0].sum()
    ...         return self
    ...     def predict(self, X):
    ...         return self.ratio * X[:, 0]
    >>> X, y = np.array([[1.0], [2.0], [3.0]]), np.array([2.0, 6.0])
    >>> blend([Ratio], Ratio, X[:1], y[:1], X[1:2], y[1:], X[2:])
    array([9.])

    Theory: docs/en/stacking/blend.md
    """
    raise NotImplementedError
