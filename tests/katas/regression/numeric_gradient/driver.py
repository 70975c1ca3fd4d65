import math


def polynomial(terms):
    """Each term is a coefficient, and then the indices of the entries that it multiplies."""
    return lambda x: float(sum(c * math.prod(x[j] for j in indices) for c, *indices in terms))


def wave(speeds):
    return lambda x: math.sin(sum(speed * x[j] for j, speed in enumerate(speeds)))


def distance():
    return lambda x: float(sum(abs(entry) for entry in x))
