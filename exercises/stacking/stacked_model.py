"""Use only numpy and the standard library. Leave the arguments unchanged."""

from collections.abc import Callable

import numpy as np


def stacked_model(
    make_models: list[Callable],
    make_meta: Callable,
    X: np.ndarray,
    y: np.ndarray,
    folds: list[tuple[np.ndarray, np.ndarray]],
    X_new: np.ndarray,
) -> np.ndarray:
    """Predict new rows with a stack in which every model learns from all rows.

    make_models: one or more functions. Each takes no arguments and returns a
        new base model, with fit(X, y), which returns the model, and predict(X).
    make_meta: such a function for the meta model.
    X: shape (n, d). y: shape (n,). X_new: shape (n_new, d), n_new >= 1.
    folds: pairs (train_idx, valid_idx), as in out_of_fold. The valid parts
        hold each row once, in any order; train_idx need not be all the rest.

    The meta model is fitted on the base models' out-of-fold predictions and on
    nothing else: one column per base model, in the order of the list. For the
    new rows, its columns come from base models that are fitted on all of X.
    Never fit one model twice: it may remember the first fit.

    Returns shape (n_new,), right to a relative 1e-9.

    >>> class Ratio:  # the target is a multiple of the first column
    ...     def fit(self, X, y):
    ...         self.ratio = y.sum() / X[:, 0].sum()
    ...         return self
    ...     def predict(self, X):
    ...         return self.ratio * X[:, 0]
    >>> X, y = np.array([[1.0], [2.0]]), np.array([1.0, 8.0])
    >>> one, other = np.array([0]), np.array([1])
    >>> folds = [(other, one), (one, other)]
    >>> stacked_model([Ratio], Ratio, X, y, folds, np.array([[4.0]]))
    array([18.])

    You may use: from exercises.stacking.out_of_fold import out_of_fold

    Theory: docs/en/stacking/stacked_model.md
    """
    raise NotImplementedError
