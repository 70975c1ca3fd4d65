"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def soft_vote(
    probas: np.ndarray, weights: np.ndarray, classes: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Average the models' probabilities, and pick the likeliest class.

    probas: shape (n_models, n_samples, n_classes), each at least 1.
        probas[m, i, c] is model m's probability that sample i has the label
        classes[c]. Each probas[m, i] adds up to 1, and may hold zeros.
    weights: shape (n_models,). None is negative, at least one is positive, and
        they need not add up to 1.
    classes: the integer labels in increasing order, shape (n_classes,).

    Returns (mean_proba, labels). mean_proba is the weighted mean over the
    models, shape (n_samples, n_classes), right to a relative 1e-9. labels holds
    each sample's label with the largest mean, shape (n_samples,). If means are
    exactly equal, the smallest of those labels wins. Leave the arguments
    unchanged.

    >>> probas = np.array([[[0.0, 1.0]], [[0.625, 0.375]]])
    >>> mean_proba, labels = soft_vote(probas, np.array([1.0, 3.0]),
    ...                                np.array([4, 7]))
    >>> mean_proba.tolist(), labels.tolist()
    ([[0.46875, 0.53125]], [7])

    Theory: docs/en/voting/soft_vote.md
    """
    raise NotImplementedError
