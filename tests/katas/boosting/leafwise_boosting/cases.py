import numpy as np

from mlkata.authoring import Case, cases, situation

from ...split_ties import clear_leafwise_tree, without_ties
from ..lightgbm_judge import regressor


def given(columns, y, new_columns, n_rounds, lr, n_leaves, min_leaf=1, l2=0):
    X, X_new = (np.array(table, dtype=float).T for table in (columns, new_columns))
    tables = dict(X=X, y=np.array(y, dtype=float), X_new=X_new)
    return tables | dict(
        n_rounds=n_rounds, lr=float(lr), n_leaves=n_leaves, min_leaf=min_leaf, l2=float(l2)
    )


@without_ties
def drawn(
    rng, n, d, n_rounds, lr, tree, m=10, levels=8, x_scale=1.0, y_scale=1.0, as_lightgbm=False
):
    """New rows come in eighths: they land on edges, between them and beyond both ends."""
    X, X_new = rng.integers(levels, size=(n, d)) / 2, rng.integers(-2, 4 * levels, size=(m, d)) / 8
    y = 2 + rng.normal(scale=0.5, size=n) + np.sin(2 * X).sum(axis=1)
    g = y.mean() - y
    # One round more, so that an answer that runs too long can be recognised.
    for _ in range(n_rounds + 1):
        g = g + lr * clear_leafwise_tree(X, g, np.ones(n), *tree, as_lightgbm=as_lightgbm)
    shift = 1 if as_lightgbm else -1  # LightGBM always puts an edge at 0, so its X stays above
    return given(
        (X.T + shift) * x_scale, y * y_scale, (X_new.T + shift) * x_scale, n_rounds, lr, *tree
    )


def floor(y):
    return 1e-11 * np.abs(y).max()


@cases()
def small():
    yield given([[1, 5]], [2, 10], [[0, 6]], 1, 0.5, 2)
    yield given([[1, 5]], [2, 10], [[1, 5]], 2, 0.5, 2, l2=1)
    yield given([[1, 2, 4, 8]], [1, 3, 7, 9], [[3, 3.5]], 2, 0.5, 2, 2)
    yield given([[1, 2, 4, 8]], [0, 2, 9, 21], [[1, 4, 8]], 1, 1, 3)


@cases()
def random(rng):
    yield drawn(rng, 10, 1, 2, 0.5, (3, 2, 0))
    yield drawn(rng, 16, 2, 3, 0.3, (3, 3, 1))
    yield drawn(rng, 24, 3, 2, 0.7, (4, 3, 0.5), m=24)


@cases()
def binning(rng):
    yield given([[1, 5]], [2, 10], [[2, 3, 4]], 1, 1, 2)
    yield given([[-0.5, -0.25, 0.25]], [0, 3, 9], [[-1, -0.3, 0, 0.1, 7]], 1, 1, 3)
    yield given([[1, 1, 1, 9]], [0, 1, 2, 9], [[2, 6]], 1, 1, 2)
    # The second split has no row with x1 = 2, so the highest edge in its gap decides.
    yield given([[0, 0, 1, 1], [1, 9, 2, 2]], [0, 4, 20, 20], [[0, 0, 0], [2, 5.25, 6]], 1, 1, 3)
    yield given([range(256)], np.arange(256) // 255 * 256, [[0, 254, 254.5, 255, 300]], 1, 1, 2)


@cases()
def edges(rng):
    yield given([[1, 2, 3]], [1, 2, 9], [[0, 4]], 0, 0.5, 2)
    yield given([[4]], [7], [[1]], 2, 0.5, 3, l2=1)
    yield given([[1, 2, 3]], [1, 2, 9], [[0, 4]], 2, 0.5, 1)
    yield given([[1, 2, 3, 4]], [9, 1, 0, 2], [[1, 2, 3]], 1, 1, 2, 2)
    yield given([[7, 7], [1, 5]], [2, 10], [[0, 9], [5, 1]], 2, 1.5, 2)
    yield drawn(rng, 12, 2, 2, 0.5, (2, 3, 1), x_scale=2.0**-30, y_scale=1e-9)
    yield drawn(rng, 12, 2, 2, 0.5, (2, 3, 1), m=1, x_scale=512, y_scale=1e5)


@cases(floor=lambda: 1e-5)  # LightGBM keeps targets and gradients as float32
def lightgbm(rng):
    for n, d, n_rounds, lr, tree in ((40, 2, 3, 0.3, (5, 4, 0.0)), (56, 3, 6, 0.1, (4, 6, 1.0))):
        args = drawn(rng, n, d, n_rounds, lr, tree, m=25, as_lightgbm=True)
        model = regressor(n_rounds, lr, *tree).fit(args["X"], args["y"])
        yield Case(args, expected=model.predict(args["X_new"]))


@situation("Your answer goes wrong only when n_rounds is 0.", read="loop")
def no_rounds(n_rounds):
    return n_rounds == 0


@situation("Your answer is right for one round and goes wrong for several.", read="loop")
def several_rounds(n_rounds):
    return n_rounds > 1


@situation("Your answer goes wrong only when X_new has values that X lacks.", read="binning")
def unseen_values(X, X_new):
    return not all(set(new) <= set(old) for old, new in zip(X.T, X_new.T, strict=True))


@situation("Your answer is right for one feature and goes wrong for several.", read="binning")
def several_columns(X):
    return X.shape[1] > 1


@situation("Your answer goes wrong only on tiny numbers. Do not round or stop early.")
def tiny_numbers(y):
    return np.abs(y).max() < 1e-6


@situation("Your answer goes wrong only when a column has more than 128 bins.", read="binning")
def many_bins(X):
    return any(len(set(column)) > 128 for column in X.T)
