import numpy as np
from sklearn.neighbors import KNeighborsRegressor

from mlkata.authoring import Case, cases, situation


def given(X_train, y_train, X_new, k):
    X_train, y_train, X_new = (np.array(v, dtype=float) for v in (X_train, y_train, X_new))
    return dict(X_train=X_train, y_train=y_train, X_new=X_new, k=k)


def sorted_distances(X_train, X_new):
    return np.sort(((X_new[:, None] - X_train) ** 2).sum(axis=2))


def drawn(rng, n, d, n_new, k, x_scale=1.0, y_scale=1.0):
    """No two distances are so close that rounding could change their order."""
    while True:
        X_train, X_new = (x_scale * rng.normal(size=(rows, d)) for rows in (n, n_new))
        distances = sorted_distances(X_train, X_new)
        if (np.diff(distances) > 1e-9 * distances.max()).all():
            return given(X_train, y_scale * rng.normal(3, 1, size=n), X_new, k)


@cases()
def small():
    yield given([[1], [4]], [10, 30], [[2]], 1)
    yield given([[7], [1], [3]], [60, 10, 25], [[0]], 2)
    yield given([[3, 3], [0, 5]], [10, 30], [[0, 0]], 1)
    yield given([[4, 4], [0, 5]], [10, 30], [[0, 0]], 1)
    yield given([[9], [1], [4], [2]], [90, 10, 50, 30], [[0], [8]], 3)


@cases()
def random(rng):
    for shape in ((6, 2, 3, 2), (9, 3, 4, 3), (5, 5, 5, 3), (4, 7, 2, 2), (30, 4, 12, 7)):
        yield drawn(rng, *shape)


@cases()
def edges(rng):
    for shape in ((1, 1, 1, 1), (1, 3, 4, 1), (8, 1, 5, 3), (7, 2, 1, 4), (6, 2, 3, 6)):
        yield drawn(rng, *shape)
    for k in (1, 3):
        args = drawn(rng, 8, 2, 1, k)
        yield args | dict(X_new=args["X_train"][[5, 0, 2]])
    yield drawn(rng, 12, 2, 6, 1)
    yield drawn(rng, 6, 2, 3, 2, y_scale=0.0)
    yield drawn(rng, 6, 2, 3, 2, y_scale=-1.0)


@cases()
def magnitudes(rng):
    yield drawn(rng, 12, 3, 5, 3, x_scale=1e-7, y_scale=1e-8)
    yield drawn(rng, 12, 3, 5, 3, x_scale=np.array([1e4, 30, 1]), y_scale=1e5)
    far = 2**25  # float32 cannot tell these rows apart; their squares are exact in float64
    yield given([[far + 2], [far + 1], [far + 9]], [10, 20, 70], [[far]], 1)


@cases()
def ties(rng):
    """Tied rows are equal, or mirror images, in whole numbers: every formula finds the tie."""
    yield given([[3], [1]], [30, 10], [[2]], 1)
    yield given([[1], [3]], [30, 10], [[2]], 1)
    yield given([[1], [3]], [10, 30], [[2]], 1)
    yield given([[4], [0], [2], [4]], [50, 10, 20, 90], [[2], [4]], 2)
    yield given([[5], [5], [5], [5], [1], [1], [1], [1]], 10 * np.arange(8), [[0]], 1)
    corners = np.array([[0, 0], [1, 2], [5, 3]])
    for k in (3, 17):
        yield given(corners[rng.integers(3, size=40)], rng.normal(size=40), corners, k)
    yield given(rng.integers(5, size=(60, 1)), rng.normal(size=60), [[0], [2], [3]], 20)


@cases()
def sklearn(rng):
    for shape in ((25, 3, 8, 5), (40, 2, 10, 4), (15, 6, 6, 1)):
        args = drawn(rng, *shape)
        model = KNeighborsRegressor(args["k"], algorithm="kd_tree")
        yield Case(args, model.fit(args["X_train"], args["y_train"]).predict(args["X_new"]))


def floor(y_train):
    return 1e-12 * np.abs(y_train).max()


@situation("Your answer goes wrong only when k is the number of training rows.", read="the-mean")
def all_rows(X_train, k):
    return k == len(X_train)


@situation("Your answer goes wrong only when a new row equals a training row.", read="distance")
def distance_zero(X_train, X_new):
    distances = sorted_distances(X_train, X_new)
    return bool((distances == 0).any() and np.diff(distances).all())  # ties have their own check


@situation("Your answer goes wrong only when there is a single new row.")
def one_new_row(X_new):
    return len(X_new) == 1
