import statistics

import numpy as np

from mlkata.authoring import right


@right
def standard_library(X_train, X_test):
    columns = X_train.T.tolist()
    rulers = [(statistics.mean(c), statistics.pstdev(c) or 1) for c in columns]
    return [
        [[(x - mean) / scale for x, (mean, scale) in zip(row, rulers, strict=True)] for row in X]
        for X in (X_train, X_test)
    ]


@right
def copies_column_by_column(X_train, X_test):
    Z_train, Z_test = X_train.copy(), X_test.copy()
    for j in range(X_train.shape[1]):
        column = X_train[:, j]
        for Z in (Z_train, Z_test):
            Z[:, j] -= column.mean()
            if len(set(column)) > 1:
                Z[:, j] /= column.std()
    return Z_train, Z_test


@right
def mean_of_squares(X_train, X_test):
    mean = X_train.mean(axis=0)
    variance = np.einsum("ij,ij->j", X_train, X_train) / len(X_train) - mean**2
    variance[X_train.max(axis=0) == X_train.min(axis=0)] = 1
    return (X_train - mean) * variance**-0.5, (X_test - mean) * variance**-0.5


@right
def shifted_by_the_first_row(X_train, X_test):
    both, n = np.vstack([X_train, X_test]) - X_train[0], len(X_train)
    both -= both[:n].mean(axis=0)
    scale = np.linalg.norm(both[:n], axis=0) / np.sqrt(n)
    both /= scale + (scale == 0)
    return both[:n], both[n:]


@right
def scale_then_shift(X_train, X_test):
    scale = np.where(np.ptp(X_train, axis=0) > 0, np.std(X_train, axis=0), 1)
    shift = np.average(X_train / scale, axis=0)
    return X_train / scale - shift, X_test / scale - shift


@right
def from_the_stub_alone(X_train, X_test):
    mean, std = X_train.mean(axis=0), X_train.std(axis=0)
    std[(X_train == X_train[0]).all(axis=0)] = 1.0
    return (X_train - mean) / std, (X_test - mean) / std
