"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def diversity(predictions: np.ndarray, y: np.ndarray) -> tuple[float, float, float]:
    """Measure what is gained by averaging the predictions of several models.

    predictions: shape (n_models, n_samples), both at least 1. Row m holds model
        m's predictions. The ensemble predicts the mean of each column.
    y: the true values, shape (n_samples,).

    Returns (ensemble_error, mean_error, spread), three numbers:
    ensemble_error: the mean squared error (MSE) of the ensemble.
    mean_error: the mean of the single models' MSEs.
    spread: the squared distance from a model's prediction to the ensemble's,
        averaged over all models and all samples.

    Each must be right to a relative 1e-9, give or take the rounding error of
    squaring the predictions, so any correct formula will do. Leave the
    arguments unchanged. You may use

        from exercises.regression.mse import mse

    >>> diversity(np.array([[1.0, 6.0], [5.0, 8.0]]), np.array([2.0, 4.0]))
    (5.0, 7.5, 2.5)

    Theory: docs/en/voting/diversity.md
    """
    raise NotImplementedError
