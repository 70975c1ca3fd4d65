"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def gd_step(
    w: np.ndarray, b: float, grad_w: np.ndarray, grad_b: float, lr: float
) -> tuple[np.ndarray, float]:
    """Take one step of gradient descent from (w, b).

    w, grad_w: the weights and their gradient, both of shape (d,) with d >= 1.
    b, grad_b: the bias and its gradient, both single numbers.
    lr: the learning rate, lr >= 0. Each parameter moves downhill by lr times
        its own gradient.

    Returns (new_w, new_b), right to a relative 1e-9. Leave the arguments
    unchanged: the caller still needs the old w.

    >>> w, grad_w = np.array([1.0, 2.0]), np.array([4.0, -2.0])
    >>> new_w, new_b = gd_step(w, 3.0, grad_w, 2.0, 0.5)
    >>> new_w.tolist(), float(new_b)
    ([-1.0, 3.0], 2.0)

    Theory: docs/en/regression/gd_step.md
    """
    raise NotImplementedError
