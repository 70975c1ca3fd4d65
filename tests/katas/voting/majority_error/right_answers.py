import math
from fractions import Fraction

import numpy as np

from mlkata.authoring import right


@right
def one_model_at_a_time(n_models, error):
    chances = np.ones(1)
    for _ in range(n_models):
        chances = np.convolve(chances, [1 - error, error])
    return chances[(n_models + 1) // 2 :].sum()


@right
def complement(n_models, error):
    few = range(math.ceil(n_models / 2))
    return 1 - math.fsum(
        math.comb(n_models, k) * error**k * (1 - error) ** (n_models - k) for k in few
    )


@right
def complement_by_logarithms(n_models, error):
    if error in (0, 1):
        return int(error)
    total = 1.0
    for k in range(n_models // 2 + 1):
        ways = math.lgamma(n_models + 1) - math.lgamma(k + 1) - math.lgamma(n_models - k + 1)
        total -= math.exp(ways + k * math.log(error) + (n_models - k) * math.log1p(-error))
    return total


@right
def whole_numbers(n_models, error):
    bad, whole = error.as_integer_ratio()
    counts = range(n_models // 2 + 1, n_models + 1)
    total = sum(math.comb(n_models, k) * bad**k * (whole - bad) ** (n_models - k) for k in counts)
    return Fraction(total, whole**n_models)


@right
def factorials(n_models, error):
    f, total = math.factorial, 0
    for k in range(n_models + 1):
        if k > n_models / 2:
            ways = f(n_models) / (f(k) * f(n_models - k))
            total += pow(error, k) * pow(1 - error, n_models - k) * ways
    return total


@right
def running_product(n_models, error):
    right = np.arange(n_models // 2 + 1)
    ways = np.cumprod(np.r_[1, (n_models - right[:-1]) / right[1:]])
    return np.array(ways @ ((1 - error) ** right * error ** (n_models - right)))


@right
def from_the_stub_alone(n_models, error):
    return sum(
        math.comb(n_models, k) * error**k * (1 - error) ** (n_models - k)
        for k in range(n_models // 2 + 1, n_models + 1)
    )
