import numpy as np

from mlkata.authoring import Case, cases, situation, spy

from ..toys import Estimator, column, data, hand_over, models, opinions, vector, watch

META = spy("shift", "meta", slope=0.5)


def drawn(rng, make_models, n_base, n_meta, n_test, d, make_meta=META, scale=1.0):
    (X_base, y_base), (X_meta, y_meta) = data(rng, n_base, d, scale), data(rng, n_meta, d, scale)
    parts = dict(X_base=X_base, y_base=y_base, X_meta=X_meta, y_meta=y_meta)
    X_test = rng.normal(size=(n_test, d))
    return dict(make_models=make_models, make_meta=make_meta, **parts, X_test=X_test)


def watched(args):
    base, meta = args["make_models"], args["make_meta"]
    Z, Z_test = (
        opinions(base, args["X_base"], args["y_base"], args[X]) for X in ("X_meta", "X_test")
    )
    steps = [hand_over(base, meta, Z, args["y_meta"], Z_test)]
    return Case(args | dict(make_meta=watch(meta)), facts=dict(steps=steps))


@cases()
def small():
    parts = dict(X_base=column(1, 3), y_base=vector(10, 20), X_meta=column(4, 6))
    parts |= dict(y_meta=vector(30, 50), X_test=column(8))
    shift, meta = spy("shift", "a"), spy("shift", "meta")
    for make_models in ([shift], [spy("mean", "b"), shift]):
        yield watched(dict(make_models=make_models, make_meta=meta, **parts))


@cases()
def random(rng):
    for count, *shape in ((2, 5, 4, 3, 2), (3, 8, 6, 5, 3), (3, 3, 3, 3, 3), (2, 6, 6, 4, 1)):
        yield watched(drawn(rng, models(count), *shape))
    yield watched(drawn(rng, models(4), 12, 9, 7, 2, spy("smooth", "meta", toll=0.1)))


@cases()
def leak(rng):
    args = drawn(rng, models(2), 5, 5, 3, 2)
    yield args
    yield args | dict(make_models=models(2, by_heart=True))


@cases()
def edges(rng):
    for count, *shape in ((1, 5, 4, 3, 2), (3, 5, 4, 1, 2), (2, 1, 4, 3, 2), (2, 4, 1, 3, 6)):
        yield drawn(rng, models(count), *shape)
    yield drawn(rng, models(2) + models(1), 5, 4, 3, 2, spy("smooth", "meta"))
    for scale in (0.0, 1e-8, -1.0, 1e5):
        yield drawn(rng, models(2), 5, 4, 3, 2, scale=scale)


@cases()
def sklearn(rng):
    for count in (2, 3):
        args = drawn(rng, models(count), 20, 15, 6, 3, spy("smooth", "meta", width=4))
        fitted = [Estimator(toy).fit(args["X_base"], args["y_base"]) for toy in args["make_models"]]
        Z_meta, Z_test = (
            np.transpose([model.predict(args[part]) for model in fitted])
            for part in ("X_meta", "X_test")
        )
        yield Case(args, Estimator(args["make_meta"]).fit(Z_meta, args["y_meta"]).predict(Z_test))


def floor(y_base, y_meta):
    return 1e-11 * max(np.abs(y_base).max(), np.abs(y_meta).max())


@situation("Your answer goes wrong only when there is a single base model.", read="the-columns")
def one_model(make_models):
    return len(make_models) == 1


@situation("Your answer goes wrong only when a part has a single row.", read="the-columns")
def one_row(X_base, X_meta, X_test):
    return 1 in (len(X_base), len(X_meta), len(X_test))
