import math
from collections import namedtuple

import numpy as np

from mlkata.authoring import right

Gradient = namedtuple("Gradient", "weights bias")


@right
def plain_loops(X, y, w, b):
    n, d = X.shape
    grad_w, grad_b = [0.0] * d, 0.0
    for i in range(n):
        error = sum(X[i][j] * w[j] for j in range(d)) + b - y[i]
        grad_b += 2 * error / n
        for j in range(d):
            grad_w[j] += 2 * error * X[i][j] / n
    return grad_w, grad_b


@right
def einsum_in_a_named_tuple(X, y, w, b):
    residuals = y - np.einsum("ij,j->i", X, w) - b
    return Gradient(-2 * np.einsum("ij,i->j", X, residuals) / len(y), -2 * residuals.mean())


@right
def column_of_ones(X, y, w, b):
    design = np.column_stack([X, np.ones(len(X))])
    gradient = 2 * design.T @ (design @ np.append(w, b) - y) / len(X)
    return [gradient[:-1], gradient[-1]]


@right
def gram_matrix(X, y, w, b):
    grad_w = 2 * (X.T @ X @ w + b * X.sum(axis=0) - X.T @ y) / len(y)
    return grad_w, 2 * (X.mean(axis=0) @ w + b - y.mean())


@right
def careful_sums(X, y, w, b):
    errors = [math.fsum([*(row * w), b, -target]) for row, target in zip(X, y, strict=True)]
    grad_w = tuple(2 * math.fsum(column * errors) / len(y) for column in X.T)
    return grad_w, np.array(2 * math.fsum(errors) / len(y))


@right
def from_the_stub_alone(X, y, w, b):
    errors = X @ w + b - y
    return 2 * X.T @ errors / len(y), 2 * errors.mean()
