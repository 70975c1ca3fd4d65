"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def knn(X_train: np.ndarray, y_train: np.ndarray, X_new: np.ndarray, k: int) -> np.ndarray:
    """Predict each new row by the mean target of its k nearest training rows.

    X_train: shape (n, d). y_train: shape (n,).
    X_new: shape (n_new, d), with at least one row.
    k: how many neighbours to average, from 1 to n.

    Distance is Euclidean, on the columns as they are: do not scale them. Of
    training rows that are equally far, the one that comes first in X_train
    counts as nearer. A training row at distance 0 is a neighbour like any
    other.

    Returns shape (n_new,), right to a relative 1e-9.

    >>> X_train = np.array([[1.0], [2.0], [4.0], [8.0]])
    >>> y_train = np.array([10.0, 20.0, 50.0, 90.0])
    >>> knn(X_train, y_train, np.array([[0.0], [7.0]]), 2)
    array([15., 70.])

    Theory: docs/en/stacking/knn.md
    """
    raise NotImplementedError
