"""Every computed number on the bagging pages, and what they say of scikit-learn."""

import math
from collections import Counter
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from sklearn.ensemble import BaggingRegressor, RandomForestRegressor
from sklearn.tree import DecisionTreeRegressor

PAGES = Path(__file__).parents[2] / "docs" / "en" / "bagging"
PRICES = np.array([3, 6, 12])
IN_BAG = 1 - 1 / math.e


def joined(values, between=", "):
    return between.join(value if isinstance(value, str) else f"{value:g}" for value in values)


def bootstrap():
    two, ten, hundred = ((1 - 1 / n) ** n for n in (2, 10, 100))
    yield f"{two:g} for 2 rows, {ten:.3f} for 10 and {hundred:.3f} for 100"
    yield f"\\approx {1 - IN_BAG:.3f}$"
    yield f"about {IN_BAG:.0%} of the houses"
    draws = [4, 1, 4, 0, 4, 1]
    yield f"might be {joined(draws)}."
    yield f"| times drawn | {joined(np.bincount(draws, minlength=6), ' | ')} |"
    yield "Rows {}, {} and {} are out of bag".format(*np.setdiff1d(range(6), draws))
    yield f"with chance {math.factorial(6) / 6**6:.3f}"


def bagged_models():
    one, ten, thousand = (0.4 * 100 + 0.6 * 100 / models for models in (1, 10, 1000))
    yield f"a variance of {one:g}, ten have {ten:g}, and a thousand have {thousand:g}"
    samples = np.array([[0, 0, 1], [1, 2, 2], [0, 1, 1]])
    means = PRICES[samples].mean(axis=1)
    for rows, mean in zip(samples, means, strict=True):
        yield f"| {joined(rows)} | {joined(PRICES[rows])} | {mean:g} |"
    yield f"{means.sum():g} / 3 ≈ {means.mean():.2f}"
    yield f"would have given {PRICES[np.unique(samples[0])].mean():g}."


def out_of_bag():
    yield f"about {1 - IN_BAG:.0%} of the houses"
    yield f"about {IN_BAG:.0%} of the samples"
    yield f"about {IN_BAG**5:.0%} of the rows; with 20 models, to about {IN_BAG**20:.2%}"
    said = [[], [], []]
    for rows in ([0, 0, 1], [1, 1, 1], [1, 2, 2]):
        mean = PRICES[rows].mean()
        for row in set(range(3)) - set(rows):
            said[row].append(mean)
        cells = ["–" if row in rows else mean for row in range(3)]
        yield f"| {joined(rows)} | {joined(cells, ' | ')} |"
    yield f"| **mean** | {joined([np.mean(some) if some else 'NaN' for some in said], ' | ')} |"
    squares = [(np.mean(said[row]) - PRICES[row]) ** 2 for row in (0, 2)]
    yield f"({joined(squares, ' + ')}) / 2 = {np.mean(squares):g}"


def random_forest():
    gains = {"area": 90, "age": 40, "rooms": 70, "garden": 10}
    wins = Counter(max(pair, key=gains.get) for pair in combinations(gains, 2))
    yield f"| gain | {joined(gains.values(), ' | ')} |"
    yield f"there are {wins.total()} pairs"
    yield "Area wins in {area} of them, rooms in {rooms} and age in {age}".format(**wins)
    yield f"falls from {0.4 * 100:g} to {0.2 * 120:g}"


@pytest.mark.parametrize("name", ["bootstrap", "bagged_models", "out_of_bag", "random_forest"])
def test_page_has_its_numbers(name):
    expected = list(globals()[name]())
    page = (PAGES / f"{name}.md").read_text(encoding="utf-8")
    assert [text for text in expected if text in page] == expected


@pytest.mark.parametrize(
    "ensemble", [BaggingRegressor(DecisionTreeRegressor()), RandomForestRegressor()]
)
def test_scikit_learn_counts_a_repeated_row_once_and_stores_zero(ensemble):
    X = np.arange(20.0)[:, None]
    ensemble.set_params(n_estimators=1, oob_score=True, random_state=0)
    with pytest.warns(UserWarning, match="OOB"):
        ensemble.fit(X, X.ravel() + 1)
    drawn = np.unique(ensemble.estimators_samples_[0])
    assert ensemble.estimators_[0].tree_.n_node_samples[0] == len(drawn) < len(X)
    assert (ensemble.oob_prediction_[drawn] == 0).all()


def test_scikit_learn_draws_more_columns_when_the_drawn_ones_are_constant():
    X = np.tile([[0, 0, 0], [0, 0, 1]], (30, 1))
    forest = RandomForestRegressor(10, max_features=1, random_state=0).fit(X, X[:, 2])
    assert forest.predict(X[:2]).tolist() == [0, 1]
    assert RandomForestRegressor().max_features == 1.0
