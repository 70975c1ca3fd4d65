import math
from collections import defaultdict, namedtuple

import numpy as np

from mlkata.authoring import right

Split = namedtuple("Split", "feature threshold gain left right")


@right
def masks_for_every_threshold(bins, g, h, min_leaf, l2):
    def value(rows):
        return -g[rows].sum() / (h[rows].sum() + l2)

    def score(rows):
        return -value(rows) * g[rows].sum()

    best = (-1, 0, 0.0, 0.0, 0.0)
    for j in range(bins.shape[1]):
        for threshold in range(255):
            left = bins[:, j] <= threshold
            if left.sum() >= min_leaf and (~left).sum() >= min_leaf:
                gain = score(left) + score(~left) - score(left | ~left)
                if gain > 0 and gain >= best[2]:
                    best = (j, threshold, gain, value(left), value(~left))
    return best


@right
def dictionaries_from_the_right(bins, g, h, min_leaf, l2):
    best, G, H = [-1, 0, 0, 0, 0], math.fsum(g), math.fsum(h)
    for j, column in enumerate(bins.T.tolist()):
        rows = defaultdict(list)
        for i, value in enumerate(column):
            rows[value].append(i)
        count = G_r = H_r = 0
        for value in sorted(rows, reverse=True):
            for i in rows[value]:
                count, G_r, H_r = count + 1, G_r + g[i], H_r + h[i]
            if min_leaf <= count <= len(g) - min_leaf:
                gain = G_r**2 / (H_r + l2) + (G - G_r) ** 2 / (H - H_r + l2) - G * G / (H + l2)
                if gain > best[2]:
                    best = [j, value - 1, gain, (G_r - G) / (H - H_r + l2), -G_r / (H_r + l2)]
    return best


@right
def one_table_of_histograms(bins, g, h, min_leaf, l2):
    table = np.zeros((bins.shape[1], 256, 3))
    np.add.at(table, (np.arange(bins.shape[1]), bins), np.c_[g, h, np.ones(len(g))][:, None])
    left = table.cumsum(axis=1)
    whole = left[:, -1:]
    sides = np.array([left, whole - left])
    with np.errstate(all="ignore"):
        values = -sides[..., 0] / (sides[..., 1] + l2)
        gains = -(values * sides[..., 0]).sum(axis=0) - whole[..., 0] ** 2 / (whole[..., 1] + l2)
    gains[(sides[..., 2] < min_leaf).any(axis=0)] = 0
    if gains.max() <= 0:
        return -1, 0, 0.0, 0.0, 0.0
    j, threshold = np.argwhere(gains == gains.max())[-1]
    return j, np.uint8(threshold), gains.max(), *values[:, j, threshold]


@right
def sorts_instead_of_binning(bins, g, h, min_leaf, l2):
    found = [Split(-1, 0, 0.0, 0.0, 0.0)]
    for j, column in enumerate(bins.T):
        order = np.argsort(column)
        for k in np.flatnonzero(np.diff(column[order])) + 1:
            if min(k, len(g) - k) >= min_leaf:
                sums = [(sum(g[rows]), sum(h[rows]) + l2) for rows in (order[:k], order[k:], order)]
                left, right, whole = (G * G / H for G, H in sums)
                values = (-G / H for G, H in sums[:2])
                found.append(Split(j, column[order[k]] - 1, left + right - whole, *values))
    return max(found, key=lambda split: split.gain)


@right
def drop_in_the_loss(bins, g, h, min_leaf, l2):
    def fitted(rows):
        G, H = np.einsum("i,ki->k", rows * 1.0, [g, h])
        value = -G / (H + l2)
        return value, 2 * G * value + (H + l2) * value**2

    best, before = (-1, 0, 0.0, 0.0, 0.0), fitted(np.ones(len(g), bool))[1]
    for j in reversed(range(bins.shape[1])):
        for value in set(bins[:, j]):
            right = bins[:, j] >= value
            if min_leaf <= np.count_nonzero(right) <= len(g) - min_leaf:
                (a, loss_a), (b, loss_b) = fitted(~right), fitted(right)
                if before - loss_a - loss_b > best[2]:
                    best = (j, value - 1, before - loss_a - loss_b, a, b)
    return best


@right
def from_the_stub_alone(bins, g, h, min_leaf, l2):
    best = (-1, 0, 0.0, 0.0, 0.0)
    G, H, n = g.sum(), h.sum(), len(g)
    for j in range(bins.shape[1]):
        count = np.bincount(bins[:, j]).cumsum()
        Gs = np.bincount(bins[:, j], weights=g).cumsum()
        Hs = np.bincount(bins[:, j], weights=h).cumsum()
        for t in range(len(count) - 1):
            if count[t] < min_leaf or n - count[t] < min_leaf:
                continue
            GL, HL = Gs[t], Hs[t]
            GR, HR = G - GL, H - HL
            gain = GL**2 / (HL + l2) + GR**2 / (HR + l2) - G**2 / (H + l2)
            if gain > 0 and gain >= best[2]:
                best = (j, t, gain, -GL / (HL + l2), -GR / (HR + l2))
    return best
