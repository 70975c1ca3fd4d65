"""Keeps near-ties out of the tree and boosting cases, so that no result hinges on rounding.

Squared error, weighted Gini and LightGBM's gain all rank splits by G**2 / (H + l2) on each side.
"""

from typing import NamedTuple

import numpy as np

MARGIN = 1e-5  # of the sum of g**2 / h; wide enough for LightGBM's float32 gradients


class TooCloseError(Exception):
    """Rounding could change a choice that the result depends on."""


class Split(NamedTuple):
    gain: float
    feature: int
    left: np.ndarray
    useful: set  # the features that have a split with a clear gain


def margin(g, h):
    return MARGIN * np.sum(g**2 / h)


def clear_split(X, g, h, min_leaf=1, l2=0.0):
    """The best split if it clearly wins, or None if clearly no split gains."""
    n, G, H = len(g), g.sum(), h.sum()
    order = np.argsort(X, axis=0)
    values = np.take_along_axis(X, order, axis=0)
    G_left, H_left = g[order].cumsum(axis=0)[:-1], h[order].cumsum(axis=0)[:-1]
    gains = G_left**2 / (H_left + l2) + (G - G_left) ** 2 / (H - H_left + l2) - G**2 / (H + l2)
    sizes = np.arange(1, n)[:, None]
    allowed = (values[:-1] < values[1:]) & (np.minimum(sizes, n - sizes) >= min_leaf)
    gains = np.where(allowed, gains, -np.inf)
    second, best = np.sort(np.append(gains, [-np.inf, -np.inf]))[-2:]
    room = margin(g, h)
    if best < -room:
        return None
    if best <= max(second, 0) + room:
        raise TooCloseError
    row, feature = np.unravel_index(gains.argmax(), gains.shape)
    useful = set(np.flatnonzero(gains.max(axis=0) > room))
    return Split(best, feature, X[:, feature] <= values[row, feature], useful)


def clear_leafwise_tree(X, g, h, n_leaves, min_leaf, l2, *, as_lightgbm=False):
    """The tree's values on its training rows, if every choice in it is clear.

    LightGBM never returns to a feature that had no gain higher up, and drops a tree that is one
    leaf. `as_lightgbm` refuses the trees where that would matter.
    """

    def leaf(rows, features):
        return rows, features, clear_split(X[rows], g[rows], h[rows], min_leaf, l2)

    leaves = [leaf(np.arange(len(g)), set(range(X.shape[1])))]
    while len(leaves) < n_leaves and any(split for *_, split in leaves):
        leaves.sort(key=lambda entry: entry[2].gain if entry[2] else -np.inf)
        rows, features, split = leaves.pop()
        runner_up = leaves[-1][2] if leaves else None
        if runner_up and split.gain - runner_up.gain <= margin(g, h):
            raise TooCloseError
        if as_lightgbm and split.feature not in features:
            raise TooCloseError
        leaves += [leaf(rows[side], features & split.useful) for side in (split.left, ~split.left)]
    if as_lightgbm and len(leaves) == 1:
        raise TooCloseError
    values = np.empty(len(g))
    for rows, *_ in leaves:
        values[rows] = -g[rows].sum() / (h[rows].sum() + l2)
    return values


def clear_stump(X, y, weights):
    """The stump's split and its two labels, if all three are clear."""
    split = clear_split(X, weights * y, weights)
    if split is None:
        raise TooCloseError
    leanings = [np.average(y[side], weights=weights[side]) for side in (split.left, ~split.left)]
    if np.abs(leanings).min() < MARGIN:
        raise TooCloseError
    return split, np.sign(leanings).astype(int)


def without_ties(draw):
    """Makes a function that draws a case try again whenever it raises TooCloseError."""

    def redrawing(*args, **options):
        for _ in range(1000):
            try:
                return draw(*args, **options)
            except TooCloseError:
                continue
        raise TooCloseError(f"{draw.__name__} drew nothing but ties")

    return redrawing
