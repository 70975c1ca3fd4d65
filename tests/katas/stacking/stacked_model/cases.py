import numpy as np
from sklearn.ensemble import StackingRegressor

from mlkata.authoring import Case, cases, situation, spy

from .. import toys
from ..toys import column, folds_of, models, runs, shuffled, thinned, vector, watched_stack

# A curved meta model: it notices which prediction stands beside which target.
META = spy("smooth", "meta", toll=0.1)


def drawn(rng, make_models, n, d, folds, n_new, make_meta=META, scale=1.0):
    rows = toys.stack_data(rng, n, d, folds, n_new, scale)
    return dict(make_models=make_models, make_meta=make_meta, **rows)


@cases()
def small():
    rows = dict(X=column(1, 2, 6), y=vector(10, 20, 60), folds=folds_of([0, 1], [2]))
    for make_models in ([spy("shift", "a")], [spy("mean", "b"), spy("shift", "a")]):
        yield watched_stack(
            dict(make_models=make_models, make_meta=spy("shift", "meta"), **rows, X_new=column(5))
        )


@cases()
def random(rng):
    for count, n, d, n_folds, n_new in ((2, 6, 2, 3, 2), (3, 7, 1, 2, 4), (4, 4, 4, 2, 4)):
        yield watched_stack(drawn(rng, models(count), n, d, shuffled(rng, n, n_folds), n_new))
    for count, n, d, n_folds, n_new in ((2, 8, 3, 4, 3), (3, 11, 2, 3, 5)):
        yield watched_stack(drawn(rng, models(count), n, d, runs(n, n_folds), n_new))


@cases()
def leak(rng):
    args = drawn(rng, models(2), 7, 2, shuffled(rng, 7, 3), 3)
    yield args
    yield args | dict(make_models=models(2, by_heart=True))


@cases()
def warm(rng):
    yield drawn(rng, models(2, warm=True), 6, 2, shuffled(rng, 6, 3), 2)


@cases()
def edges(rng):
    yield drawn(rng, models(1), 5, 7, shuffled(rng, 5, 5), 3)
    yield drawn(rng, models(2), 9, 2, thinned(rng, 9, 3), 1)
    yield drawn(rng, models(2) + models(1), 6, 2, runs(6, 2), 2)
    for scale in (0.0, 1e-8, -1e5):
        yield drawn(rng, models(2), 6, 2, runs(6, 2), 2, spy("shift", "meta"), scale)


@cases()
def sklearn(rng):
    for folds in (runs(15, 3), thinned(rng, 15, 4)):
        args = drawn(rng, models(2), 15, 3, folds, 5)
        base = toys.named_estimators(args["make_models"])
        stack = StackingRegressor(base, toys.Estimator(META), cv=folds)
        yield Case(args, stack.fit(args["X"], args["y"]).predict(args["X_new"]))


def floor(y):
    return 1e-11 * np.abs(y).max()


@situation("Your answer goes wrong only when there is a single base model.", read="two-tables")
def one_model(make_models):
    return len(make_models) == 1


@situation(
    "Your answer goes wrong only when the folds are not in row order.",
    read="stacking/out_of_fold#row-order",
)
def shuffled_folds(folds):
    return toys.is_out_of_order(folds)
