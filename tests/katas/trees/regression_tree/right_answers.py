from collections import deque
from itertools import pairwise

import numpy as np

from exercises.trees.best_split import best_split
from mlkata.authoring import right


@right
class TreeOfTrees:
    def __init__(self, max_depth, min_leaf=1):
        self.max_depth, self.min_leaf = max_depth, min_leaf

    def fit(self, X, y):
        self.value, self.children = np.mean(y), None
        self.feature, self.threshold, gain = best_split(X, y, self.min_leaf)
        if self.max_depth > 0 and gain > 0:
            mask = X[:, self.feature] <= self.threshold
            self.children = [
                type(self)(self.max_depth - 1, self.min_leaf).fit(X[side], y[side])
                for side in (mask, ~mask)
            ]
        return self

    def predict(self, X):
        if not self.children:
            return np.full(len(X), self.value)
        left, right = (child.predict(X) for child in self.children)
        return np.where(X[:, self.feature] <= self.threshold, left, right)


@right
class BoxesFromAQueue:
    def __init__(self, max_depth, min_leaf=1):
        self.settings = max_depth, min_leaf

    def fit(self, X, y):
        max_depth, min_leaf = self.settings
        self.boxes, queue = [], deque([[]])
        while queue:
            rules = queue.popleft()
            rows = self.inside(X, rules)
            j, threshold, _ = best_split(X[rows], y[rows], min_leaf)
            if j < 0 or len(rules) >= max_depth:
                self.boxes.append((rules, y[rows].mean()))
            else:
                queue.extend([*rules, (j, threshold, side)] for side in (True, False))
        return self

    def inside(self, X, rules):
        tests = [(X[:, j] <= threshold) == side for j, threshold, side in rules]
        return np.all([np.ones(len(X), bool), *tests], axis=0)

    def predict(self, X):
        return sum(value * self.inside(X, rules) for rules, value in self.boxes)


@right
class LazyTree:
    def __init__(self, max_depth, min_leaf=1):
        self.max_depth, self.min_leaf = max_depth, min_leaf

    def fit(self, X, y):
        self.data = X.copy(), y.copy()
        return self

    def predict(self, X):
        predictions = []
        for row in X:
            rows, targets = self.data
            for _ in range(self.max_depth):
                j, threshold, gain = best_split(rows, targets, self.min_leaf)
                if not gain:
                    break
                same_side = (rows[:, j] > threshold) == (row[j] > threshold)
                rows, targets = rows[same_side], targets[same_side]
            predictions.append(targets.mean())
        return tuple(predictions)


@right
class NumberedNodes:
    def __init__(self, max_depth, min_leaf=1):
        self.limit, self.min_leaf = 2**max_depth, min_leaf

    def fit(self, X, y):
        self.splits, self.means, todo = {}, {}, [(1, np.arange(len(y)))]
        for node, rows in todo:
            self.means[node] = y[rows].sum() / len(rows)
            j, threshold, _ = best_split(X[rows], y[rows], self.min_leaf)
            if node < self.limit and j != -1:
                self.splits[node] = j, threshold
                high = X[rows, j] > threshold
                todo.extend([(2 * node, rows[~high]), (2 * node + 1, rows[high])])
        return self

    def predict(self, X):
        predictions = np.empty(len(X))
        for i, row in enumerate(X):
            node = 1
            while node in self.splits:
                j, threshold = self.splits[node]
                node = 2 * node + int(row[j] > threshold)
            predictions[i] = self.means[node]
        return predictions


def error(rows):
    mean = sum(row[-1] for row in rows) / len(rows)
    return sum((row[-1] - mean) ** 2 for row in rows)


def grow(rows, depth, min_leaf):
    lowest, best = error(rows), None
    for j in range(len(rows[0]) - 1 if depth else 0):
        for low, high in pairwise(sorted({row[j] for row in rows})):
            sides = [r for r in rows if r[j] <= low], [r for r in rows if r[j] > low]
            if min(map(len, sides)) >= min_leaf and sum(map(error, sides)) < lowest:
                lowest, best = sum(map(error, sides)), (j, (low + high) / 2, sides)
    if best is None:
        return lambda row: sum(r[-1] for r in rows) / len(rows)
    j, threshold, sides = best
    left, right = (grow(side, depth - 1, min_leaf) for side in sides)
    return lambda row: left(row) if row[j] <= threshold else right(row)


@right
class ClosuresWithoutImports:
    def __init__(self, max_depth, min_leaf=1):
        self.max_depth, self.min_leaf = max_depth, min_leaf

    def fit(self, X, y):
        self.function = grow(np.c_[X, y].tolist(), self.max_depth, self.min_leaf)
        return self

    def predict(self, X):
        return [self.function(row) for row in X]


@right
class from_the_stub_alone:  # noqa: N801
    def __init__(self, max_depth, min_leaf=1):
        self.max_depth = max_depth
        self.min_leaf = min_leaf

    def grow(self, X, y, depth):
        if depth == self.max_depth:
            return y.mean()
        feature, threshold, _ = best_split(X, y, self.min_leaf)
        if feature == -1:
            return y.mean()
        left = X[:, feature] <= threshold
        return (
            feature,
            threshold,
            self.grow(X[left], y[left], depth + 1),
            self.grow(X[~left], y[~left], depth + 1),
        )

    def fit(self, X, y):
        self.root = self.grow(X, y, 0)
        return self

    def predict(self, X):
        out = []
        for row in X:
            node = self.root
            while isinstance(node, tuple):
                feature, threshold, left, right = node
                node = left if row[feature] <= threshold else right
            out.append(node)
        return np.array(out)
