import math
from itertools import combinations_with_replacement

import numpy as np
from scipy import stats

from mlkata.authoring import Case, cases, generator

from ..chance import RARE, binomial_bounds


def given(n_samples, rng, **more):
    return dict(n_samples=n_samples, rng=generator(rng.integers(2**31)), **more)


def left_out_bounds(n, times):
    """McDiarmid's inequality: changing one draw changes the number left out by at most 1."""
    mean, margin = times * n * (1 - 1 / n) ** n, math.sqrt(times * n * -math.log(RARE) / 2)
    return mean - margin, mean + margin


@cases(compare=False)
def samples(rng):
    for n in (2, 3, 4, 4, 5, 5, 6, 7, 8, 10, 37, 64):
        yield given(n, rng)


@cases(via="one_row", compare=False)
def one_row(rng):
    yield dict(rng=generator(rng.integers(2**31)))


@cases(compare=False)
def large(rng):
    yield Case(given(1461, rng), facts=dict(left_out=left_out_bounds(1461, 1)))


@cases(compare=False)
def seeds(rng):
    chosen = rng.choice(2**31, size=4, replace=False)
    for seed in (*chosen, *chosen):
        yield dict(n_samples=24, rng=generator(seed))


@cases(via="many", compare=False)
def few_rows(rng):
    """With few rows every possible sample can be counted."""
    for n, times in ((2, 150), (3, 300)):
        bags = np.array(list(combinations_with_replacement(range(n), n)))
        counts = [np.bincount(bag, minlength=n) for bag in bags]
        chances = stats.multinomial.pmf(counts, n, np.full(n, 1 / n))
        facts = dict(bags=bags, count=binomial_bounds(times, chances))
        yield Case(given(n, rng, times=times), facts=facts)


@cases(via="many", compare=False)
def many_rows(rng):
    """A mild bias shows far sooner in many rows than in few."""
    n, times, near = 120, 300, 3
    balanced = stats.binom.pmf(n // 2 + np.arange(-near, near + 1), n, 0.5).sum()
    facts = dict(
        row=binomial_bounds(times * n, 1 / n),
        eighth=binomial_bounds(times * n, 1 / 8),
        left_out=left_out_bounds(n, times),
        near=near,
        balanced=binomial_bounds(times, balanced),
    )
    yield Case(given(n, rng, times=times), facts=facts)
