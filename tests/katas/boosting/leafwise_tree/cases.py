import numpy as np

from mlkata.authoring import Case, cases, situation

from ...split_ties import clear_leafwise_tree, without_ties
from ..lightgbm_judge import as_float32, full_bins, one_tree


def given(columns, g, new_columns, n_leaves, min_leaf=1, l2=0, h=None):
    g, h = np.array(g, dtype=float), np.ones(len(g)) if h is None else np.array(h, dtype=float)
    bins, bins_new = np.array(columns).T, np.array(new_columns).T
    return dict(
        bins=bins, g=g, h=h, bins_new=bins_new, n_leaves=n_leaves, min_leaf=min_leaf, l2=float(l2)
    )


@without_ties
def drawn(rng, n, d, n_leaves, min_leaf, l2, m=14, levels=8, scale=1.0, as_lightgbm=False):
    bins, bins_new = full_bins(rng, n, d, levels), rng.integers(levels + 1, size=(m, d))
    g = as_float32(rng.normal(size=n) + np.sin(bins).sum(axis=1))
    h = np.ones(n) if as_lightgbm else rng.uniform(0.3, 2, size=n)
    # One leaf more, so that a tree that grows too far can be recognised.
    clear_leafwise_tree(bins, g, h, n_leaves + 1, min_leaf, l2, as_lightgbm=as_lightgbm)
    return given(bins.T, g * scale, bins_new.T, n_leaves, min_leaf, l2, h)


def floor(g, h):
    return 1e-12 * np.abs(g).sum() / h.min()


@cases()
def small():
    yield given([[0, 1, 2]], [4, 2, -3], [[0, 2]], 2)
    yield given([[0, 1, 2]], [4, 2, -3], [[1, 2]], 2, l2=1, h=[1, 2, 2])
    yield given([range(4)], [7, 5, -3, -9], [range(4)], 3)
    yield given([range(4)], [9, 3, -5, -7], [range(4)], 3)
    yield given([[0, 0, 1, 1], [0, 1, 0, 1]], [8, 6, -2, -8], [[0, 1], [1, 0]], 3)


@cases()
def random(rng):
    for n, d, n_leaves, min_leaf, l2 in (
        (8, 1, 3, 1, 0),
        (16, 2, 3, 3, 1),
        (24, 2, 4, 3, 0.5),
        (40, 3, 6, 4, 2),
    ):
        yield drawn(rng, n, d, n_leaves, min_leaf, l2)


@cases()
def best_leaf_first():
    yield given([range(7)], [40, 41, 42, 44, -9, -1, -30], [range(7)], 3)
    yield given([range(6)], [-90, -91, 1, 3, 12, 30], [range(6)], 4)
    yield given([range(7)], [50, 50, 50, 1, 9, -20, -24], [range(7)], 4)
    yield given([range(9)], 3.0 ** np.arange(9), [range(9)], 7)
    yield given([range(4)], [7, 5, -3, -9], [[0, 1]], 3)  # the best leaf holds no new row
    yield given([[0, 3, 4, 9]], [9, 5, -5, -8], [[1, 2, 5, 8, 255]], 4)
    # On every seed, these tell level by level from leftmost first, and from the highest feature.
    yield given([range(8)], [60, 57, 40, 39, -30, -32, -60, -65], [range(8)], 4)
    yield given([[0, 1, 2, 2], [0, 0, 0, 1]], [9, 3, -5, -7], [[0, 2], [0, 1]], 3)


@cases()
def stopping():
    yield given([[0, 1]], [1, 5], [[0, 1]], 1, l2=1)
    yield given([[2]], [6], [[0]], 4, h=[2])
    yield given([[0, 1, 2]], [4, 2, -3], [[0, 1, 2]], 9)
    yield given([range(4)], [9, 1, 0, 2], [range(4)], 2, 2)
    yield given([range(4)], [7, 5, -3, -9], [range(4)], 4, 2)
    yield given([range(4)], [7, 5, -6, -9], [range(4)], 4, l2=2)


@cases()
def extremes(rng):
    yield drawn(rng, 12, 2, 3, 3, 0, m=1)
    yield drawn(rng, 14, 2, 3, 3, 1, scale=1e-9)
    yield drawn(rng, 14, 2, 3, 3, 1, scale=1e5)


@cases()
def lightgbm(rng):
    for n, n_leaves, min_leaf, l2 in ((40, 4, 5, 0.0), (64, 7, 5, 1.0)):
        args = drawn(rng, n, 3, n_leaves, min_leaf, l2, m=25, as_lightgbm=True)
        booster = one_tree(args["bins"], args["g"], args["h"], n_leaves, min_leaf, l2)
        yield Case(args, expected=booster.predict(args["bins_new"].astype(float), num_threads=1))


@situation("Your answer goes wrong only when the root is never split.", read="stopping")
def one_leaf(bins, n_leaves):
    return n_leaves == 1 or len(bins) == 1


@situation("Your answer is right for one split and goes wrong for larger trees.", read="best-first")
def several_splits(n_leaves):
    return n_leaves > 2


@situation("Your answer goes wrong only when l2 is above 0.", read="predicting")
def penalised(l2):
    return l2 > 0


@situation("Your answer goes wrong only when the Hessians are not all 1.", read="predicting")
def uneven_hessians(h):
    return bool(np.any(h != 1))


@situation("Your answer goes wrong only on tiny numbers. Do not round or compare with a constant.")
def tiny_numbers(g):
    return np.abs(g).max() < 1e-6
