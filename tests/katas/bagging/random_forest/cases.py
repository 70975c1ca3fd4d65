"""Data on which a forest's random choices either cannot matter, or can be read off its result.

Each value or combination of values fills enough rows that a bootstrap sample lacks it less than
once in 10**12 draws.
"""

from itertools import combinations_with_replacement, product

import numpy as np
from sklearn.ensemble import RandomForestRegressor
from sklearn.tree import DecisionTreeRegressor

from mlkata.authoring import Case, cases, generator, situation

from ..chance import binomial_bounds

CORNERS = np.array(list(product([0, 1], repeat=2)))


def table(values):
    return np.array(values, dtype=float).reshape(len(values), -1)


def given(rng, X, y, X_new, n_trees=1, max_depth=1, min_leaf=1, max_features=1, copies=1):
    return dict(
        X=np.tile(table(X), (copies, 1)),
        y=np.tile(np.array(y, dtype=float), copies),
        X_new=table(X_new),
        n_trees=n_trees,
        max_depth=max_depth,
        min_leaf=min_leaf,
        max_features=max_features,
        rng=generator(rng.integers(2**31)),
    )


def repeated(times, args, **facts):
    return Case(dict(times=times) | args, facts=facts)


def by_library(args, n_trees):
    forest = RandomForestRegressor(
        n_trees,
        max_depth=args["max_depth"],
        min_samples_leaf=args["min_leaf"],
        max_features=args["max_features"],
        random_state=0,
    )
    return forest.fit(args["X"], args["y"]).predict(args["X_new"])


@cases()
def one_price(rng):
    for n, n_new, n_trees in ((1, 1, 1), (1, 2, 3), (2, 1, 2), (3, 2, 4), (2, 3, 3)):
        yield given(rng, range(n), np.full(n, rng.integers(2, 99)), range(n_new), n_trees)
    for scale in (1e-6, 200_000):
        yield given(rng, range(3), np.full(3, scale * rng.uniform(1, 2)), [1], 5)


def counted_draws(rng, n, n_trees, times):
    """With powers of `base` as targets, the digits of a mean say how often each row was drawn."""
    base = n * n_trees + 1
    args = given(rng, np.zeros(n), base ** np.arange(n), [0], n_trees, max_depth=0)
    return repeated(times, args, base=base, row=binomial_bounds(times * n * n_trees, 1 / n))


@cases(via="many", compare=False)
def one_sample(rng):
    yield counted_draws(rng, 5, n_trees=1, times=40)


@cases(via="many", compare=False)
def several_samples(rng):
    yield counted_draws(rng, 5, n_trees=7, times=5)


@cases(via="many", compare=False)
def many_samples(rng):
    yield counted_draws(rng, 3, n_trees=50, times=1)


@cases(compare=False)
def seeds(rng):
    X = rng.normal(size=(16, 3))
    args = given(rng, X, rng.normal(size=16), X[:4], n_trees=4)
    chosen = rng.choice(2**31, size=3, replace=False)
    for seed in (*chosen, *chosen):
        yield args | dict(rng=generator(seed))


@cases(compare=False)
def depths(rng):
    for depth in (0, 1, 2):
        yield given(rng, range(4), [0, 1, 100, 101], range(4), max_depth=depth, copies=26)


@cases(compare=False)
def no_room(rng):
    yield given(rng, range(7), np.arange(7) ** 2, range(7), 5, max_depth=2, min_leaf=4)


@cases()
def two_prices(rng):
    yield given(rng, [1, 3], [10, 50], [1, 3], 3, copies=22)


@cases()
def steps(rng):
    yield given(rng, [1, 3], [10, 50], [0, 1.5, 2, 2.5, 4], 2, copies=22)
    yield given(rng, [-4, -1], [7, -2], [-2.5, -2.25], 1, max_depth=3, min_leaf=2, copies=25)
    for prices in ([1e-9, 3e-9], [200_000, 200_001]):
        yield given(rng, [1, 3], prices, [1, 3], copies=22)
    prices = rng.uniform(1, 2) * 30.0 ** np.arange(6)
    yield given(rng, range(6), prices, np.arange(12) / 2, max_depth=5, copies=28)


