import random
from statistics import fmean

import numpy as np

from exercises.bagging.bagged_models import bagged_models
from exercises.trees.best_split import best_split
from mlkata.authoring import edit, right

COLUMNS = "rng.permutation(X.shape[1])[:max_features]"


@right
def plain_lists(X, y, X_new, n_trees, max_depth, min_leaf, max_features, rng):
    chance = random.Random(int(rng.integers(2**32)))

    def error(rows):
        centre = fmean(row[-1] for row in rows)
        return sum((row[-1] - centre) ** 2 for row in rows)

    def grow(rows, depth):
        least, best = error(rows), None
        for j in chance.sample(range(X.shape[1]), max_features) if depth else ():
            values = sorted({row[j] for row in rows})
            for cut in map(fmean, zip(values, values[1:], strict=False)):  # noqa: RUF007
                low, high = [r for r in rows if r[j] <= cut], [r for r in rows if r[j] > cut]
                if min(len(low), len(high)) >= min_leaf and error(low) + error(high) < least:
                    least, best = error(low) + error(high), (j, cut, low, high)
        if best is None:
            value = fmean(row[-1] for row in rows)
            return lambda x: value
        j, cut, low, high = best
        left, right = grow(low, depth - 1), grow(high, depth - 1)
        return lambda x: left(x) if x[j] <= cut else right(x)

    data = np.c_[X, y].tolist()
    trees = [grow(chance.choices(data, k=len(data)), max_depth) for _ in range(n_trees)]
    return [fmean(tree(x) for tree in trees) for x in X_new]


@right
def breadth_first_without_a_tree(X, y, X_new, n_trees, max_depth, min_leaf, max_features, rng):
    said = np.empty((n_trees, len(X_new)))
    for t, child in enumerate(rng.spawn(n_trees)):
        queue = [(child.choice(len(y), len(y)), np.arange(len(X_new)), 0)]
        for rows, asked, depth in queue:
            said[t, asked] = y[rows].mean()
            hidden = np.argsort(child.random(X.shape[1]))[max_features:]
            visible = X[rows]
            visible[:, hidden] = 0
            j, cut, gain = best_split(visible, y[rows], min_leaf)
            if gain > 0 and depth < max_depth:
                for side in (np.greater, np.less_equal):
                    reached = asked[side(X_new[asked, j], cut)]
                    queue.append((rows[side(X[rows, j], cut)], reached, depth + 1))
    return said.mean(axis=0)


@right
def bagged_node_objects(X, y, X_new, n_trees, max_depth, min_leaf, max_features, rng):
    class Node:
        def fit(self, X, y, depth=0):
            self.mean, self.children = np.mean(y), None
            drawn = sorted(rng.choice(X.shape[1], max_features, replace=False))
            options = [(*best_split(X[:, [j]], y, min_leaf)[:0:-1], j) for j in drawn]
            gain, self.cut, self.column = max(options)
            if depth < max_depth and gain > 0:
                low = X[:, self.column] <= self.cut
                self.children = [Node().fit(X[side], y[side], depth + 1) for side in (low, ~low)]
            return self

        def predict(self, X):
            if not self.children:
                return np.full(len(X), self.mean)
            low, high = (child.predict(X) for child in self.children)
            return np.where(X[:, self.column] <= self.cut, low, high)

    return bagged_models(Node, X, y, rng.integers(len(y), size=(n_trees, len(y))), X_new)


@right
def rows_by_multinomial_counts():
    counts = "rng.multinomial(len(X), np.full(len(X), 1 / len(X)))"
    return edit({"rows, _ = bootstrap(len(X), rng)": f"rows = np.arange(len(X)).repeat({counts})"})


@right
def columns_from_a_child_generator():
    return edit({COLUMNS: "np.sort(rng.spawn(1)[0].choice(X.shape[1], max_features, False))"})


@right
def from_the_stub_alone(X, y, X_new, n_trees, max_depth, min_leaf, max_features, rng):
    def grow(X, y, depth):
        if depth == max_depth:
            return y.mean()
        columns = rng.choice(X.shape[1], max_features, replace=False)
        position, threshold, _ = best_split(X[:, columns], y, min_leaf)
        if position == -1:
            return y.mean()
        feature = columns[position]
        left = X[:, feature] <= threshold
        below = grow(X[left], y[left], depth + 1), grow(X[~left], y[~left], depth + 1)
        return feature, threshold, *below

    def walk(node, row):
        while isinstance(node, tuple):
            node = node[2] if row[node[0]] <= node[1] else node[3]
        return node

    total = np.zeros(len(X_new))
    for _ in range(n_trees):
        rows = rng.integers(len(y), size=len(y))
        tree = grow(X[rows], y[rows], 0)
        total += [walk(tree, row) for row in X_new]
    return total / n_trees
