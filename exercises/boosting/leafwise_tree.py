"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def leafwise_tree(
    bins: np.ndarray,
    g: np.ndarray,
    h: np.ndarray,
    bins_new: np.ndarray,
    n_leaves: int,
    min_leaf: int,
    l2: float,
) -> np.ndarray:
    """Grow one tree, best leaf first, and return its values for bins_new.

    bins, g, h, min_leaf, l2: the training rows and the settings, exactly as for
        histogram_split. bins has shape (n, d).
    bins_new: the binned rows to predict, shape (m, d) with m >= 1.
    n_leaves: the most leaves that the tree may have; 1 or more.

    Start with one leaf that holds every training row. Among all leaves, split
    the one whose best split, as histogram_split defines it for the leaf's own
    rows, has the highest gain. Repeat until there are n_leaves leaves or no
    leaf has a split with a gain above 0. A new row goes left where its bin is
    <= the threshold. It gets the value of the leaf that it reaches, which is
    -G / (H + l2) over that leaf's training rows, even if the root never splits.

    Returns shape (m,), right to a relative 1e-9. In the checks, no result
    depends on a tie between leaves or between splits. Leave the arguments
    unchanged. You may use

        from exercises.boosting.histogram_split import histogram_split

    >>> bins, g = np.array([[0], [1], [2], [3]]), np.array([7., 5., -3., -9.])
    >>> leafwise_tree(bins, g, np.ones(4), bins, 3, 1, 0.0).tolist()
    [-6.0, -6.0, 3.0, 9.0]

    Theory: docs/en/boosting/leafwise_tree.md
    """
    raise NotImplementedError
