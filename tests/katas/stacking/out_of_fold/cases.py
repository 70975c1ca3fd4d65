import numpy as np
from sklearn.model_selection import cross_val_predict

from mlkata.authoring import Case, cases, situation, spy

from .. import toys
from ..toys import column, folds_of, runs, shuffled, thinned, vector

SMOOTH = spy("smooth")


def drawn(rng, n, d, folds, make_model=SMOOTH, scale=1.0):
    X, y = toys.data(rng, n, d, scale)
    return dict(make_model=make_model, X=X, y=y, folds=folds)


def by_hand(y, folds, kind="mean"):
    return dict(make_model=spy(kind), X=column(*range(len(y))), y=vector(*y), folds=folds)


@cases()
def small():
    yield by_hand([10, 20], runs(2, 2))
    yield by_hand([10, 20, 60], runs(3, 3))
    yield by_hand([10, 20, 60], folds_of([1], [2], [0]))
    yield by_hand([10, 20, 60], folds_of([2, 0], [1]), "shift")
    yield by_hand([10, 20, 30, 60], runs(4, 2), "shift")


@cases()
def random(rng):
    for n, d, n_folds in ((6, 2, 3), (7, 1, 2), (5, 5, 3), (23, 3, 5)):
        yield drawn(rng, n, d, shuffled(rng, n, n_folds))
    for n, d, n_folds in ((8, 2, 4), (11, 3, 3)):
        yield drawn(rng, n, d, runs(n, n_folds))


@cases()
def leak(rng):
    args = drawn(rng, 7, 2, shuffled(rng, 7, 3))
    yield args
    yield args | dict(make_model=spy("smooth", by_heart=True))


@cases()
def warm(rng):
    yield by_hand([10, 20], runs(2, 2)) | dict(make_model=spy("mean", "warm model", warm=True))
    yield drawn(rng, 9, 2, shuffled(rng, 9, 3), spy("smooth", "warm model", warm=True))


@cases()
def gaps(rng):
    yield by_hand([10, 20, 60], [(np.array([(i + 1) % 3]), np.array([i])) for i in range(3)])
    for n, n_folds in ((8, 2), (13, 4)):
        yield drawn(rng, n, 2, thinned(rng, n, n_folds))


@cases()
def edges(rng):
    yield drawn(rng, 6, 9, shuffled(rng, 6, 6))
    yield drawn(rng, 7, 2, folds_of([4], [6, 0, 5, 1, 3, 2]))
    twice = drawn(rng, 6, 2, runs(6, 3))
    yield twice | dict(X=twice["X"][[0, 1, 0, 2, 1, 1]])
    for scale in (0.0, 1e-8, -1.0, 1e5):
        yield drawn(rng, 6, 2, shuffled(rng, 6, 3), scale=scale)


@cases()
def sklearn(rng):
    for folds in (runs(20, 5), shuffled(rng, 20, 3), thinned(rng, 20, 4)):
        args = drawn(rng, 20, 3, folds)
        yield Case(args, cross_val_predict(toys.Estimator(SMOOTH), args["X"], args["y"], cv=folds))


def floor(y):
    return 1e-11 * np.abs(y).max()


@situation(
    "Your answer goes wrong only when train_idx is not all the other rows.", read="the-folds"
)
def training_gaps(folds):
    return toys.has_gaps(folds)


@situation("Your answer goes wrong only when the folds are not in row order.", read="row-order")
def shuffled_folds(folds):
    return toys.is_out_of_order(folds)


@situation("Your answer goes wrong only when the folds differ in size.", read="row-order")
def uneven_folds(folds):
    return len({len(valid) for _, valid in folds}) > 1
