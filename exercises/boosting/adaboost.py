"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def adaboost(
    X: np.ndarray, y: np.ndarray, X_new: np.ndarray, n_rounds: int
) -> tuple[np.ndarray, np.ndarray]:
    """Boost stumps on (X, y), and return their weighted vote on X_new.

    X: the features, shape (n, d) with n >= 2 and d >= 1.
    y: the labels, integers -1 or 1, shape (n,).
    X_new: the rows to classify, shape (m, d) with m >= 1.
    n_rounds: how many stumps to fit; 1 or more.

    Every row starts with the weight 1/n. Each round fits a stump with the
    current weights, then takes its alpha and the next weights as adaboost_round
    defines them. A new row's score is the sum of alpha * (that stump's label
    for the row), and its label is 1 if the score is above 0, else -1. A value
    equal to a threshold goes left. If the first stump gets every row right,
    stop there and give it an alpha of 1.0.

    Returns (labels, alphas): integers of shape (m,), and one alpha for each
    stump in order, right to a relative 1e-9. In the checks, every stump has
    err < 0.5, no stump's split or label depends on a tie, and no score is 0.
    Leave the arguments unchanged. You may use

        from exercises.trees.stump import stump
        from exercises.boosting.adaboost_round import adaboost_round

    >>> X, y = np.arange(1.0, 7.0)[:, None], np.array([1, 1, 1, -1, -1, 1])
    >>> labels, alphas = adaboost(X, y, np.array([[2.0], [4.0], [6.0]]), 3)
    >>> labels.tolist(), np.round(alphas, 4).tolist()
    ([1, -1, 1], [1.6094, 1.3863, 1.4663])

    Theory: docs/en/boosting/adaboost.md
    """
    raise NotImplementedError
