import numpy as np
from sklearn.ensemble import AdaBoostClassifier

from mlkata.authoring import Case, cases, situation

from ...split_ties import MARGIN, TooCloseError, clear_stump, without_ties


def require_clear_rounds(X, y, X_new, n_rounds):
    weights, scores = np.full(len(y), 1 / len(y)), np.zeros(len(X_new))
    for _ in range(n_rounds):
        split, labels = clear_stump(X, y, weights)
        wrong = np.where(split.left, *labels) != y
        if not wrong.any():
            return
        err, column = weights[wrong].sum(), X[:, split.feature]
        threshold = (column[split.left].max() + column[~split.left].min()) / 2
        scores += np.log(1 / err - 1) * np.where(X_new[:, split.feature] <= threshold, *labels)
        weights = weights / np.where(wrong, err, 1 - err) / 2
    if np.abs(scores).min() < MARGIN:
        raise TooCloseError


def given(columns, y, new_columns, n_rounds):
    X, X_new = (np.array(table, dtype=float).T for table in (columns, new_columns))
    require_clear_rounds(X, np.array(y), X_new, n_rounds)
    return dict(X=X, y=np.array(y), X_new=X_new, n_rounds=n_rounds)


@without_ties
def drawn(rng, n, d, n_rounds, m=10, levels=None, scale=1.0):
    """On whole-number features, new rows come in halves and so land on thresholds."""
    if levels:
        X, X_new = rng.integers(levels, size=(n, d)), rng.integers(2 * levels, size=(m, d)) / 2
    else:
        X, X_new = rng.normal(size=(n, d)), rng.normal(size=(m, d))
    y = np.where((X - X.mean()).sum(axis=1) / X.std() + rng.normal(size=n) > 0, 1, -1)
    if any(abs(np.diff(y[np.argsort(column)])).sum() <= 2 for column in X.T):
        raise TooCloseError  # perfect stumps have a group of their own
    return given(X.T * scale, y, X_new.T * scale, n_rounds)


def floor():
    return 0, 1e-12


@cases()
def small():
    for n_rounds in (1, 2, 3):
        yield given([[1, 2, 3, 4, 5, 6]], [1, 1, 1, -1, -1, 1], [[2, 4, 6]], n_rounds)
    yield given([[1, 2, 3, 4, 5, 6]], [-1, -1, -1, 1, 1, -1], [[3.5, 5.5]], 3)


@cases()
def random(rng):
    for n, d, n_rounds in ((9, 1, 2), (12, 2, 3), (15, 3, 4), (20, 2, 6)):
        yield drawn(rng, n, d, n_rounds)


@cases()
def close_votes():
    """A fixed stream, with many new rows on which the alphas decide the vote."""
    rng = np.random.default_rng(2)
    yield drawn(rng, 16, 2, 7, m=60, levels=6)
    yield drawn(rng, 16, 3, 5, m=60, levels=6)


@cases()
def perfect_stump():
    yield given([[1, 3]], [1, -1], [[0, 2, 4]], 1)
    yield given([[1, 2, 4]], [-1, -1, 1], [[0, 5]], 3)
    yield given([[1, 2, 3], [5, 1, 8]], [1, -1, 1], [[1, 1], [0, 9]], 2)


@cases()
def extremes(rng):
    yield drawn(rng, 12, 2, 3, m=1)
    yield drawn(rng, 12, 2, 2, m=12, scale=1e-9)
    yield drawn(rng, 14, 1, 20, levels=7, scale=1024)


@cases()
def sklearn(rng):
    # scikit-learn keeps X as float32, which holds whole numbers and halves exactly.
    for n, d, n_rounds in ((20, 2, 4), (36, 3, 8)):
        args = drawn(rng, n, d, n_rounds, m=20, levels=10)
        model = AdaBoostClassifier(n_estimators=n_rounds, random_state=0).fit(args["X"], args["y"])
        yield Case(args, expected=(model.predict(args["X_new"]), model.estimator_weights_))


@situation("Your answer goes wrong only when the first stump gets every row right.", read="perfect")
def perfect(expected):
    return expected[1].tolist() == [1.0]


@situation("Your answer is right for one round and goes wrong for several.", read="loop")
def several_rounds(expected):
    return len(expected[1]) > 1


@situation("Your answer is right for one feature and goes wrong for several.", read="vote")
def several_columns(X):
    return X.shape[1] > 1
