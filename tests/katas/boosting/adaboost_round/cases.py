import numpy as np
from sklearn.ensemble import AdaBoostClassifier
from sklearn.tree import DecisionTreeClassifier

from mlkata.authoring import Case, cases, situation


def given(y_true, y_pred, weights):
    return dict(y_true=np.array(y_true), y_pred=np.array(y_pred), weights=np.array(weights))


def drawn(rng, n, err=None):
    y_true = rng.choice([-1, 1], size=n)
    wrong = rng.permutation(n) < rng.integers(1, n)
    err = err or rng.uniform(0.05, 0.45)
    weights = rng.uniform(0.1, 1, size=n)
    weights *= np.where(wrong, err / weights[wrong].sum(), (1 - err) / weights[~wrong].sum())
    return given(y_true, np.where(wrong, -y_true, y_true), weights)


def floor(y_true, y_pred, weights):
    """An answer may find err as 1 minus the right rows' weight, which rounds at about 1e-16."""
    return 1e-12 + 1e-14 / weights[y_true != y_pred].sum(), 1e-12


@cases()
def small():
    yield given([1, 1, -1], [1, -1, -1], [0.2, 0.2, 0.6])
    yield given([1, 1, -1, -1], [1, 1, -1, 1], [0.25] * 4)
    yield given([1, -1, 1], [-1, 1, 1], [0.1, 0.3, 0.6])


@cases()
def random(rng):
    for n in (3, 4, 5, 8, 13, 40):
        yield drawn(rng, n)


@cases()
def edges(rng):
    yield given([1, -1], [1, 1], [0.9, 0.1])
    yield given([1, 1, 1], [-1, 1, 1], [0.1, 0.4, 0.5])
    yield given([-1, -1, -1], [-1, -1, 1], [0.3, 0.4, 0.3])
    yield given([1, -1, 1, -1], [1, 1, -1, -1], [0.8, 0.2, 0.0, 0.0])
    yield given([1, 1, -1, 1, -1], [-1, -1, 1, 1, 1], [0.05, 0.1, 0.05, 0.7, 0.1])
    yield drawn(rng, 2)
    yield drawn(rng, 300)


@cases()
def extreme_errors(rng):
    for err in (1e-4, 0.01, 0.499, 0.499999):
        yield drawn(rng, 6, err)


@cases(floor=lambda: 1e-12)
def tiny_error():
    # Powers of two keep every way of finding err exact.
    yield given([1, -1, 1], [-1, -1, 1], [2.0**-40, 0.5, 0.5 - 2.0**-40])


class Recording(DecisionTreeClassifier):
    def fit(self, X, y, sample_weight):
        self.weights_ = sample_weight.copy()
        return super().fit(X, y, sample_weight)


@cases()
def sklearn(rng):
    for n in (10, 30):
        # Alternating labels: no stump is perfect, and every round finds one below 0.5.
        X, y = np.arange(n)[:, None], np.resize([1, -1], n)
        weights = rng.dirichlet(np.full(n, 3))
        booster = AdaBoostClassifier(Recording(max_depth=1), n_estimators=2, random_state=0)
        first, second = booster.fit(X, y, sample_weight=weights).estimators_
        expected = booster.estimator_weights_[0], second.weights_
        yield Case(given(y, first.predict(X), weights), expected=expected)


@situation(
    "Your answer goes wrong only when err is tiny. Do not clip it or add a constant.", read="alpha"
)
def tiny_err(expected):
    return bool(expected[0] > 8)


@situation("Your answer goes wrong only when some weight is 0.", read="reweighting")
def zero_weights(weights):
    return not weights.all()


@situation("Your answer goes wrong only when the rows have different weights.", read="error")
def unequal_weights(weights):
    return bool(np.ptp(weights))


@situation("Your answer is right for one wrong row and goes wrong for several.", read="error")
def several_wrong_rows(y_true, y_pred):
    return bool(np.sum(y_true != y_pred) > 1)
