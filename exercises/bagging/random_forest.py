"""Use only numpy and the standard library. Leave the arguments unchanged."""

import numpy as np


def random_forest(
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    n_trees: int,
    max_depth: int,
    min_leaf: int,
    max_features: int,
    rng: np.random.Generator,
) -> np.ndarray:
    """Grow a random forest, and return its mean prediction for each new row.

    X, y, X_new: shapes (n, d), (n,) and (n_new, d), every size at least 1.
    n_trees: 1 or more. Each tree is grown on a bootstrap sample of its own: n
        rows drawn with replacement. A row drawn twice counts as two rows.
    max_depth: the most splits on the way from the root to a leaf; 0 or more.
    min_leaf: the fewest rows of the sample that a leaf may hold; 1 or more.
    max_features: from 1 to d. Every node draws this many different columns
        afresh from all d, each equally likely, and takes the best split among
        them as best_split defines it, breaking ties in any way. If none of them
        has an allowed split with a gain above 0, the node is a leaf.
    rng: the only source of randomness. Draw from it in any order.

    A value equal to a threshold goes left. A leaf predicts the mean target of
    its rows. Returns the mean over the trees, shape (n_new,), right to a
    relative 1e-9 for the draws made. On noisy data its root mean squared gap to
    scikit-learn's forest must be below 0.5 * y.std(), which any right answer
    meets. Leave the arrays unchanged. RegressionTree does not draw columns at
    each node, so you will need to adapt its code. You may use

        from exercises.trees.best_split import best_split
        from exercises.trees.regression_tree import RegressionTree
        from exercises.bagging.bootstrap import bootstrap
        from exercises.bagging.bagged_models import bagged_models

    >>> X, y = np.array([[1.0], [3.0]] * 20), np.array([10.0, 50.0] * 20)
    >>> X_new, rng = np.array([[2.0], [2.5]]), np.random.default_rng(0)
    >>> random_forest(X, y, X_new, 4, 2, 1, 1, rng).tolist()
    [10.0, 50.0]

    Theory: docs/en/bagging/random_forest.md
    """
    raise NotImplementedError
