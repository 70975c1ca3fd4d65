import numpy as np

from mlkata.authoring import Case, cases, situation

from ...split_ties import TooCloseError, clear_split, without_ties
from ..lightgbm_judge import as_float32, full_bins, one_tree


def given(columns, g, h=None, min_leaf=1, l2=0):
    g, h = np.array(g, dtype=float), np.ones(len(g)) if h is None else np.array(h, dtype=float)
    return dict(bins=np.array(columns).T, g=g, h=h, min_leaf=min_leaf, l2=float(l2))


@without_ties
def drawn(rng, n, d, levels, min_leaf=1, l2=0.0, even=False, g_scale=1.0, h_scale=1.0, full=False):
    bins = full_bins(rng, n, d, levels) if full else rng.integers(levels, size=(n, d))
    g = rng.normal(size=n) + 3 * bins[:, rng.integers(d)] / levels - 1
    h = np.ones(n) if even else rng.uniform(0.2, 2, size=n)
    if full:
        g, h = as_float32(g), as_float32(h)
    # Also clear without each setting, so that an answer that ignores it can be recognised.
    for settings in ((min_leaf, l2), (1, l2), (min_leaf, 0)):
        if clear_split(bins, g, h, *settings) is None:
            raise TooCloseError
    return given(bins.T, g * g_scale, h * h_scale, min_leaf, l2 * h_scale)


def floor(g, h):
    value = 1e-12 * np.abs(g).sum() / h.min()
    return 0, 0, 1e-12 * np.sum(g**2 / h), value, value


@cases()
def small():
    yield given([[0, 1, 2]], [4, 2, -3])
    yield given([[0, 1, 2]], [4, 2, -3], l2=1)
    yield given([[2, 0, 1]], [-1, 6, 1], [1, 2, 3], l2=1)
    yield given([[0, 1, 2, 3], [1, 0, 1, 0]], [3, -1, 5, -3])
    yield given([[0, 1, 2, 3], [1, 0, 1, 0]], [3, 5, -1, -3])


@cases()
def random(rng):
    for n, d, levels, l2 in ((6, 1, 3, 0), (8, 2, 4, 1), (12, 3, 4, 0.5), (30, 4, 6, 3)):
        yield drawn(rng, n, d, levels, l2=l2)


@cases()
def empty_bins(rng):
    yield given([[0, 1, 3, 3]], [4, 2, -2, -4], l2=1)
    yield given([[2, 7]], [1, -3])
    yield given([[0, 254, 255]], [1, 2, -6])
    yield given([[4, 4, 4], [0, 2, 1]], [1, -6, 2])
    yield drawn(rng, 9, 2, 40, l2=1)


@cases()
def leaf_sizes(rng):
    yield given([[0, 1, 2, 3]], [9, 1, 0, 2], min_leaf=2)
    yield given([[0, 1, 2, 3]], [2, 0, 1, 9], min_leaf=2)
    yield given([[0, 0, 0, 1, 2, 2]], [1, 0, 2, -7, -9, -8], min_leaf=3)
    yield given([[0, 1, 2, 3]], [9, 1, 0, -2], [4, 0.5, 0.5, 0.25], min_leaf=2)
    yield drawn(rng, 20, 2, 6, 6, l2=2)


@cases()
def no_split():
    yield given([[3]], [5])
    yield given([[2, 2]], [1, 5], l2=1)
    yield given([[0, 1]], [3, 3])
    yield given([[0, 1]], [3, 4], l2=2)
    yield given([[0, 1]], [1, -5], min_leaf=2)
    yield given([[0, 1, 2]], [0, 1, -5], min_leaf=2)


@cases()
def extremes(rng):
    yield drawn(rng, 6, 8, 4)
    yield drawn(rng, 300, 1, 5, 20, l2=10)
    yield drawn(rng, 10, 2, 4, l2=1, g_scale=1e-9)
    yield drawn(rng, 10, 2, 4, h_scale=1e-9)
    yield drawn(rng, 10, 2, 4, l2=1, even=True, g_scale=1e5)


@cases(floor=lambda expected: (0, 0, 1e-5 * expected[2], 1e-9, 1e-9))  # gains come in 6 digits
def lightgbm(rng):
    # LightGBM guesses row counts from Hessians, so uneven ones go without a limit on the rows.
    for min_leaf, l2, even in ((8, 0.0, True), (5, 2.0, True), (1, 1.0, False)):
        args = drawn(rng, 40, 3, 8, min_leaf, l2, even, full=True)
        booster = one_tree(args["bins"], args["g"], args["h"], 2, min_leaf if even else 0, l2)
        root = booster.dump_model()["tree_info"][0]["tree_structure"]
        values = (root[side]["leaf_value"] for side in ("left_child", "right_child"))
        yield Case(
            args, (root["split_feature"], int(root["threshold"]), root["split_gain"], *values)
        )


@situation("Your answer goes wrong only when there is no split to make.", read="gain")
def nothing_to_split(expected):
    return bool(expected[0] == -1)


@situation("Your answer goes wrong only when min_leaf is above 1.", read="histograms")
def larger_leaves(min_leaf):
    return min_leaf > 1


@situation("Your answer goes wrong only when some bin is empty.", read="empty-bins")
def gaps(bins):
    return any(len(set(column)) <= bins.max() for column in bins.T)


@situation("Your answer goes wrong only when l2 is above 0.", read="leaf-values")
def penalised(l2):
    return l2 > 0


@situation("Your answer goes wrong only when the Hessians are not all 1.", read="leaf-values")
def uneven_hessians(h):
    return bool(np.any(h != 1))


@situation("Your answer is right for one feature and goes wrong for several.", read="histograms")
def several_columns(bins):
    return bins.shape[1] > 1


@situation("Your answer goes wrong only on tiny numbers. Do not round or add a constant.")
def tiny_numbers(g, h):
    return min(np.abs(g).max(), h.max()) < 1e-6


@situation(
    "Your answer goes wrong only when a row is in bin 255, the last of 256.", read="histograms"
)
def last_bin(bins):
    return bool(bins.max() == 255)
