import numpy as np
from sklearn.ensemble import StackingRegressor

from mlkata.authoring import Case, cases, situation, spy

from .. import toys
from ..toys import column, folds_of, runs, shuffled, thinned, vector, watched_stack

META = spy("smooth", "meta", toll=0.1)


def layers_of(*counts, **settings):
    """No two models are alike, within a layer or between layers."""
    return [
        [
            spy("smooth", f"{'abcd'[j]}{i + 1}", width=(0.5 + j) / (1 + 0.3 * i), **settings)
            for j in range(count)
        ]
        for i, count in enumerate(counts)
    ]


def drawn(rng, layers, n, d, folds, n_new, make_meta=META, scale=1.0):
    return dict(
        layers=layers, make_meta=make_meta, **toys.stack_data(rng, n, d, folds, n_new, scale)
    )


@cases()
def small():
    rows = dict(X=column(1, 2, 6), y=vector(10, 20, 60), folds=folds_of([0, 1], [2]))
    a, b = spy("shift", "a"), spy("shift", "b")
    for layers in ([[a]], [[a], [b]], [[a, spy("shift", "c", slope=2)]]):
        yield watched_stack(
            dict(layers=layers, make_meta=spy("shift", "meta"), **rows, X_new=column(5))
        )


@cases()
def random(rng):
    yield watched_stack(drawn(rng, layers_of(2, 2), 6, 2, shuffled(rng, 6, 2), 2))
    yield watched_stack(drawn(rng, layers_of(3, 2, toll=0.1), 7, 1, runs(7, 2), 4))
    yield watched_stack(drawn(rng, layers_of(2, 1, 2), 8, 3, shuffled(rng, 8, 3), 3))


@cases()
def leak(rng):
    args = drawn(rng, layers_of(2, 1, 1), 7, 2, shuffled(rng, 7, 2), 3)
    yield args
    yield args | dict(layers=layers_of(2, 1, 1, by_heart=True))


@cases()
def warm(rng):
    yield drawn(rng, layers_of(1, 1, warm=True), 6, 2, shuffled(rng, 6, 2), 2)


@cases()
def edges(rng):
    yield drawn(rng, layers_of(2), 4, 6, shuffled(rng, 4, 4), 4)
    yield drawn(rng, layers_of(3), 6, 2, runs(6, 2), 2)
    yield drawn(rng, layers_of(1, 1, 1, 1), 8, 2, thinned(rng, 8, 2), 1)
    shifts = [[spy("shift", "a"), spy("mean", "b")], [spy("shift", "c", slope=0.5)]]
    for scale in (0.0, -1e5):
        yield drawn(rng, shifts, 6, 2, runs(6, 2), 2, spy("shift", "meta"), scale)
    yield drawn(rng, layers_of(1, 1), 6, 2, runs(6, 2), 2, spy("shift", "meta"), 1e-8)


@cases()
def sklearn(rng):
    for layers, folds in (
        (layers_of(2, 2), thinned(rng, 12, 3)),
        (layers_of(1, 2, 1), runs(12, 2)),
    ):
        args = drawn(rng, layers, 12, 3, folds, 5)
        stack = toys.Estimator(META)
        for layer in reversed(layers):
            stack = StackingRegressor(toys.named_estimators(layer), stack, cv=folds)
        yield Case(args, stack.fit(args["X"], args["y"]).predict(args["X_new"]))


def floor(y):
    return 1e-11 * np.abs(y).max()


@situation("Your answer goes wrong only when there is more than one layer.", read="one-layer")
def several_layers(layers):
    return len(layers) > 1


@situation("Your answer goes wrong only with three layers or more.", read="one-layer")
def deep_stacks(layers):
    return len(layers) > 2


@situation("Your answer goes wrong only when there is a single layer.", read="one-layer")
def one_layer(layers):
    return len(layers) == 1
