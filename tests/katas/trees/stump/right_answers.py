from collections import Counter
from itertools import pairwise

import numpy as np

from mlkata.authoring import right


@right
def plain_loops(X, y, weights):
    lowest, best = float("inf"), None
    for j in range(len(X[0])):
        for low, high in pairwise(sorted({row[j] for row in X})):
            sides = Counter(), Counter()
            for row, label, weight in zip(X, y, weights, strict=True):
                sides[int(row[j] > low)][label] += weight
            score = sum(2 * side[1] * side[-1] / side.total() for side in sides)
            if score < lowest:
                lowest = score
                best = [j, low + (high - low) / 2, *(side.most_common()[0][0] for side in sides)]
    return best


@right
def one_minus_squared_shares(X, y, weights):
    shares, found = weights / weights.sum(), []
    for j, column in enumerate(X.T):
        for threshold in map(np.mean, pairwise(np.unique(column))):
            score, labels = 0, []
            for side in (column <= threshold, column > threshold):
                p = np.average(y[side] == 1, weights=shares[side])
                score += shares[side].sum() * (1 - p**2 - (1 - p) ** 2)
                labels.append(1 if p >= 0.5 else -1)
            found.append((score, j, threshold, *labels))
    return min(found)[1:]


@right
def as_a_regression_on_the_labels(X, y, weights):
    order = np.argsort(X, axis=0)
    values = np.take_along_axis(X, order, axis=0)
    sums, totals = (weights * y)[order].cumsum(axis=0), weights[order].cumsum(axis=0)
    left, right = sums[:-1], sums[-1] - sums[:-1]
    scores = left**2 / totals[:-1] + right**2 / (totals[-1] - totals[:-1])
    scores[values[:-1] == values[1:]] = -1
    i, j = np.unravel_index(scores.argmax(), scores.shape)
    return j, values[i : i + 2, j].mean(), *np.sign([left[i, j], right[i, j]]).astype(np.int8)


@right
def moving_rows_across(X, y, weights):
    lowest, best = np.inf, None
    for j in reversed(range(X.shape[1])):
        left, right = {-1: 0, 1: 0}, {label: weights[y == label].sum() for label in (-1, 1)}
        for i, following in pairwise(np.argsort(X[:, j])):
            left[y[i]] += weights[i]
            right[y[i]] -= weights[i]
            score = sum(side[1] * side[-1] / (side[1] + side[-1]) for side in (left, right))
            if X[i, j] < X[following, j] and score <= lowest:
                labels = max(left, key=left.get), max(right, key=right.get)
                lowest, best = score, (j, X[i, j] / 2 + X[following, j] / 2, *labels)
    return best


@right
def weight_of_unlike_pairs(X, y, weights):
    unlike = np.outer(weights, weights) * (y[:, None] != y)

    def impurity(split):
        left = X[:, split[0]] <= split[1]
        return sum(side @ unlike @ side / (side @ weights) for side in (left, ~left))

    splits = [(j, (a + b) / 2) for j in range(X.shape[1]) for a, b in pairwise(np.unique(X[:, j]))]
    j, threshold = min(splits, key=impurity)
    votes = np.bincount(X[:, j] > threshold, weights * y)
    return j, np.array(threshold), int(np.sign(votes[0])), int(np.sign(votes[1]))


@right
def from_the_stub_alone(X, y, weights):
    def impurity(y, w):
        p = w[y == 1].sum() / w.sum()
        return w.sum() * 2 * p * (1 - p)

    def label(y, w):
        return 1 if w[y == 1].sum() > w[y == -1].sum() else -1

    best, lowest = None, np.inf
    for j in range(X.shape[1]):
        values = np.unique(X[:, j])
        for t in (values[:-1] + values[1:]) / 2:
            left = X[:, j] <= t
            total = impurity(y[left], weights[left]) + impurity(y[~left], weights[~left])
            if total < lowest:
                lowest = total
                best = (j, t, label(y[left], weights[left]), label(y[~left], weights[~left]))
    return best
