import numpy as np
from sklearn.model_selection import KFold

from mlkata.authoring import Case, cases, situation


def given(n_samples, n_folds):
    expected = list(KFold(n_folds).split(np.zeros(n_samples)))
    return Case(dict(n_samples=int(n_samples), n_folds=int(n_folds)), expected)


@cases()
def even():
    for settings in ((4, 2), (6, 3), (6, 2), (12, 4)):
        yield given(*settings)


@cases()
def random(rng):
    for n_folds in (3, 4, 5):
        yield given(n_folds * rng.integers(2, 7) + rng.integers(1, n_folds), n_folds)
    yield given(2 * rng.integers(4, 20), 2)


@cases()
def leftovers():
    for settings in ((3, 2), (4, 3), (5, 3), (6, 4), (7, 3), (11, 4), (8, 5)):
        yield given(*settings)


@cases()
def edges():
    for settings in ((2, 2), (3, 3), (5, 5), (11, 10), (9, 2), (67, 2)):
        yield given(*settings)


@situation("Your folds go wrong only when the rows do not divide evenly.", read="the-sizes")
def uneven(n_samples, n_folds):
    return n_samples % n_folds != 0


@situation("Your folds go wrong only when each holds a single row.", read="the-sizes")
def single_rows(n_samples, n_folds):
    return n_samples == n_folds
