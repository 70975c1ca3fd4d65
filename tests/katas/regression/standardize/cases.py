import numpy as np
from sklearn.preprocessing import StandardScaler

from mlkata.authoring import Case, cases, situation

from ..inputs import given, houses


def drawn(rng, n, m, d, scale=1.0):
    """Training values are kept apart, so that no deviation is tiny by chance."""
    ranks = rng.permuted(np.tile(np.arange(n), (d, 1)), axis=1).T
    rows = np.vstack([ranks + rng.uniform(0, 0.7, size=(n, d)), rng.normal(1, n, size=(m, d))])
    rows = (rows * rng.uniform(0.5, 3, size=d) + rng.normal(scale=4, size=d)) * scale
    return dict(X_train=rows[:n], X_test=rows[n:])


def is_constant(X):
    return np.ptp(X, axis=0) == 0


def floor(X_train, X_test):
    scale = np.where(is_constant(X_train), 1, X_train.std(axis=0))
    size = np.abs(X_train).max(axis=0)
    return tuple(1e-12 * (np.abs(X) + size) / scale for X in (X_train, X_test))


@cases()
def small():
    yield given(X_train=[[1], [5]], X_test=[[9]])
    yield given(X_train=[[2], [8]], X_test=[[11], [-1]])
    yield given(X_train=[[1, 30], [5, 10]], X_test=[[7, 0], [3, 50]])
    yield given(X_train=[[0], [0], [0], [0], [5]], X_test=[[3], [7]])


@cases()
def random(rng):
    for n, m, d in ((3, 2, 2), (4, 4, 4), (5, 5, 2), (8, 3, 3)):
        yield drawn(rng, n, m, d)


@cases()
def edges(rng):
    for n, m, d in ((6, 1, 3), (7, 4, 1), (2, 3, 5), (40, 2, 1)):
        yield drawn(rng, n, m, d)
    yield given(X_train=[[0, 4], [2, -4], [0, 4]], X_test=[[5, 1], [5, 2]])
    yield given(X_train=[[-2, 3], [-2, 3], [4, 9]], X_test=[[0, 0], [0, 0]])


@cases()
def constant_column():
    yield given(X_train=[[7], [7]], X_test=[[10], [4]])


@cases()
def constant_columns(rng):
    yield given(X_train=[[1, 7], [5, 7]], X_test=[[9, 10]])
    yield given(X_train=[[2, 3]], X_test=[[5, 1], [2, 4]])
    for value in (0, -3, 250_000):
        args = drawn(rng, 4, 2, 3)
        args["X_train"][:, 1] = value
        yield args


@cases()
def magnitudes(rng):
    yield drawn(rng, 5, 2, 2, 1e5)
    yield dict(X_train=houses(rng, 9)["X"], X_test=houses(rng, 3)["X"])
    # Four whole numbers keep every way of summing exact, however small the spread is.
    yield given(X_train=[[900_000], [900_001], [900_001], [900_002]], X_test=[[900_005]])


@cases()
def sklearn(rng):
    for n, m, d in ((6, 3, 2), (10, 2, 3)):
        args = drawn(rng, n, m, d)
        scaler = StandardScaler().fit(args["X_train"])
        yield Case(args, expected=tuple(map(scaler.transform, args.values())))


# The next two groups have checks of their own. Left out of the matching of known mistakes, they
# let one be named whichever way the answer looks for constant columns.


@cases(compare=False)
def inexact_means():
    yield given(X_train=[[0.1]] * 3, X_test=[[2.1]])
    for n in (6, 7, 10, 49):
        yield given(X_train=[[0.1, 0.7, -1.1, 1234.56, i] for i in range(n)], X_test=[[2] * 5])


@cases(compare=False)
def tiny_spreads(rng):
    yield given(X_train=[[1e-9], [5e-9]], X_test=[[9e-9]])
    yield drawn(rng, 4, 2, 2, np.array([1e-18, 1]))


@situation("Your answer goes wrong only when there is one training row.", read="constant-columns")
def one_training_row(X_train):
    return len(X_train) == 1


@situation(
    "Your answer goes wrong only when a training column is constant.", read="constant-columns"
)
def constant(X_train):
    return bool(is_constant(X_train).any())


@situation("Your answer goes wrong only when X has a single column.", read="by-column")
def one_column(X_train):
    return X_train.shape[1] == 1


@situation("Your answer is right for one feature and goes wrong for several.", read="by-column")
def several_columns(X_train):
    return X_train.shape[1] > 1
