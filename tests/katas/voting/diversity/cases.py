import numpy as np
from sklearn.metrics import mean_squared_error

from mlkata.authoring import Case, cases, situation


def given(predictions, y):
    return dict(predictions=np.array(predictions, dtype=float), y=np.array(y, dtype=float))


def drawn(rng, n_models, n_samples, centre=0.0, scale=1.0):
    y = rng.normal(size=n_samples)
    predictions = y + rng.normal(size=(n_models, 1)) + rng.normal(size=(n_models, n_samples))
    return given(centre + scale * predictions, centre + scale * y)


@cases()
def small():
    yield given([[1], [5]], [6])
    yield given([[1], [2], [9]], [1])
    yield given([[1, 6], [5, 8]], [2, 4])
    yield given([[1, 4, 0], [5, 2, 6]], [1, 6, 2])


@cases()
def random(rng):
    for n_models, n_samples in ((2, 5), (3, 3), (3, 8), (5, 4), (7, 30), (20, 6)):
        yield drawn(rng, n_models, n_samples)


@cases()
def edges(rng):
    yield given([[3]], [5])
    yield given([[2, 7], [2, 7]], [4, 4])
    yield given([[0, 1], [4, 9]], [2, 5])
    yield given([[2, 3], [2, 3], [2, 3]], [2, 3])
    yield drawn(rng, 1, 5)
    yield drawn(rng, 6, 1)
    yield drawn(rng, 3, 4, scale=1e-6)
    yield drawn(rng, 4, 9, centre=180_000, scale=30_000)


@cases()
def identity(rng):
    for n_models, n_samples in ((2, 7), (4, 12), (9, 20)):
        args = drawn(rng, n_models, n_samples)
        together = mean_squared_error(args["y"], np.average(args["predictions"], axis=0))
        alone = np.mean([mean_squared_error(args["y"], row) for row in args["predictions"]])
        yield Case(args, expected=(together, alone, alone - together))


def floor(predictions, y):
    # Any of the three may be found as a difference, of the other two or of raw squares.
    return 1e-12 * np.mean((predictions - y) ** 2) + 1e-14 * np.mean(predictions**2)


@situation("Your answer goes wrong only when there is a single model.", read="shapes")
def one_model(predictions):
    return len(predictions) == 1


@situation("Your answer goes wrong only when there is a single sample.", read="shapes")
def one_sample(y):
    return len(y) == 1


@situation("Your answer goes wrong only when the table is square.", read="shapes")
def square(predictions, y):
    return len(predictions) == len(y)


@situation("Your answer goes wrong only when there are more than two models.", read="shapes")
def over_two_models(predictions):
    return len(predictions) > 2
