import math

import numpy as np


class NotAnArrayError(TypeError):
    """Tells this slip from any other crash, where indexing a number would give an IndexError."""


def of_whole_array(formula):
    def f(x):
        if np.isscalar(x):
            raise NotAnArrayError("f takes an array of shape (d,), not a single number")
        return float(formula(x))

    return f


def polynomial(terms):
    """Each term is a coefficient, and then the indices of the entries that it multiplies."""
    return of_whole_array(lambda x: sum(c * math.prod(x[j] for j in at) for c, *at in terms))


def wave(speeds):
    return of_whole_array(lambda x: math.sin(sum(speed * x[j] for j, speed in enumerate(speeds))))


def distance():
    return of_whole_array(lambda x: sum(abs(entry) for entry in x))
