import random

import numpy as np

from mlkata.authoring import right


@right
def choice_and_difference(n_samples, rng):
    in_bag = rng.choice(n_samples, n_samples)
    return in_bag, np.setdiff1d(np.arange(n_samples), in_bag)


@right
def plain_loops(n_samples, rng):
    in_bag = [int(rng.integers(0, n_samples)) for _ in range(n_samples)]
    return [in_bag, [row for row in reversed(range(n_samples)) if row not in in_bag]]


@right
def multinomial_counts(n_samples, rng):
    counts = rng.multinomial(n_samples, np.full(n_samples, 1 / n_samples))
    return np.repeat(np.arange(n_samples), counts), np.where(counts == 0)[0]


@right
def floored_uniform_from_a_child(n_samples, rng):
    in_bag = (rng.spawn(1)[0].random(n_samples) * n_samples).astype(np.uint16)
    return in_bag, np.array([row for row in range(n_samples) if row not in in_bag])


@right
def standard_library_seeded_from_rng(n_samples, rng):
    in_bag = random.Random(int(rng.integers(2**32))).choices(range(n_samples), k=n_samples)
    return tuple(in_bag), tuple(set(range(n_samples)) - set(in_bag))


@right
def from_the_stub_alone(n_samples, rng):
    in_bag = rng.integers(0, n_samples, size=n_samples)
    return in_bag, np.setdiff1d(np.arange(n_samples), in_bag)