@cases(via="many", compare=False)
def every_tree(rng):
    """Five rows have only 126 samples, and scikit-learn grows the tree of each.

    Two and four rows are just enough for two leaves.
    """
    X_new = table(np.arange(17) / 4)
    for n, max_depth, min_leaf, times in (
        (5, 1, 1, 40),
        (5, 2, 2, 20),
        (2, 1, 1, 20),
        (4, 1, 2, 20),
    ):
        X, y = table(range(n)), np.sqrt([125, 17, 13, 134, 68])[:n]
        samples = list(map(list, combinations_with_replacement(range(n), n)))
        tree = DecisionTreeRegressor(max_depth=max_depth, min_samples_leaf=min_leaf, random_state=0)
        possible = np.array([tree.fit(X[rows], y[rows]).predict(X_new) for rows in samples])
        yield repeated(times, given(rng, X, y, X_new, 1, max_depth, min_leaf), possible=possible)


@cases(via="many", compare=False)
def corners(rng):
    """Each child of the root splits if it draws the other column: 2, 3 or 4 leaves, at 1:2:1."""
    prices = np.sqrt([0, 2, 89, 887])
    yield repeated(38, given(rng, CORNERS, prices, CORNERS, max_depth=2, copies=27))


def one_useful_column(rng, column, n_trees, max_features, d=4):
    """The two predictions differ by the share of the trees that drew that column."""
    X = np.outer([0, 1], np.arange(d) == column)
    return given(rng, X, [0, 1], X, n_trees, max_features=max_features, copies=24)


@cases(compare=False)
def half_the_columns(rng):
    yield one_useful_column(rng, 3, n_trees=38, max_features=2)


@cases(compare=False)
def all_the_columns(rng):
    yield one_useful_column(rng, 1, n_trees=26, max_features=4)


@cases(compare=False)
def column_shares(rng):
    """All columns split alike, and new row j differs from the last only if column j was drawn.

    Eight rows keep slow answers quick. One sample in 128 then holds one price, and has no split.
    """
    n_trees, X = 1000, np.outer([0, 1], np.ones(3))
    args = given(rng, X, [0, 1], np.eye(4, 3), n_trees, copies=4)
    yield Case(args, facts=dict(trees=binomial_bounds(n_trees, 127 / 128 / 3)))


@cases(compare=False)
def middle_column(rng):
    """Every run of five neighbouring columns holds this one."""
    n_trees = 48
    args = one_useful_column(rng, 4, n_trees, max_features=5, d=9)
    yield Case(args, facts=dict(trees=binomial_bounds(n_trees, 5 / 9)))


@cases()
def sklearn(rng):
    """With every column on offer, each tree ends with the same leaves."""
    cube = np.array(list(product([0, 1], repeat=3)))
    for column in (0, 2):
        args = given(rng, cube, 5 + 9 * cube[:, column], cube, 4, max_features=3, copies=8)
        yield Case(args, expected=by_library(args, 2))
    prices = rng.uniform(1e5, 5e5, size=4)
    args = given(rng, CORNERS, prices, CORNERS, 2, max_depth=2, max_features=2, copies=27)
    yield Case(args, expected=by_library(args, 2))


@cases(compare=False)
def noisy(rng):
    """The houses are fixed, so that the margin could be measured for them."""
    row = np.arange(125)
    X = np.array(list(product(range(5), repeat=3)))
    y = X @ [3, 2, 1] + 4 * np.sin(row**2)
    args = given(rng, X, y, X[::6], 16, max_depth=2, min_leaf=5, max_features=2)
    yield Case(args, facts=dict(library=by_library(args, 60), margin=0.5 * y.std()))


def floor(expected):
    return 1e-12 * np.abs(expected).max()


@situation("Your answer goes wrong only when there is a single training row.", read="the-trees")
def one_row(X):
    return len(X) == 1


@situation("Your answer goes wrong only when X has several columns.", read="the-columns")
def several_columns(X):
    return X.shape[1] > 1


@situation(
    "Your answer goes wrong only when the targets are nearly equal. Any gain above 0 counts.",
    read="the-trees",
)
def close_targets(y):
    return np.ptp(y) > 0 and np.allclose(y, y[0])
