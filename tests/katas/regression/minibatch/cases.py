import numpy as np
from sklearn.linear_model import SGDRegressor

from mlkata.authoring import Case, cases, situation

from ..inputs import given, houses, noisy_plane


def by_hand(X, y, w, b, order, batch_size, lr):
    return given(X=X, y=y, w=w, b=float(b), order=np.array(order), batch_size=batch_size, lr=lr)


def drawn(rng, n, d, batch_size):
    data = noisy_plane(rng, n, d)
    lr = float(f"{rng.uniform(0.1, 0.4) / (1 + (data['X'] ** 2).sum(axis=1).max()):.2g}")
    start = dict(w=rng.normal(size=d), b=float(rng.normal()))
    return data | start | dict(order=rng.permutation(n), batch_size=batch_size, lr=lr)


def floor(w, b, expected):
    return 1e-11 * np.abs([*w, b, *expected[0], expected[1]]).max()


@cases()
def small():
    yield by_hand([[1], [2]], [1, 3], [0], 0, [1, 0], 1, 0.25)
    yield by_hand([[1], [2]], [1, 3], [2], 1, [0, 1], 2, 0.25)
    yield by_hand([[1], [2], [3]], [2, 1, 4], [1], 1, [2, 0, 1], 2, 0.5)
    yield by_hand([[1], [0], [2], [1]], [3, 1, 2, 0], [1], -1, [3, 0, 1, 2], 2, 0.5)


@cases()
def random(rng):
    for n, d, batch_size in ((4, 2, 2), (6, 3, 3), (5, 2, 1), (12, 4, 4), (20, 2, 5)):
        yield drawn(rng, n, d, batch_size)


@cases()
def short_last_batch(rng):
    for n, d, batch_size in ((5, 2, 2), (7, 1, 3), (8, 3, 3), (10, 2, 4), (11, 2, 10), (70, 1, 33)):
        yield drawn(rng, n, d, batch_size)


@cases()
def edges(rng):
    for n, d, batch_size in ((1, 4, 1), (4, 4, 4), (3, 7, 2), (4, 2, 5), (3, 2, 100)):
        yield drawn(rng, n, d, batch_size)
    yield drawn(rng, 6, 2, 2) | dict(order=np.arange(6))
    yield drawn(rng, 6, 2, 2) | dict(w=np.zeros(2), b=0.0)
    yield drawn(rng, 4, 2, 2) | dict(lr=0.0)
    yield by_hand([[1], [2], [0], [3]], [3, 5, 4, 1], [2], 1, [1, 0, 3, 2], 2, 1.5)


@cases()
def magnitudes(rng):
    for scale in (1e-14, 1e5):
        args = drawn(rng, 6, 2, 2)
        yield args | {name: args[name] * scale for name in ("y", "w", "b")}
    yield drawn(rng, 9, 2, 3) | houses(rng, 9) | dict(lr=1e-8)


@cases()
def sklearn(rng):
    for n, d in ((6, 2), (15, 3)):
        args = drawn(rng, n, d, 1)
        X, y = args["X"][args["order"]], args["y"][args["order"]]
        settings = dict(penalty=None, learning_rate="constant", shuffle=False, max_iter=1, tol=None)
        model = SGDRegressor(eta0=2 * args["lr"], **settings)  # it halves the squared error
        model.fit(X, y, coef_init=args["w"].copy(), intercept_init=[args["b"]])
        yield Case(args, expected=(model.coef_, model.intercept_[0]))


@situation("Your answer goes wrong only when batch_size is more than n.", read="the-last-batch")
def oversized_batch(y, batch_size):
    return batch_size > len(y)


@situation("Your answer goes wrong only when the last batch is short.", read="the-last-batch")
def short_batch(y, batch_size):
    return len(y) % batch_size != 0


@situation("Your answer goes wrong only when a batch has a single row.", read="batches")
def batch_of_one(y, batch_size):
    return batch_size == 1 or len(y) % batch_size == 1 or len(y) == 1


@situation(
    "Your answer is right for batches of one row, and wrong for larger ones.", read="batches"
)
def larger_batches(batch_size):
    return batch_size > 1


@situation("Your answer is right for one batch and goes wrong for several.", read="batches")
def several_batches(y, batch_size):
    return batch_size < len(y)
