"""Bounds for the random katas' counts."""

import numpy as np
from scipy import stats

# The chance that a right answer breaks one side of one bound. A kata has under 200 bounds, so a
# right answer fails less than once in 10**9 runs.
RARE = 1e-12


def binomial_bounds(times, chance):
    return np.array([stats.binom.ppf(RARE, times, chance), stats.binom.isf(RARE, times, chance)])
