import math

import numpy as np

from exercises.regression.gradient import mse_gradient
from mlkata.authoring import right


@right
def plain_loops(X, y, w, b, order, batch_size, lr):
    w, waiting = list(w), list(order)
    while waiting:
        batch, waiting = waiting[:batch_size], waiting[batch_size:]
        errors = {i: math.fsum(X[i] * w) + b - y[i] for i in batch}
        for i, error in errors.items():
            b -= lr * 2 * error / len(batch)
            for j in range(len(w)):
                w[j] -= lr * 2 * error * X[i][j] / len(batch)
    return w, b


@right
def reorders_first(X, y, w, b, order, batch_size, lr):
    X, y, w = X[order], y[order], w.copy()
    for k in range(math.ceil(len(y) / batch_size)):
        part = slice(k * batch_size, (k + 1) * batch_size)
        residuals = y[part] - X[part] @ w - b
        w += 2 * lr * (residuals[:, None] * X[part]).mean(axis=0)
        b += 2 * lr * residuals.mean()
    return w, b


@right
def one_vector_and_split(X, y, w, b, order, batch_size, lr):
    design, point = np.c_[X, np.ones(len(y))], np.append(w, b)
    for rows in np.split(order, np.arange(batch_size, len(y), batch_size)):
        errors = design[rows] @ point - y[rows]
        point -= 2 * lr / rows.size * np.einsum("i,ij->j", errors, design[rows])
    return [point[:-1], point[-1]]


@right
def masks(X, y, w, b, order, batch_size, lr):
    batch_of = np.argsort(order) // batch_size
    for batch in range(batch_of.max() + 1):
        grad_w, grad_b = mse_gradient(X[batch_of == batch], y[batch_of == batch], w, b)
        w, b = w - lr * grad_w, b - lr * grad_b
    return w, b


@right
def running_totals(X, y, w, b, order, batch_size, lr):
    total_w, total_b, count = 0, 0, 0
    for i in order:
        error = X[i] @ w + b - y[i]
        total_w, total_b, count = total_w + 2 * error * X[i], total_b + 2 * error, count + 1
        if count == batch_size or i == order[-1]:
            w, b = w - lr * total_w / count, b - lr * total_b / count
            total_w, total_b, count = 0, 0, 0
    return w, np.array(b)


@right
def from_the_stub_alone(X, y, w, b, order, batch_size, lr):
    for start in range(0, len(order), batch_size):
        rows = order[start : start + batch_size]
        errors = X[rows] @ w + b - y[rows]
        w = w - lr * 2 * X[rows].T @ errors / len(rows)
        b = b - lr * 2 * errors.mean()
    return w, b
