import math
import random

import numpy as np

from mlkata.authoring import edit, right

SHUFFLE = "rng.permutation(n_samples)"


@right
def two_choices(n_samples, test_size, meta_size, rng):
    test = rng.choice(n_samples, int(np.ceil(test_size * n_samples)), replace=False)
    rest = np.setdiff1d(np.arange(n_samples), test)
    meta = rng.choice(rest, int(np.ceil(meta_size * len(rest))), replace=False)
    return np.setdiff1d(rest, meta), np.sort(meta), test.astype(np.uint32)


@right
def draws_from_a_hat(n_samples, test_size, meta_size, rng):
    hat, test, meta = list(range(n_samples)), [], []
    for part, share in ((test, test_size), (meta, meta_size)):
        for _ in range(math.ceil(share * len(hat))):
            part.append(hat.pop(rng.integers(len(hat))))
    return [hat, meta, test]


@right
def shuffles_the_labels(n_samples, test_size, meta_size, rng):
    n_test = int(-(-test_size * n_samples // 1))
    n_meta = int(-(-meta_size * (n_samples - n_test) // 1))
    labels = np.repeat([0, 1, 2], [n_samples - n_test - n_meta, n_meta, n_test])
    rng.shuffle(labels)
    return tuple(np.flatnonzero(labels == part) for part in range(3))


@right
def standard_library_seeded_from_rng(n_samples, test_size, meta_size, rng):
    rows = random.Random(int(rng.integers(2**32))).sample(range(n_samples), n_samples)
    n_rest = n_samples - math.ceil(test_size * n_samples)
    n_base = n_rest - math.ceil(meta_size * n_rest)
    return tuple(rows[:n_base]), tuple(rows[n_base:n_rest]), tuple(rows[n_rest:])


@right
def sorts_random_keys():
    return edit({SHUFFLE: "np.argsort(rng.random(n_samples))"})


@right
def spawns_a_child():
    return edit({SHUFFLE: "rng.spawn(1)[0].permutation(n_samples)"})


@right
def from_the_stub_alone(n_samples, test_size, meta_size, rng):
    order = rng.permutation(n_samples)
    n_test = math.ceil(test_size * n_samples)
    n_meta = math.ceil(meta_size * (n_samples - n_test))
    return order[n_test + n_meta :], order[n_test : n_test + n_meta], order[:n_test]
