import math
from collections import namedtuple

import numpy as np

from mlkata.authoring import right

Round = namedtuple("Round", "alpha weights")


@right
def plain_loops(y_true, y_pred, weights):
    rows = list(zip(y_true, y_pred, weights, strict=True))
    err = math.fsum(weight for a, b, weight in rows if a != b)
    alpha = math.log(1 - err) - math.log(err)
    new = [weight if a == b else weight * math.exp(alpha) for a, b, weight in rows]
    total = sum(new)
    return [alpha, [weight / total for weight in new]]


@right
def half_for_each_group(y_true, y_pred, weights):
    right = y_true == y_pred
    accuracy = weights @ right
    return Round(
        np.log(accuracy / (1 - accuracy)), weights / np.where(right, 2 * accuracy, 2 - 2 * accuracy)
    )


@right
def by_margins(y_true, y_pred, weights):
    margins = y_true * y_pred
    alpha = 2 * np.arctanh(np.einsum("i,i", weights, margins))
    new = weights * np.exp(-alpha / 2 * margins)
    return np.array(alpha), new / np.linalg.norm(new, 1)


@right
def in_log_space(y_true, y_pred, weights):
    wrong = (y_true != y_pred).astype(int)
    alpha = np.log(1 / np.average(wrong, weights=weights) - 1)
    with np.errstate(divide="ignore"):
        logs = np.log(weights) + alpha * wrong
    return alpha, np.exp(logs - np.logaddexp.reduce(logs))


@right
def shrinks_the_right_rows(y_true, y_pred, weights):
    err = np.sum(weights * (1 - y_true * y_pred) / 2)
    beta, new = err / (1 - err), weights.copy()
    new[y_true == y_pred] *= beta
    new /= new.sum()
    return -math.log(beta), tuple(new)


@right
def from_the_stub_alone(y_true, y_pred, weights):
    wrong = y_true != y_pred
    err = weights[wrong].sum()
    alpha = np.log((1 - err) / err)
    new = np.where(wrong, weights * np.exp(alpha), weights)
    return alpha, new / new.sum()
