import numpy as np

from mlkata.authoring import Case, cases, situation

from ..bags import by_hand, drawn, library_bag


def unseen_counts(y, samples):
    """For each row, how many models never saw it."""
    return np.array([np.all(samples != row, axis=1).sum() for row in range(len(y))])


def covered(rng, *sizes, **settings):
    """Every row is out of some bag, and no bag holds every row."""
    while True:
        args = drawn(rng, *sizes, **settings)
        if not (never_out(args["y"], args["samples"]) or full_bag(args["y"], args["samples"])):
            return args


@cases()
def small():
    yield by_hand([2, 8], [[0, 0], [1, 1]])
    yield by_hand([3, 6, 12], [[0, 0, 1], [1, 1, 1], [0, 2, 2]])
    yield by_hand([3, 6, 12], [[0, 0, 1], [1, 2, 2], [2, 0, 2]], "shift")
    yield by_hand([3, 6, 18], [[0, 0, 0], [0, 1, 0], [1, 1, 1], [2, 2, 2]])


@cases()
def random(rng):
    for n, d, n_models in ((4, 1, 4), (5, 2, 6), (4, 4, 5), (10, 3, 9), (6, 2, 20)):
        yield covered(rng, n, d, n_models)
    yield covered(rng, 7, 2, 6, kind="shift")


@cases()
def in_every_bag(rng):
    yield by_hand([2, 8], [[0, 0]])
    yield by_hand([3, 6, 12], [[0, 0, 1], [1, 1, 1]])
    yield by_hand([5], [[0], [0]])
    yield by_hand([2, 8], [[1, 0]])
    yield drawn(rng, 9, 2, 1)
    yield drawn(rng, 30, 2, 2)


@cases()
def edges(rng):
    yield by_hand([2, 8], [[0, 1], [0, 0], [1, 1]])
    yield by_hand([0, 0, 6], [[0, 0, 1], [1, 1, 1], [0, 2, 2]])
    yield by_hand([-3, 3, 6], [[0, 0, 0], [1, 1, 1], [2, 2, 2]])
    yield by_hand([3, 6, 12], [[0, 1], [1, 2], [0, 2], [0, 1]])
    # Two houses with the same features are still two rows.
    yield by_hand([2, 8], [[0, 0], [1, 1]]) | dict(X=np.ones((2, 1)))
    yield covered(rng, 8, 2, 4, n_draws=3)
    yield covered(rng, 4, 5, 6, n_draws=5)
    for scale in (1e-6, 200_000):
        yield covered(rng, 5, 2, 5, scale=scale)


@cases()
def remembering():
    yield by_hand([3, 6, 12, 24], [[0, 0, 1, 1], [1, 2, 2, 2], [3, 0, 3, 3]], warm=True)


@cases()
def sklearn(rng):
    for n, n_models in ((12, 4), (10, 12)):
        args, bag = library_bag(rng, n, 3, n_models, oob_score=True)
        # scikit-learn puts 0 where the task asks for NaN.
        judged = unseen_counts(args["y"], args["samples"]) > 0
        yield Case(args, expected=np.where(judged, bag.oob_prediction_, np.nan))


def floor(y, expected):
    return 1e-12 * max(np.abs(y).max(), np.abs(np.nan_to_num(expected)).max())


@situation(
    "Your answer goes wrong only when a row is in every sample. It gets NaN.", read="no-model"
)
def never_out(y, samples):
    return unseen_counts(y, samples).min() == 0


@situation("Your answer goes wrong only when a sample leaves no row out.", read="no-model")
def full_bag(y, samples):
    return any(len(set(rows)) == len(y) for rows in samples.tolist())


@situation("Your answer goes wrong only when a sample is not as long as X.", read="the-rule")
def other_sample_size(X, samples):
    return samples.shape[1] != len(X)


@situation(
    "Your answer goes wrong only when two rows have equal features. Go by the row numbers.",
    read="the-rule",
)
def equal_rows(X):
    return len(np.unique(X, axis=0)) < len(X)
