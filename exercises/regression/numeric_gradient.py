"""Use only numpy and the standard library. Leave the arguments unchanged."""

from collections.abc import Callable

import numpy as np


def numeric_gradient(f: Callable[[np.ndarray], float], x: np.ndarray, h: float) -> np.ndarray:
    """Estimate the gradient of f at x by central differences.

    f: any function that takes an array of shape (d,) and returns one number.
    x: the point, shape (d,) with d >= 1.
    h: the step, h > 0. Use it as given, however large or small.

    Entry j is the slope of the straight line through f's values at two points:
    x with entry j raised by h, and x with entry j lowered by h. The other
    entries stay as they are in x.

    Returns the d slopes, shape (d,), right to a relative 1e-9 apart from the
    rounding in f's own values. Leave x unchanged.

    >>> def f(x):
    ...     return x[0] ** 3 + 5 * x[1]
    >>> numeric_gradient(f, np.array([2.0, 1.0]), 0.5).tolist()
    [12.25, 5.0]

    Theory: docs/en/regression/numeric_gradient.md
    """
    raise NotImplementedError
