"""Every computed number on the voting pages, computed again without the solutions."""

import math
import sys
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

PAGES = Path(__file__).parents[2] / "docs" / "en" / "voting"


def cells(*values):
    return "".join(f" {value:g} |" for value in values)


def winners(votes, weights):
    return [np.bincount(column, weights).argmax() for column in np.transpose(votes)]


def fails(n_models, error):
    return stats.binom.sf(n_models // 2, n_models, error)


def majority_vote():
    votes = [[2, 1, 2], [2, 0, 1], [0, 2, 1], [2, 2, 2]]
    yield from (f"| model {m} |{cells(*row)}" for m, row in enumerate(votes, start=1))
    yield f"| **winner** |{cells(*winners(votes, None))}"
    yield f"the mean is {np.mean([0, 2, 2]):.2f}"


def majority_error():
    chances = stats.binom.pmf(range(4), 3, 0.2)
    for k, chance in enumerate(chances):
        yield f"|{cells(k, math.comb(3, k), chance / math.comb(3, k), chance)}"
    yield f"{chances[2]:g} + {chances[3]:g} = {fails(3, 0.2):g}"
    for error in (0.3, 0.6):
        yield f"{error}$ fail with chance {fails(11, error):.3f}"
    correlated = 0.3 * fails(11, 0.5 + 0.5 * 0.3) + 0.7 * fails(11, 0.5 * 0.3)
    yield f"now fails with chance {correlated:.3f}"
    for largest, name in ((np.iinfo(np.int64).max, "NumPy integer"), (sys.float_info.max, "float")):
        first = next(n for n in range(200) if math.factorial(n) > largest)
        yield f"{first}! no longer fits in a {name}"
    yield f"$0.1^{{501}}$ is too small for a float and becomes {0.1**501:g}."


def weighted_vote():
    weights, votes = (
        np.array([4, 2.5, 1.5, 1]),
        np.array([[2, 0, 2], [1, 1, 0], [1, 1, 0], [0, 1, 1]]),
    )
    yield from (f"| model {m + 1} |{cells(weights[m], *votes[m])}" for m in range(4))
    yield f"| **winner** | |{cells(*winners(votes, weights))}"
    yield "by {1:g} to {0:g}".format(*np.bincount(votes[:, 1], weights))
    yield f"label 2 has a total of {np.bincount(votes[:, 0], weights)[2]:g}"
    yield f"0.1 earns a weight of {math.log(0.9 / 0.1):.2f}"
    yield f"0.4 earns {math.log(0.6 / 0.4):.2f}"


def soft_vote():
    weights, probas = np.array([2, 1, 1]), np.array([[0.6, 0.4], [0.6, 0.4], [0.1, 0.9]])
    yield from (f"| model {m + 1} |{cells(weights[m], *probas[m])}" for m in range(3))
    yield f"| weighted sum |{cells(weights.sum(), *weights @ probas)}"
    yield f"| **mean** | |{cells(*np.average(probas, axis=0, weights=weights))}"
    yield "a weight of {:g} to {:g}".format(*np.bincount(probas.argmax(axis=1), weights))


def diversity():
    y, predictions = np.array([2, 4]), np.array([[1, 6], [5, 8]])
    rows = {"model 1": predictions[0], "model 2": predictions[1], "ensemble": predictions.mean(0)}
    errors = {name: np.mean((row - y) ** 2) for name, row in rows.items()}
    yield from (f"| {name} |{cells(*row, errors[name])}" for name, row in rows.items())
    alone, spread = np.mean((predictions - y) ** 2), predictions.var(axis=0).mean()
    yield f"The mean error is {alone:g}"
    yield f"{alone:g} − {spread:g} = {errors['ensemble']:g}"


@pytest.mark.parametrize(
    "numbers", [majority_vote, majority_error, weighted_vote, soft_vote, diversity]
)
def test_page_has_its_numbers(numbers):
    page = (PAGES / f"{numbers.__name__}.md").read_text(encoding="utf-8")
    for text in numbers():
        assert text in page
