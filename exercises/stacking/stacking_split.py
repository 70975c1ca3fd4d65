"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def stacking_split(
    n_samples: int, test_size: float, meta_size: float, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Split the row numbers 0 .. n_samples - 1 at random into three parts.

    test_size: the share of all rows that goes to the test part, rounded up.
    meta_size: the share of the remaining rows that goes to the meta part,
        rounded up. The base part gets the rest. No part will be empty.
    rng: the only source of randomness. Draw from it, so that equal seeds give
        equal splits and a second call with one generator gives a new split.

    Returns (base_idx, meta_idx, test_idx), three 1-D integer arrays that hold
    each row number exactly once between them. Every split of these sizes must
    be equally likely. The order within a part is free.

    >>> parts = stacking_split(10, 0.25, 0.5, np.random.default_rng(0))
    >>> [len(part) for part in parts]
    [3, 4, 3]

    Theory: docs/en/stacking/stacking_split.md
    """
    raise NotImplementedError
