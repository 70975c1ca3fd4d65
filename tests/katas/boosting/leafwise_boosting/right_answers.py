from bisect import bisect_left
from itertools import pairwise

import numpy as np

from exercises.boosting.leafwise_tree import leafwise_tree
from mlkata.authoring import right


@right
def grows_each_tree_twice(X, y, X_new, n_rounds, lr, n_leaves, min_leaf, l2):
    edges = [[(a + b) / 2 for a, b in pairwise(sorted(set(column)))] for column in X.T]
    bins, bins_new = (
        np.array([list(map(bisect_left, edges, row)) for row in rows]) for rows in (X, X_new)
    )
    fitted, result = [y.mean()] * len(X), [y.mean()] * len(X_new)
    for _ in range(n_rounds):
        data, settings = (bins, fitted - y, np.ones_like(y)), (n_leaves, min_leaf, l2)
        result = result + lr * np.asarray(leafwise_tree(*data, bins_new, *settings))
        fitted = fitted + lr * np.asarray(leafwise_tree(*data, bins, *settings))
    return result


def nearest_values(X, rows):
    return np.array(
        [
            np.abs(new[:, None] - np.unique(old)).argmin(axis=1)
            for old, new in zip(X.T, rows.T, strict=True)
        ]
    ).T


@right
def residuals_and_nearest_values(X, y, X_new, n_rounds, lr, n_leaves, min_leaf, l2):
    bins, n = nearest_values(X, np.r_[X, X_new]), len(y)
    residuals, total = y - y.mean(), np.zeros(len(X_new))
    for _ in range(n_rounds):
        step = -leafwise_tree(bins[:n], residuals, np.ones(n), bins, n_leaves, min_leaf, l2)
        residuals -= lr * step[:n]
        total += step[n:]
    return tuple(y.mean() + lr * total)


@right
def bytes_and_a_table_of_trees(X, y, X_new, n_rounds, lr, n_leaves, min_leaf, l2):
    rows, m = np.concatenate([X_new, X]), len(X_new)
    bins, trees = np.zeros(rows.shape, np.uint8), np.zeros((n_rounds, len(rows)))
    for j, values in enumerate(map(np.unique, X.T)):
        bins[:, j] = np.digitize(rows[:, j], values[:-1] + np.diff(values) / 2, right=True)
    for i in range(n_rounds):
        g = y.mean() + lr * trees[:, m:].sum(axis=0) - y
        trees[i] = leafwise_tree(bins[m:], g, np.ones(len(y)), bins, n_leaves, min_leaf, l2)
    return y.mean() + lr * trees[:, :m].sum(axis=0)


@right
def doubled_loss_and_penalty(X, y, X_new, n_rounds, lr, n_leaves, min_leaf, l2):
    bins, n = nearest_values(X, np.vstack([X, X_new])), len(y)

    def after(rounds):
        if not rounds:
            return np.repeat(np.average(y), len(bins))
        before = after(rounds - 1)
        g, h = 2 * (before[:n] - y), np.full(n, 2.0)
        return before + lr * leafwise_tree(bins[:n], g, h, bins, n_leaves, min_leaf, 2 * l2)

    return after(n_rounds)[n:].tolist()


@right
def thresholds_without_bins_or_imports(X, y, X_new, n_rounds, lr, n_leaves, min_leaf, l2):
    rows, n = np.vstack([X, X_new]), len(y)
    edges = [(j, (a + b) / 2) for j in range(X.shape[1]) for a, b in pairwise(np.unique(X[:, j]))]
    predictions = np.full(len(rows), y.mean())

    def value(mask, r):
        return r[mask[:n]].sum() / (mask[:n].sum() + l2)

    def score(mask, r):
        return value(mask, r) * r[mask[:n]].sum()

    for _ in range(n_rounds):
        r, leaves = y - predictions[:n], [np.ones(len(rows), bool)]
        while len(leaves) < n_leaves:
            most, best = 0, None
            for k, leaf in enumerate(leaves):
                for j, edge in reversed(edges):
                    sides = [leaf & (rows[:, j] <= edge), leaf & (rows[:, j] > edge)]
                    if min(side[:n].sum() for side in sides) >= min_leaf:
                        gain = score(sides[0], r) + score(sides[1], r) - score(leaf, r)
                        if gain > most:
                            most, best = gain, (k, sides)
            if best is None:
                break
            leaves[best[0] : best[0] + 1] = best[1]
        for leaf in leaves:
            predictions[leaf] += lr * value(leaf, r)
    return predictions[n:]


@right
def from_the_stub_alone(X, y, X_new, n_rounds, lr, n_leaves, min_leaf, l2):
    n = len(y)
    rows = np.vstack([X, X_new])
    bins = np.zeros(rows.shape, dtype=int)
    for j in range(X.shape[1]):
        values = np.unique(X[:, j])
        edges = (values[:-1] + values[1:]) / 2
        bins[:, j] = np.searchsorted(edges, rows[:, j])
    pred = np.full(len(rows), y.mean())
    for _ in range(n_rounds):
        g = pred[:n] - y
        pred += lr * leafwise_tree(bins[:n], g, np.ones(n), bins, n_leaves, min_leaf, l2)
    return pred[n:]
