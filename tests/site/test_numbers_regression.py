"""Every computed number on the regression pages, computed again without the solutions."""

from pathlib import Path

import numpy as np
import pytest

PAGES = Path(__file__).parents[2] / "docs" / "en" / "regression"
ROOMS, PRICES = np.array([1.0, 2, 3, 4]), np.array([4.0, 4, 6, 10])
DESIGN = np.c_[ROOMS, np.ones(4)]
GUESS, ZEROS = np.array([1.0, 2]), np.zeros(2)
BEST = np.linalg.lstsq(DESIGN, PRICES, rcond=None)[0]


def errors(line):
    return DESIGN @ line - PRICES


def loss(line):
    return np.mean(errors(line) ** 2)


def gradient(line, rows=slice(None)):
    return 2 * np.mean(DESIGN[rows] * errors(line)[rows, None], axis=0)


def descent(lr, steps):
    lines = [ZEROS]
    for _ in range(steps):
        lines.append(lines[-1] - lr * gradient(lines[-1]))
    return lines


def row(*cells):
    return "| " + " | ".join(c if isinstance(c, str) else f"{c:g}" for c in cells) + " |"


def listed(numbers, form="g"):
    return ", ".join(format(number, form) for number in numbers)


def three_decimals(*numbers):
    """Rounds a half up, as a reader would, whichever side of it the float falls on."""
    return [f"{number + 1e-9:.3f}" for number in numbers]


def predict():
    for rooms, decades in ((1, 0), (3, 2), (4, 5)):
        terms = f"{2 * rooms} - {0.5 * decades:g} + 1"
        yield row(rooms, decades, terms, 2 * rooms - 0.5 * decades + 1)


def mse():
    e = errors(GUESS)
    yield from map(row, ROOMS, PRICES, DESIGN @ GUESS, e, e**2)
    yield f"add up to {e @ e:g}, so the MSE is {loss(GUESS):g}"
    yield f"the RMSE is {loss(GUESS) ** 0.5:.2f}"
    yield f"causes {e[-1] ** 2 / (e @ e):.0%}"
    yield f"that gives {e.mean() ** 2:g}"


def gradient_page():
    e = errors(GUESS)
    yield from map(row, ROOMS, e, e * ROOMS)
    yield row("sum", e.sum(), e @ ROOMS)
    yield "slopes of {:g} for the weight and {:g} for the bias".format(*gradient(GUESS))


def numeric_gradient():
    yield f"a loss of {loss(GUESS):g}"
    for name, nudge in zip(("weight", "bias"), 0.5 * np.eye(2), strict=True):
        above, below = loss(GUESS + nudge), loss(GUESS - nudge)
        yield row(name, above, below, above - below)
    yield f"would be {(loss(np.array([1.5, 2])) - loss(GUESS)) / 0.5:g}"
    for h in (0.5, 0.05):
        yield f"{((2 + h) ** 3 - (2 - h) ** 3) / (2 * h):g} with $h = {h}$"


def gd_step():
    slopes = gradient(GUESS)
    yield f"loss of {loss(GUESS):g}, and slopes of {slopes[0]:g} for the weight and {slopes[1]:g}"
    for old, slope in zip(GUESS, slopes, strict=True):
        yield rf"{old:g} - 0.05 \cdot ({slope:g}) = {old - 0.05 * slope:g}"
    for lr in (0.01, 0.05, 0.1, 0.2):
        line = GUESS - lr * slopes
        yield row(lr, *line, f"{loss(line):.2f}")


def gradient_descent():
    lines = descent(0.05, 800)
    norms = np.linalg.norm([gradient(line) for line in lines], axis=1)
    for steps in range(np.argmax(norms < 0.5) + 1):
        yield row(steps, *three_decimals(*lines[steps], loss(lines[steps]), norms[steps]))
    yield f"takes {np.argmax(norms < 1e-6)} steps"
    yield f"limit is about {2 / np.linalg.eigvalsh(DESIGN.T @ DESIGN / 2).max():.2f}"
    yield f"$w = {BEST[0]:g}$, $b = {BEST[1]:g}$, with a loss of {loss(BEST):g}"


