import math
import statistics
from fractions import Fraction

import numpy as np

from mlkata.authoring import right


@right
def plain_loop(y_true, y_pred):
    total = 0
    for i in range(len(y_true)):
        print("sample", i)
        total += (y_true[i] - y_pred[i]) ** 2
    return total / len(y_true)


@right
def careful_sum(y_true, y_pred):
    return math.fsum((a - b) ** 2 for a, b in zip(y_true, y_pred, strict=True)) / len(y_true)


@right
def einsum_as_0d_array(y_true, y_pred):
    errors = y_true - y_pred
    return np.array(np.einsum("i,i->", errors, errors) / errors.size)


@right
def squared_norm(y_true, y_pred):
    return np.linalg.norm(y_true - y_pred) ** 2 / len(y_true)


@right
def variance_plus_bias(y_true, y_pred):
    errors = (y_pred - y_true).tolist()
    return statistics.pvariance(errors) + statistics.fmean(errors) ** 2


@right
def exact_fractions(y_true, y_pred):
    pairs = zip(y_true, y_pred, strict=True)
    return float(sum((Fraction(a) - Fraction(b)) ** 2 for a, b in pairs) / len(y_true))


@right
def from_the_stub_alone(y_true, y_pred):
    return float(np.mean((y_pred - y_true) ** 2))
