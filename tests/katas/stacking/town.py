"""The made-up houses and the three base models of this track's experiments."""

from functools import partial

import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsRegressor
from sklearn.tree import DecisionTreeRegressor

from mlkata.messages import tr

BASE_MODELS = [
    LinearRegression,
    partial(KNeighborsRegressor, 10),
    partial(DecisionTreeRegressor, random_state=0),
]


def base_names():
    return [tr("line"), tr("neighbours"), tr("deep tree")]


def houses(count, seed):
    """Five features on one scale, and a price in thousands with a slope, a bump and a step."""
    rng = np.random.default_rng(seed)
    X = rng.uniform(-1, 1, size=(count, 5))
    bump = 120 * np.exp(-2 * (X[:, 1] ** 2 + X[:, 2] ** 2))
    price = 250 + 70 * X[:, 0] + 30 * X[:, 4] + bump + 60 * (X[:, 3] > 0.3)
    return X, price + rng.normal(scale=15, size=count)


def error(predictions, y):
    return float(np.mean((np.asarray(predictions, dtype=float) - y) ** 2))


def base_errors(X, y, X_test, y_test):
    errors = [error(make().fit(X, y).predict(X_test), y_test) for make in BASE_MODELS]
    return dict(zip(base_names(), errors, strict=True))


def compare(stage, yours, others):
    """Prints and draws test errors by name, with the learner's own in a colour of their own."""
    errors = others | yours
    stage.note(tr("Test MSE on made-up houses, with prices in thousands:"))
    for name, value in errors.items():
        stage.report(name, value)
    axes = stage.axes()
    colours = ["C0"] * len(others) + ["C1"] * len(yours)
    axes.bar_label(axes.barh(list(errors), errors.values(), color=colours), fmt="%.0f", padding=3)
    axes.invert_yaxis()
    axes.margins(x=0.1)
    axes.set_xlabel(tr("test MSE"))
