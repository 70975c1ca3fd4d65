import math

import numpy as np

from exercises.regression.mse import mse
from mlkata.authoring import right


@right
def with_own_mse(predictions, y):
    ensemble = sum(predictions) / len(predictions)
    alone = [mse(y, row) for row in predictions]
    return mse(y, ensemble), np.mean(alone), np.mean([mse(ensemble, row) for row in predictions])


@right
def by_the_identity(predictions, y):
    errors = predictions - y
    alone, spread = np.square(errors).mean(), errors.var(axis=0).mean()
    return [alone - spread, alone, spread]


@right
def raw_squares(predictions, y):
    first, second = predictions.mean(axis=0), (predictions**2).mean(axis=0)
    shared = y**2 - 2 * first * y
    return (first**2 + shared).mean(), (second + shared).mean(), (second - first**2).mean()


@right
def pairs_of_models(predictions, y):
    products = np.einsum("ai,bi->ab", predictions - y, predictions - y) / len(y)
    gaps = predictions[:, None] - predictions[None]
    return products.mean(), products.diagonal().mean(), (gaps**2).mean() / 2


@right
def plain_loops(predictions, y):
    together = alone = spread = 0.0
    for column, truth in zip(predictions.T.tolist(), y.tolist(), strict=True):
        centre = math.fsum(column) / len(column)
        together += (centre - truth) ** 2 / len(y)
        for value in column:
            alone += (value - truth) ** 2 / predictions.size
            spread += (value - centre) ** 2 / predictions.size
    return together, alone, spread


@right
def from_the_stub_alone(predictions, y):
    ensemble = predictions.mean(axis=0)
    return (
        float(np.mean((ensemble - y) ** 2)),
        float(np.mean((predictions - y) ** 2)),
        float(np.mean((predictions - ensemble) ** 2)),
    )
