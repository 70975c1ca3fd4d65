import statistics
from collections import namedtuple
from fractions import Fraction
from itertools import pairwise

import numpy as np

from mlkata.authoring import right

Split = namedtuple("Split", "feature threshold gain")


def error(targets):
    mean = sum(targets) / len(targets)
    return sum((target - mean) ** 2 for target in targets)


@right
def plain_loops(X, y, min_leaf):
    best = [-1, 0, 0]
    for j in range(len(X[0])):
        for low, high in pairwise(sorted({row[j] for row in X})):
            threshold = low + (high - low) / 2
            left = [y[i] for i in range(len(y)) if X[i][j] <= threshold]
            right = [y[i] for i in range(len(y)) if X[i][j] > threshold]
            if len(left) >= min_leaf and len(right) >= min_leaf:
                gain = error(y) - error(left) - error(right)
                if gain > best[2]:
                    best = [j, threshold, gain]
    return best


@right
def masks_and_variances(X, y, min_leaf):
    found = [Split(-1, 0.0, 0.0)]
    for j, column in enumerate(X.T):
        values = np.unique(column)
        for threshold in 0.5 * values[:-1] + 0.5 * values[1:]:
            mask = column < threshold
            if min(mask.sum(), (~mask).sum()) >= min_leaf:
                rest = mask.mean() * y[mask].var() + (~mask).mean() * y[~mask].var()
                found.append(Split(j, threshold, len(y) * (y.var() - rest)))
    return max(found, key=lambda split: split.gain)


@right
def running_sums_from_the_right(X, y, min_leaf):
    n, total, best = len(y), y.sum(), (-1, 0.0, 0.0)
    for j in reversed(range(X.shape[1])):
        rows, right = sorted(zip(X[:, j], y, strict=True), reverse=True), 0.0
        for k, ((value, target), (below, _)) in enumerate(pairwise(rows), 1):
            right += target
            gain = right**2 / k + (total - right) ** 2 / (n - k) - total**2 / n
            if below != value and min_leaf <= k <= n - min_leaf and gain > best[2]:
                best = (j, (value + below) / 2, gain)
    return best


@right
def all_columns_at_once(X, y, min_leaf):
    n = len(y)
    values, sizes = np.sort(X, axis=0), np.arange(1, n)[:, None]
    sums = np.cumsum((y - y.mean())[np.argsort(X, axis=0)], axis=0)[:-1]
    allowed = (np.diff(values, axis=0) > 0) & (np.minimum(sizes, n - sizes) >= min_leaf)
    gains = allowed * sums**2 * n / (sizes * (n - sizes))
    if not gains.any():
        return np.int8(-1), np.array(0.0), np.float64(0)
    i, j = np.unravel_index(gains.argmax(), gains.shape)
    return j, values[i : i + 2, j].mean(), gains[i, j]


@right
def exact_fractions(X, y, min_leaf):
    best, whole = (-1, 0.0, 0), statistics.pvariance(map(Fraction, y)) * len(y)
    for j, column in enumerate(X.T):
        for low, high in pairwise(np.unique(column)):
            sides = [list(map(Fraction, y[mask])) for mask in (column <= low, column >= high)]
            gain = whole - sum(statistics.pvariance(side) * len(side) for side in sides)
            if min(map(len, sides)) >= min_leaf and gain > best[2]:
                best = (j, (low + high) / 2, gain)
    return best[0], best[1], float(best[2])


@right
def from_the_stub_alone(X, y, min_leaf):
    def error(y):
        return np.sum((y - y.mean()) ** 2)

    best = (-1, 0.0, 0.0)
    for j in range(X.shape[1]):
        values = np.unique(X[:, j])
        for t in (values[:-1] + values[1:]) / 2:
            left = X[:, j] <= t
            if left.sum() < min_leaf or (~left).sum() < min_leaf:
                continue
            gain = error(y) - error(y[left]) - error(y[~left])
            if gain > best[2]:
                best = (j, t, gain)
    return best
