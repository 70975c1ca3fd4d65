import heapq
import math

import numpy as np

from mlkata.authoring import right


@right
def plain_python(X_train, y_train, X_new, k):
    predictions = []
    for row in X_new.tolist():
        pairs = sorted((math.dist(row, other), i) for i, other in enumerate(X_train.tolist()))
        predictions.append(math.fsum(y_train[i] for _, i in pairs[:k]) / k)
    return predictions


@right
def expands_the_square(X_train, y_train, X_new, k):
    squares = (X_new**2).sum(1)[:, None] - 2 * X_new @ X_train.T + (X_train**2).sum(1)
    return np.take(y_train, squares.argsort(kind="mergesort")[:, :k]).sum(1) / k


@right
def picks_one_at_a_time(X_train, y_train, X_new, k):
    total = np.zeros(len(X_new))
    distances = np.array([np.linalg.norm(X_train - row, axis=1) for row in X_new])
    for _ in range(k):
        best = distances.argmin(axis=1)
        total += y_train[best] / k
        distances[np.arange(len(X_new)), best] = np.inf
    return total


@right
def keeps_a_heap(X_train, y_train, X_new, k):
    def predict(row):
        rows = range(len(X_train))
        near = heapq.nsmallest(k, rows, key=lambda i: np.hypot.reduce(abs(X_train[i] - row)))
        return y_train[near].mean()

    return tuple(map(predict, X_new))


@right
def ranks_and_masks(X_train, y_train, X_new, k):
    gaps = X_train[None] - X_new[:, None]
    ranks = np.einsum("ijk,ijk->ij", gaps, gaps).argsort(kind="stable").argsort()
    return (ranks < k) @ y_train / k


@right
def from_the_stub_alone(X_train, y_train, X_new, k):
    out = []
    for x in X_new:
        d = np.sqrt(((X_train - x) ** 2).sum(axis=1))
        out.append(y_train[np.argsort(d, kind="stable")[:k]].mean())
    return np.array(out)
