import numpy as np
from sklearn.ensemble import GradientBoostingRegressor

from mlkata.authoring import Case, Make, cases, situation, spy

LOOKUP = Make("lookup", "lambda: NearestRowModel()", {})
SMOOTH = spy("smooth")


def given(make_model, X, y, X_new, n_rounds, lr):
    X, y, X_new = (np.array(values, dtype=float) for values in (X, y, X_new))
    return dict(make_model=make_model, X=X, y=y, X_new=X_new, n_rounds=n_rounds, lr=float(lr))


def drawn(rng, n, d, m, n_rounds, lr=None, model=SMOOTH, scale=1.0):
    X, X_new = rng.normal(size=(n, d)), rng.normal(size=(m, d))
    y = scale * (3 + X[:, 0] + rng.normal(size=n))
    return given(model, X, y, X_new, n_rounds, rng.uniform(0.1, 0.9) if lr is None else lr)


def floor(y):
    return 1e-11 * np.abs(y).max()


@cases()
def small():
    for n_rounds in (1, 2):
        yield given(LOOKUP, [[1], [5]], [2, 10], [[4]], n_rounds, 0.5)
    yield given(LOOKUP, [[1], [1], [5]], [0, 2, 10], [[0], [6]], 3, 0.5)


@cases()
def random(rng):
    for n, d, m, n_rounds in ((3, 1, 2, 1), (5, 2, 3, 2), (6, 3, 6, 3), (9, 2, 12, 5)):
        yield drawn(rng, n, d, m, n_rounds)
    yield drawn(rng, 8, 2, 4, 4, model=spy("shift", slope=0.5))


@cases()
def zero_rounds(rng):
    yield given(LOOKUP, [[1], [2], [5]], [1, 2, 9], [[0], [4]], 0, 0.5)
    yield drawn(rng, 4, 2, 1, 0)
    yield drawn(rng, 5, 1, 7, 0)


@cases()
def edges(rng):
    yield drawn(rng, 1, 2, 3, 2)
    yield drawn(rng, 3, 6, 1, 2)
    for lr in (0, 1e-4, 1, 1.5):
        yield drawn(rng, 5, 2, 3, 3, lr)
    yield drawn(rng, 6, 2, 3, 120, 0.02, model=LOOKUP)
    args = drawn(rng, 5, 2, 5, 3)
    yield args | dict(X_new=args["X"])
    yield args | dict(y=np.zeros(5))


@cases()
def magnitudes(rng):
    for scale in (1e-9, 1e-4, 1e5):
        yield drawn(rng, 6, 2, 3, 3, scale=scale)


@cases()
def sklearn(rng):
    # A tree without a depth limit predicts each distinct row's mean target, as LOOKUP does.
    for n, d, n_rounds, lr in ((12, 1, 4, 0.3), (30, 2, 10, 0.1)):
        X, y = rng.integers(3, size=(n, d)), rng.normal(loc=5, size=n)
        model = GradientBoostingRegressor(
            n_estimators=n_rounds, learning_rate=lr, max_depth=None, random_state=0
        )
        args = given(LOOKUP, X, y, X[:7], n_rounds, lr)
        yield Case(args, expected=model.fit(X, y).predict(X[:7]))


@situation("Your answer goes wrong only when n_rounds is 0.", read="start")
def no_rounds(n_rounds):
    return n_rounds == 0


@situation("Your answer is right for one round and goes wrong for several.", read="residuals")
def several_rounds(n_rounds):
    return n_rounds > 1


@situation(
    "Your answer goes wrong only when X_new and X have different lengths.", read="predicting"
)
def other_length(X, X_new):
    return len(X) != len(X_new)


@situation(
    "Your answer goes wrong only when the residuals are tiny. Do not round or stop early.",
    read="residuals",
)
def tiny_residuals(y):
    return bool(0 < np.ptp(y) < 1e-2)


@situation("Your answer goes wrong only when lr is 0.", read="learning-rate")
def zero_rate(lr):
    return lr == 0
