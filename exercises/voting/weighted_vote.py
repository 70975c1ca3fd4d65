"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def weighted_vote(votes: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Return, for each sample, the label with the most weight behind it.

    votes: integer labels from -1000 to 1000, shape (n_models, n_samples), both
        at least 1. Row m holds model m's vote on every sample.
    weights: shape (n_models,). Model m's vote counts weights[m]. None is
        negative, at least one is positive, and they need not add up to 1.

    Returns integer labels, shape (n_samples,). The largest total wins, however
    narrowly. If totals are exactly equal, the smallest of those labels wins.
    Leave the arguments unchanged.

    >>> votes = np.array([[4, 7], [2, 5], [2, 7]])
    >>> weighted_vote(votes, np.array([3.0, 1.0, 1.5])).tolist()
    [4, 7]

    Theory: docs/en/voting/weighted_vote.md
    """
    raise NotImplementedError
