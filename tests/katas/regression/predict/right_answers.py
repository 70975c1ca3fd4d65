import math

import numpy as np

from mlkata.authoring import right


@right
def plain_loops(X, w, b):
    predictions = []
    for i in range(len(X)):
        total = b
        for j in range(len(w)):
            total += X[i][j] * w[j]
        predictions.append(total)
    return predictions


@right
def column_by_column(X, w, b):
    predictions = np.full(len(X), b)
    for column, weight in zip(X.T, w, strict=True):
        predictions += weight * column
    return predictions


@right
def einsum(X, w, b):
    return b + np.einsum("ij,j->i", X, w)


@right
def column_of_ones(X, w, b):
    return np.dot(np.c_[np.ones(len(X)), X], np.r_[b, w])


@right
def careful_sums(X, w, b):
    return tuple(math.fsum([*(row * w), b]) for row in X)


@right
def from_the_stub_alone(X, w, b):
    return X @ w + b
