"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def adaboost_round(
    y_true: np.ndarray, y_pred: np.ndarray, weights: np.ndarray
) -> tuple[float, np.ndarray]:
    """Return a model's say in the vote, and the row weights for the next round.

    y_true: the true labels, integers -1 or 1, shape (n,) with n >= 2.
    y_pred: the model's labels, integers -1 or 1, shape (n,).
    weights: the row weights, shape (n,). None is negative, and they sum to 1.

    err is the total weight of the rows that the model gets wrong, and always
    0 < err < 0.5. The model's say is alpha = ln((1 - err) / err). Multiply the
    weights of the wrong rows by exp(alpha), then rescale all weights so that
    they sum to 1 again.

    Returns (alpha, new_weights): one number, and shape (n,). Both are right to
    a relative 1e-9, give or take the rounding error of adding up the weights.
    That holds for a tiny err too. Leave the arguments unchanged.

    >>> y_true, y_pred = np.array([1, 1, -1]), np.array([1, -1, -1])
    >>> alpha, new = adaboost_round(y_true, y_pred, np.array([0.2, 0.2, 0.6]))
    >>> round(float(alpha), 4), np.round(new, 4).tolist()
    (1.3863, [0.125, 0.5, 0.375])

    Theory: docs/en/boosting/adaboost_round.md
    """
    raise NotImplementedError
