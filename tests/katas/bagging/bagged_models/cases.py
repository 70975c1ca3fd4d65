import numpy as np

from mlkata.authoring import Case, cases, situation

from ..bags import by_hand, drawn, library_bag


def asking(args, *values):
    return args | dict(X_new=np.array(values, dtype=float)[:, None])


def with_new_rows(rng, n_new, args):
    return args | dict(X_new=rng.normal(size=(n_new, args["X"].shape[1])))


@cases()
def small():
    yield asking(by_hand([2, 10], [[0, 0], [0, 1]]), 5)
    yield asking(by_hand([3, 6, 12], [[0, 0, 1], [1, 2, 2]]), 5)
    yield asking(by_hand([3, 6, 18], [[0, 0, 1], [1, 1, 0], [2, 2, 2]]), 5)
    yield asking(by_hand([2, 10], [[1, 1], [1, 0]], "shift"), 4, 7, 9)


@cases()
def random(rng):
    for n, d, n_models, n_new in ((5, 1, 2, 3), (6, 2, 3, 4), (4, 4, 4, 4), (12, 3, 7, 2)):
        yield with_new_rows(rng, n_new, drawn(rng, n, d, n_models))
    yield with_new_rows(rng, 9, drawn(rng, 9, 2, 5, kind="shift"))
    yield with_new_rows(rng, 3, drawn(rng, 6, 2, 24))


@cases()
def other_sizes(rng):
    yield asking(by_hand([2, 6, 10], [[2, 1], [0, 2]]), 5)
    yield asking(by_hand([3, 9], [[0, 1, 1], [1, 1, 1]]), 5)
    yield with_new_rows(rng, 3, drawn(rng, 10, 2, 3, n_draws=4))
    yield with_new_rows(rng, 2, drawn(rng, 4, 2, 3, n_draws=9))
    yield with_new_rows(rng, 2, drawn(rng, 5, 1, 4, n_draws=1))


@cases()
def edges(rng):
    yield asking(by_hand([3, 6, 12], [[0, 2, 2]]), 5, 6)
    yield asking(by_hand([2, 8], [[0, 0], [1, 1], [0, 0]]), 5)
    yield with_new_rows(rng, 2, drawn(rng, 1, 2, 3))
    yield with_new_rows(rng, 4, drawn(rng, 5, 2, 1))
    yield with_new_rows(rng, 1, drawn(rng, 3, 5, 4))
    for scale in (1e-6, 200_000):
        yield with_new_rows(rng, 3, drawn(rng, 6, 2, 3, scale=scale))


@cases()
def remembering():
    yield asking(by_hand([3, 6, 12], [[0, 0, 1], [1, 2, 2], [0, 2, 2]], warm=True), 5, 6, 7)


@cases()
def sklearn(rng):
    for n_models, share in ((4, 1.0), (6, 0.5)):
        args, bag = library_bag(rng, 16, 3, n_models, max_samples=share)
        args = with_new_rows(rng, 5, args)
        yield Case(args, expected=bag.predict(args["X_new"]))


def floor(y, expected):
    return 1e-12 * max(np.abs(y).max(), np.abs(expected).max())


@situation("Your answer goes wrong only when there is a single model.", read="the-mean")
def one_model(samples):
    return len(samples) == 1


@situation("Your answer goes wrong only when there is a single new row.", read="the-mean")
def one_new_row(X_new):
    return len(X_new) == 1


@situation("Your answer goes wrong only when a sample is not as long as X.", read="the-samples")
def other_sample_size(X, samples):
    return samples.shape[1] != len(X)


@situation("Your answer goes wrong only when X has several columns.", read="the-samples")
def several_columns(X):
    return X.shape[1] > 1