def standardize():
    mean, deviation = ROOMS.mean(), ROOMS.std()
    yield f"{mean:g} rooms, a variance of {ROOMS.var():g} and a deviation of {deviation:.3f}"
    for rooms in (*ROOMS, 6):
        yield row(rooms, rooms - mean, f"{(rooms - mean) / deviation:.2f}")
    yield f"a deviation of {np.std([0.1] * 3):.1e}"
    scaled = np.c_[(ROOMS - mean) / deviation, np.ones(4)]
    least, most = np.linalg.eigvalsh(scaled.T @ scaled / 2)
    assert least == pytest.approx(most)
    yield rf"$\eta = {1 / most:g}$ reaches the best line in a single step"


def normal_equation():
    yield f"add up to {ROOMS.sum():g} and their squares to {ROOMS @ ROOMS:g}"
    yield f"add up to {PRICES.sum():g}, and rooms times price to {ROOMS @ PRICES:g}"
    equations = DESIGN.T @ np.c_[DESIGN, PRICES]
    for equation in equations:
        yield "{:g}w + {:g}b &= {:g}".format(*equation)
    yield "${1:g}b = {2:g}$".format(*(3 * equations[1] - equations[0]))
    yield "$w = {:g}$, $b = {:g}$".format(*BEST)
    yield f"errors are {listed(errors(BEST))}"


def ridge():
    centred = ROOMS - ROOMS.mean()
    squares, products = centred @ centred, centred @ PRICES
    yield f"add up to {squares:g}, and rooms times price to {products:g}"
    yield rf"\frac{{{products:g}}}{{{squares:g} + \lambda}}"
    for lam in (0, 5, 15):
        line = np.linalg.solve(DESIGN.T @ DESIGN + np.diag([lam, 0]), DESIGN.T @ PRICES)
        yield row(lam, *line, f"{loss(line):.2f}")


def minibatch():
    line = ZEROS
    for rows in ([2, 0, 3], [1]):
        slopes = gradient(line, rows)
        before = listed(ROOMS[rows]), listed(errors(line)[rows]), listed(slopes, ".2f")
        line = line - 0.03 * slopes
        yield row(*before, *(f"{value:.4g}" for value in line))
    yield f"all four houses is {loss(line):.2f}"
    yield f"left it at {loss(descent(0.03, 1)[-1]):.2f}"


def linear_regression():
    lines = descent(0.01, 1000)
    yield f"best line says {BEST @ [5, 1]:g}."
    for epochs in (0, 1, 10, 1000):
        yield row(epochs, *three_decimals(*lines[epochs], lines[epochs] @ [5, 1]))


@pytest.mark.parametrize(
    "texts",
    [
        predict,
        mse,
        gradient_page,
        numeric_gradient,
        gd_step,
        gradient_descent,
        standardize,
        normal_equation,
        ridge,
        minibatch,
        linear_regression,
    ],
)
def test_page_states_the_computed_numbers(texts):
    page = (PAGES / f"{texts.__name__.removesuffix('_page')}.md").read_text(encoding="utf-8")
    assert [text for text in texts() if text not in page] == []


def test_the_experiment_ends_in_rounding_error():
    from sklearn.datasets import make_regression
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import train_test_split

    data = make_regression(n_samples=100_000, n_features=10, random_state=0)
    X, X_test, y, y_test = train_test_split(*data, test_size=0.2, random_state=0)
    design, line = np.c_[X, np.ones(len(X))], np.zeros(11)
    gram, moments = design.T @ design / len(X), design.T @ y / len(X)
    for _ in range(2000):
        line -= 0.01 * 2 * (gram @ line - moments)
    for predictions in (
        X_test @ line[:-1] + line[-1],
        LinearRegression().fit(X, y).predict(X_test),
    ):
        assert np.mean((predictions - y_test) ** 2) < 1e-20
    assert "below $10^{-20}$" in (PAGES / "linear_regression.md").read_text(encoding="utf-8")
