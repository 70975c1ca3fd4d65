import math
from fractions import Fraction

import numpy as np
from scipy import stats
from sklearn.model_selection import train_test_split

from mlkata.authoring import Case, cases, generator, situation

# The chance that a fair split breaks one bound. There are about 20,000 bounds, each with two
# sides, so a right answer fails less than once in 10**9 runs.
RARE_PAIR, RARE = 1e-15, 1e-13


def given(n_samples, test_size, meta_size, seed):
    return dict(n_samples=n_samples, test_size=test_size, meta_size=meta_size, rng=generator(seed))


def seed_from(rng):
    return rng.integers(2**31)


def library_sizes(n_samples, test_size, meta_size):
    rest, test = train_test_split(np.arange(n_samples), test_size=test_size)
    base, meta = train_test_split(rest, test_size=meta_size)
    return len(base), len(meta), len(test)


def rounds_alike(share, n):
    """Whether floats, decimals and exact binary fractions all round this share up alike."""
    ways = {math.ceil(exact * n) for exact in (share, Fraction(share), Fraction(str(share)))}
    return len(ways | {n - math.floor((1 - share) * n)}) == 1


def fair_settings(rng, largest):
    while True:
        n = int(rng.integers(5, largest))
        test_size, meta_size = (rng.integers(5, 90, size=2) / 100).tolist()
        rest = n - math.ceil(test_size * n)
        has_base = math.ceil(meta_size * rest) < rest
        if has_base and rounds_alike(test_size, n) and rounds_alike(meta_size, rest):
            return n, test_size, meta_size


@cases(via="sizes")
def random_sizes(rng):
    for largest in (12, 12, 20, 30, 50, 100, 200, 400):
        settings = fair_settings(rng, largest)
        yield Case(given(*settings, seed_from(rng)), expected=library_sizes(*settings))


@cases(via="sizes")
def edge_sizes():
    whole_products = [(4, 0.25, 0.25), (8, 0.25, 0.5), (12, 0.25, 0.5), (12, 0.5, 0.5)]
    just_over_whole = [(10, 0.2001, 0.5), (12, 0.25, 0.3334), (1000, 0.0010001, 0.25)]
    extremes = [(3, 0.01, 0.01), (40, 0.949, 0.5), (41, 0.01, 0.97), (10, 0.25, 0.5), (7, 0.3, 0.3)]
    for settings in whole_products + just_over_whole + extremes:
        yield Case(given(*settings, 0), expected=library_sizes(*settings))


@cases(compare=False)
def partitions(rng):
    for settings in (
        (3, 0.3, 0.5),
        (4, 0.25, 0.25),
        (6, 0.3, 0.5),
        (8, 0.25, 0.5),
        (10, 0.25, 0.5),
    ):
        yield given(*settings, seed_from(rng))
    for settings in (fair_settings(rng, 30), fair_settings(rng, 300), (1461, 0.2, 0.5)):
        yield given(*settings, seed_from(rng))


@cases(compare=False)
def seeds(rng):
    chosen = rng.choice(2**31, size=4, replace=False)
    for seed in (*chosen, *chosen):
        yield given(24, 0.25, 0.5, seed)


def bounds(distribution, rare=RARE):
    return float(distribution.ppf(rare)), float(distribution.isf(rare))


def summed_bounds(pmf, times):
    total = np.ones(1)
    for _ in range(times):
        total = np.convolve(total, pmf)
    low, high = np.argmax(total.cumsum() > RARE), np.argmax(total[::-1].cumsum() > RARE)
    return float(low), float(len(total) - 1 - high)


@cases(via="more_if_lopsided", compare=False)
def few_rows(rng):
    """Three rows have six splits, so each can be counted."""
    runs = dict(times=150, _at_most=1200)
    counts = {str(times): bounds(stats.binom(times, 1 / 6)) for times in runs.values()}
    facts = dict(sizes=(1, 1, 1), splits=6, counts=counts)
    yield Case(given(3, 0.25, 0.25, seed_from(rng)) | runs, facts=facts)


@cases(via="many", compare=False)
def many_rows(rng):
    """A mild bias shows far sooner in many rows than in few."""
    n, times = 200, 280
    sizes = library_sizes(n, 0.25, 0.5)
    together = sum(size * (size - 1) for size in sizes) / (n * (n - 1))
    eighths = [stats.hypergeom(n, size, n // 8).pmf(np.arange(n // 8 + 1)) for size in sizes]
    facts = dict(
        sizes=sizes,
        row=np.array([bounds(stats.binom(times, size / n)) for size in sizes]),
        eighth=np.array([summed_bounds(pmf, times) for pmf in eighths]),
        pair=bounds(stats.binom(times, together), RARE_PAIR),
    )
    yield Case(given(n, 0.25, 0.5, seed_from(rng)) | dict(times=times), facts=facts)


@situation("Your sizes go wrong only when a share is a whole number of rows.", read="the-sizes")
def whole_products(n_samples, test_size, meta_size):
    rest = n_samples - math.ceil(test_size * n_samples)
    return (test_size * n_samples) % 1 == 0 or (meta_size * rest) % 1 == 0
