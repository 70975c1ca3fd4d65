"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def bootstrap(n_samples: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Draw a bootstrap sample of the row numbers 0 .. n_samples - 1.

    n_samples: the number of rows, at least 1.
    rng: the only source of randomness. Draw from it, so that equal seeds give
        equal samples and a second call with one generator gives a new sample.

    Returns (in_bag, out_of_bag), two 1-D integer arrays in any order. in_bag
    holds n_samples independent draws, with replacement, in each of which every
    row is equally likely. out_of_bag holds each row that was never drawn, once.
    It may be empty, and only then may it have any type.

    >>> in_bag, out_of_bag = bootstrap(5, np.random.default_rng(0))
    >>> len(in_bag), len(set(in_bag)) + len(out_of_bag)
    (5, 5)

    Theory: docs/en/bagging/bootstrap.md
    """
    raise NotImplementedError
