import numpy as np
from sklearn.metrics import mean_squared_error

from mlkata.authoring import Case, cases, situation


def given(y_true, y_pred):
    return dict(y_true=np.array(y_true, dtype=float), y_pred=np.array(y_pred, dtype=float))


def floor(y_true, y_pred):
    return 1e-12 * np.mean((y_pred - y_true) ** 2)


@cases()
def small():
    yield given([3, 5], [2, 8])
    yield given([4, 1], [1, 2])
    yield given([2, -1, 0], [-2, 1, 0.5])


@cases()
def random(rng):
    for n in (2, 3, 5, 8, 17, 64, 101):
        yield given(*rng.normal(size=(2, n)))


@cases()
def edges(rng):
    yield given([1], [4])
    yield given(*rng.normal(size=(2, 1)))
    y = rng.normal(size=5)
    yield given(y, y)
    yield given(np.zeros(3), np.zeros(3))
    yield given(np.zeros(5), y)
    yield given(y, np.full(5, y[0]))
    yield given(y, y + 3)
    yield given([1, 1, 1, 4], [3, 3, 1, 4])
    yield given(*rng.normal(size=(2, 1201)))


@cases()
def magnitudes(rng):
    for scale in (1e-9, 1e-4, 1e3):
        yield given(*rng.normal(scale=scale, size=(2, 6)))
    prices = rng.uniform(5e4, 8e5, size=20)
    yield given(prices, prices * rng.uniform(0.7, 1.3, size=20))
    # Errors of a few cents: subtracting first is exact, and squaring first loses them.
    yield given(prices[:4], prices[:4] + rng.uniform(0.01, 0.05, size=4) * [1, -1, 1, 0])


@cases()
def sklearn(rng):
    for n in (4, 30, 200):
        args = given(*rng.normal(loc=10, scale=4, size=(2, n)))
        yield Case(args, expected=mean_squared_error(**args))


@situation("Your answer goes wrong only when there is a single sample.")
def one_row(y_true):
    return len(y_true) == 1


@situation("Your answer goes wrong only when some prediction is exactly right.")
def zero_errors(y_true, y_pred):
    return bool(np.any(y_true == y_pred))


@situation("Your answer goes wrong only when the errors are tiny. Do not round or add a constant.")
def tiny_errors(expected):
    return expected < 1e-6


@situation(
    "Your answer goes wrong only when the values are far larger than the errors. "
    "Do you subtract before you square?"
)
def large_values(y_true, expected):
    return 0 < expected < 1e-9 * np.mean(y_true**2)
