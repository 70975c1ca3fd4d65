"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def majority_vote(votes: np.ndarray) -> np.ndarray:
    """Return, for each sample, the label that the most models voted for.

    votes: integer labels from -1000 to 1000, shape (n_models, n_samples), both
        at least 1. Row m holds model m's vote on every sample.

    Returns integer labels, shape (n_samples,). The winner needs the most votes,
    not more than half. A tie goes to the smallest of the tied labels. Leave
    votes unchanged.

    >>> majority_vote(np.array([[1, 7], [2, 5], [2, -3]])).tolist()
    [2, -3]

    Theory: docs/en/voting/majority_vote.md
    """
    raise NotImplementedError
