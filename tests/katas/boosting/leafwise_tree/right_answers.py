import heapq
from itertools import count

import numpy as np

from exercises.boosting.histogram_split import histogram_split
from mlkata.authoring import right


@right
def leaf_numbers(bins, g, h, bins_new, n_leaves, min_leaf, l2):
    leaf, new_leaf = np.zeros(len(bins), int), np.zeros(len(bins_new), int)
    for fresh in range(1, n_leaves):
        splits = [
            histogram_split(bins[leaf == k], g[leaf == k], h[leaf == k], min_leaf, l2)
            for k in range(fresh)
        ]
        k = max(range(fresh), key=lambda k: splits[k][2])
        j, threshold, gain = splits[k][:3]
        if gain <= 0:
            break
        leaf[(leaf == k) & (bins[:, j] > threshold)] = fresh
        new_leaf[(new_leaf == k) & (bins_new[:, j] > threshold)] = fresh
    return (-np.bincount(leaf, g) / (np.bincount(leaf, h) + l2))[new_leaf]


@right
def heap_of_nodes(bins, g, h, bins_new, n_leaves, min_leaf, l2):
    heap, tickets = [], count()

    def node(rows, value):
        made = {"value": value}
        split = histogram_split(bins[rows], g[rows], h[rows], min_leaf, l2)
        if split[0] >= 0:
            heapq.heappush(heap, (-split[2], next(tickets), made, rows, split))
        return made

    root = node(np.arange(len(g)), -sum(g) / (sum(h) + l2))
    while heap and (n_leaves := n_leaves - 1):
        *_, parent, rows, (j, threshold, _, left, right) = heapq.heappop(heap)
        mask = bins[rows, j] <= threshold
        parent.update(
            j=j, threshold=threshold, sides=[node(rows[mask], left), node(rows[~mask], right)]
        )

    def value(at, row):
        return (
            value(at["sides"][int(row[at["j"]] > at["threshold"])], row)
            if "j" in at
            else at["value"]
        )

    return [value(root, row) for row in bins_new]


@right
def masks_over_stacked_rows(bins, g, h, bins_new, n_leaves, min_leaf, l2):
    rows, n = np.vstack([bins, bins_new]), len(g)

    def split(mask):
        return histogram_split(bins[mask[:n]], g[mask[:n]], h[mask[:n]], min_leaf, l2)

    masks = [np.ones(len(rows), bool)]
    for _ in range(n_leaves - 1):
        masks.sort(key=lambda mask: split(mask)[2])
        j, threshold, *_ = split(masks[-1])
        if j != -1:
            left = rows[:, j] <= threshold
            masks[-1:] = masks[-1] & left, masks[-1] & ~left
    table = np.array(masks)
    return (-(table[:, :n] @ g) / (table[:, :n] @ h + l2)) @ table[:, n:]


@right
def grows_fully_then_keeps_the_best(bins, g, h, bins_new, n_leaves, min_leaf, l2):
    splits, values = {}, {}

    def grow(path, bins, g, h):
        values[path] = -g.sum() / (h.sum() + l2)
        j, threshold, gain, *_ = histogram_split(bins, g, h, min_leaf, l2)
        if gain:
            splits[path] = gain, j, threshold
            for step, side in (("L", bins[:, j] <= threshold), ("R", bins[:, j] > threshold)):
                grow(path + step, bins[side], g[side], h[side])

    grow("", bins, g, h)
    kept, result = set(), []
    while len(kept) + 1 < n_leaves and len(kept) < len(splits):
        kept.add(max((p for p in splits.keys() - kept if not p or p[:-1] in kept), key=splits.get))
    for row in bins_new:
        path = ""
        while path in kept:
            path += "L" if row[splits[path][1]] <= splits[path][2] else "R"
        result.append(values[path])
    return tuple(result)


@right
def plain_lists_without_imports(bins, g, h, bins_new, n_leaves, min_leaf, l2):
    def totals(rows):
        return sum(g[i] for i in rows), sum(h[i] for i in rows) + l2

    def score(rows):
        return totals(rows)[0] ** 2 / totals(rows)[1]

    leaves = [(list(range(len(g))), list(range(len(bins_new))))]
    while len(leaves) < n_leaves:
        options = []
        for k, (rows, _) in enumerate(leaves):
            for j in range(bins.shape[1]):
                for cut in {bins[i, j] for i in rows}:
                    sides = (
                        [i for i in rows if bins[i, j] < cut],
                        [i for i in rows if bins[i, j] >= cut],
                    )
                    if min(map(len, sides)) >= min_leaf:
                        options.append((sum(map(score, sides)) - score(rows), k, j, cut, sides))
        if not options or max(options)[0] <= 0:
            break
        _, k, j, cut, (left, right) = max(options)
        new = leaves.pop(k)[1]
        leaves.append((left, [i for i in new if bins_new[i, j] < cut]))
        leaves.append((right, [i for i in new if bins_new[i, j] >= cut]))
    found = {i: -totals(rows)[0] / totals(rows)[1] for rows, new in leaves for i in new}
    return [found[i] for i in sorted(found)]


@right
def from_the_stub_alone(bins, g, h, bins_new, n_leaves, min_leaf, l2):
    def leaf(rows, new):
        return rows, new, histogram_split(bins[rows], g[rows], h[rows], min_leaf, l2)

    leaves = [leaf(np.arange(len(g)), np.arange(len(bins_new)))]
    while len(leaves) < n_leaves:
        k = int(np.argmax([split[2] for _, _, split in leaves]))
        if leaves[k][2][0] == -1:
            break
        rows, new, (feature, threshold, *_) = leaves.pop(k)
        left = bins[rows, feature] <= threshold
        new_left = bins_new[new, feature] <= threshold
        leaves.append(leaf(rows[left], new[new_left]))
        leaves.append(leaf(rows[~left], new[~new_left]))
    out = np.zeros(len(bins_new))
    for rows, new, _ in leaves:
        out[new] = -g[rows].sum() / (h[rows].sum() + l2)
    return out
