"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def kfold(n_samples: int, n_folds: int) -> list[tuple[np.ndarray, np.ndarray]]:
    """Cut the row numbers 0 .. n_samples - 1 into folds, without shuffling.

    n_folds: from 2 to n_samples.

    Returns a list with one pair (train_idx, valid_idx) for each fold. Both are
    1-D integer arrays in increasing order.

    The valid parts are runs of neighbouring rows: the first starts at row 0,
    and each starts where the one before ended. Their sizes differ by at most
    one, and the larger ones come first. train_idx holds all the other rows.

    >>> for train_idx, valid_idx in kfold(5, 3):
    ...     print(train_idx, valid_idx)
    [2 3 4] [0 1]
    [0 1 4] [2 3]
    [0 1 2 3] [4]

    Theory: docs/en/stacking/kfold.md
    """
    raise NotImplementedError
