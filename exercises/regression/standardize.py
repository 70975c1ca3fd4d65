"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def standardize(X_train: np.ndarray, X_test: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Put every feature on one scale, which is learnt from the training rows.

    X_train: the training rows, shape (n, d) with n >= 1 and d >= 1.
    X_test: the test rows, shape (m, d) with m >= 1.

    In both tables, subtract from each column its training mean, and divide by
    its training standard deviation: the population one, which divides by n.

    A column whose training values are all equal is centred and divided by 1.
    Every other column is scaled, however tiny its spread.

    Returns (Z_train, Z_test) in the shapes of X_train and X_test, right to a
    relative 1e-9. Leave the arguments unchanged.

    >>> X_train = np.array([[1.0, 7.0], [5.0, 7.0]])
    >>> Z_train, Z_test = standardize(X_train, np.array([[9.0, 10.0]]))
    >>> Z_train.tolist(), Z_test.tolist()
    ([[-1.0, 0.0], [1.0, 0.0]], [[3.0, 3.0]])

    Theory: docs/en/regression/standardize.md
    """
    raise NotImplementedError
