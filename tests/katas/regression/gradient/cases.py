import numpy as np
from sklearn.metrics import mean_squared_error

from mlkata.authoring import Case, cases, situation


def given(X, y, w, b):
    X, y, w = (np.array(values, dtype=float) for values in (X, y, w))
    return dict(X=X, y=y, w=w, b=float(b))


def drawn(rng, n, d, scale=1.0):
    X, y = rng.normal(scale=scale, size=(n, d)), rng.normal(scale=scale, size=n)
    return given(X, y, rng.normal(size=d), rng.normal(scale=scale))


def floor(X, y, w, b):
    terms = np.abs(X) @ np.abs(w) + abs(b) + np.abs(y)
    return 2e-12 * np.abs(X).T @ terms / len(y), 2e-12 * terms.mean()


@cases()
def small():
    yield given([[1], [2]], [1, 3], [0], 0)
    yield given([[1], [3]], [2, 1], [2], 1)
    yield given([[1, 2], [3, 4]], [1, 2], [1, -1], 1)
    yield given([[1, 0], [2, 1], [0, 3]], [1, 0, 2], [2, 1], -1)


@cases()
def random(rng):
    for n, d in ((3, 2), (4, 4), (2, 5), (7, 3), (12, 6), (40, 3)):
        yield drawn(rng, n, d)


@cases()
def edges(rng):
    yield given([[2, 3]], [1], [1, 1], 2)
    yield given([[3]], [1], [2], 1)
    yield drawn(rng, 1, 4)
    yield drawn(rng, 6, 1)
    yield drawn(rng, 3, 24)
    yield drawn(rng, 1100, 2)
    args = drawn(rng, 5, 3)
    yield args | dict(w=np.zeros(3), b=0.0)
    yield args | dict(X=args["X"] * [1, 0, 1])
    yield args | dict(y=args["X"] @ args["w"] + args["b"])
    yield given([[1, 2], [1, 2], [0, 1]], [3, 3, 0], [1, 1], 0)


@cases()
def magnitudes(rng):
    for scale in (1e-9, 1e-4, 1e3):
        yield drawn(rng, 5, 2, scale)
    houses = rng.uniform([500, 1], [4000, 6], size=(15, 2))
    yield given(houses, rng.uniform(5e4, 8e5, size=15), [110, 9000], 25_000)


@cases()
def sklearn(rng):
    for n, d in ((6, 2), (25, 4)):
        args = drawn(rng, n, d)
        yield Case(args, expected=central_differences(**args))


def central_differences(X, y, w, b):
    """The loss is quadratic, so a central difference is exact even with a step of 1."""

    def loss(point):
        return mean_squared_error(y, X @ point[:-1] + point[-1])

    point = np.append(w, b)
    slopes = [(loss(point + step) - loss(point - step)) / 2 for step in np.eye(len(point))]
    return np.array(slopes[:-1]), slopes[-1]


@situation("Your answer goes wrong only when X has a single row.", read="shapes")
def one_row(X):
    return len(X) == 1


@situation("Your answer goes wrong only when X has a single column.", read="shapes")
def one_column(X):
    return X.shape[1] == 1


@situation("Your answer goes wrong only when X is square.", read="shapes")
def square(X):
    return X.shape[0] == X.shape[1]


@situation("Your answer goes wrong only when X has more columns than rows.", read="shapes")
def wide(X):
    return X.shape[1] > X.shape[0]


@situation("Your answer is right for one feature and goes wrong for several.", read="shapes")
def several_columns(X):
    return X.shape[1] > 1


@situation("Your answer goes wrong only on tiny numbers. Do not round or add a constant.")
def tiny_numbers(expected):
    return np.abs(expected[0]).max() < 1e-5
