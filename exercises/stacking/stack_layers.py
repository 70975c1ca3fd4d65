"""Use only numpy and the standard library. Leave the arguments unchanged."""

from collections.abc import Callable

import numpy as np


def stack_layers(
    layers: list[list[Callable]],
    make_meta: Callable,
    X: np.ndarray,
    y: np.ndarray,
    folds: list[tuple[np.ndarray, np.ndarray]],
    X_new: np.ndarray,
) -> np.ndarray:
    """Predict new rows with several layers of models under one meta model.

    layers: one or more layers, from the bottom up. A layer is a list of one or
        more functions. Each takes no arguments and returns a new model, with
        fit(X, y), which returns the model, and predict(X).
    make_meta: such a function for the meta model.
    X: shape (n, d). y: shape (n,). X_new: shape (n_new, d), n_new >= 1.
    folds: pairs (train_idx, valid_idx), as in out_of_fold. The valid parts
        hold each row once, in any order; train_idx need not be all the rest.

    The first layer's input is X and X_new. A layer hands on one column per
    model, in list order, and nothing else: for the training rows, out-of-fold
    predictions; for the new rows, the predictions of a model that is fitted on
    all the training rows of the layer's input. The meta model is fitted on what
    the last layer hands on. Every model learns y, and every layer uses the same
    folds. Never fit one model twice: it may remember the first fit.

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
    >>> X_new = np.array([[11.0]])
    >>> stack_layers([[Ratio], [Ratio]], Ratio, X, y, folds, X_new).round(6)
    array([27.])

    You may use: from exercises.stacking.out_of_fold import out_of_fold
    and: from exercises.stacking.stacked_model import stacked_model

    Theory: docs/en/stacking/stack_layers.md
    """
    raise NotImplementedError
