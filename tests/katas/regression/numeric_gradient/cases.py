from collections import Counter

import numpy as np

from mlkata.authoring import Case, Make, cases, situation

from ..inputs import given
from . import driver


def polynomial(*terms):
    def written(coefficient, *indices):
        powers = [f"x[{j}]" + (f"**{n}" if n > 1 else "") for j, n in Counter(indices).items()]
        return "*".join([f"{coefficient:g}", *powers]).removeprefix("1*")

    formula = " + ".join(written(*term) for term in terms).replace("+ -", "- ")
    return Make("polynomial", f"lambda x: {formula}", {"terms": list(terms)})


def wave(speeds):
    speeds = speeds.round(2).tolist()
    return Make("wave", f"lambda x: np.sin(x @ {speeds})", {"speeds": speeds})


def drawn(rng, d, h):
    return dict(f=wave(rng.uniform(0.5, 2, size=d)), x=rng.normal(size=d), h=h)


def floor(f, x, h):
    """Rounding in f's values, which the division by a small h magnifies."""
    if f.builder == "polynomial":
        terms = [(abs(c), *indices) for c, *indices in f.params["terms"]]
        return 1e-13 * driver.polynomial(terms)(np.abs(x) + h) / h
    return 1e-13 * (1 + np.abs(x).sum()) / h


@cases()
def cubics():
    """The central difference of x**3 is too high by h**2, which shows the step that was used."""
    cube, mixed = polynomial((1, 0, 0, 0)), polynomial((1, 0, 0, 0), (5, 0, 1))
    yield Case(given(f=cube, x=[2], h=0.5), facts={"exact": [12.0]})
    yield Case(given(f=cube, x=[-3], h=2.0), facts={"exact": [27.0]})
    yield Case(given(f=mixed, x=[2, 1], h=0.25), facts={"exact": [17.0, 10.0]})


@cases()
def random(rng):
    for d in (2, 2, 3, 3, 5, 8):
        yield drawn(rng, d, round(rng.uniform(0.05, 0.4), 2))


@cases()
def edges(rng):
    yield given(f=polynomial((1, 0, 1)), x=[3, 5], h=1.0)
    yield given(f=polynomial((1, 0, 0), (3, 1)), x=[0, 0], h=0.5)
    yield given(f=polynomial((2, 0, 1, 1), (1, 2)), x=[4, 4, 4], h=0.5)
    yield given(f=polynomial((7,), (2, 1)), x=[1, -2, 3], h=0.25)
    yield given(f=Make("distance", "lambda x: sum(abs(x))", {}), x=[0, 0.25, -2], h=0.5)
    yield drawn(rng, 1, 0.1)
    yield drawn(rng, 20, 0.01)


@cases()
def magnitudes(rng):
    bowl = polynomial((1, 0, 0, 0), (2, 0, 1, 1))
    for scale in (1e-10, 1e-4, 1e5):
        yield dict(f=bowl, x=rng.uniform(1, 3, size=2) * scale, h=scale / 4)


@cases(floor=lambda: 1e-8)  # a step of 1e-5 leaves an error of up to h**2 * 2**3 / 6
def known_derivatives(rng):
    for d in (1, 3):
        args = drawn(rng, d, 1e-5)
        speeds = np.array(args["f"].params["speeds"])
        yield Case(args, expected=speeds * np.cos(speeds @ args["x"]))


@cases()
def quadratic(rng):
    x, f = rng.normal(size=2), polynomial((3, 0, 0), (-2, 0, 1), (4, 1), (1,))
    yield Case(dict(f=f, x=x, h=0.75), expected=np.array([6 * x[0] - 2 * x[1], 4 - 2 * x[0]]))


@situation("Your answer goes wrong only when x has a single entry.", read="one-at-a-time")
def one_entry(x):
    return len(x) == 1


@situation("Your answer is right for one entry and goes wrong for several.", read="one-at-a-time")
def several_entries(x):
    return len(x) > 1


@situation("Your answer goes wrong only when h is tiny. Use h as given.", read="the-step")
def tiny_step(h):
    return h < 1e-9


@situation(
    "Your answer goes wrong only when x has equal entries. Pick an entry by its place.",
    read="one-at-a-time",
)
def equal_entries(x):
    return len(set(x)) < len(x)
