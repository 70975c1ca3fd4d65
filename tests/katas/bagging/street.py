"""Made-up houses and a jumpy model, for this track's pictures."""

import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin

AREAS = np.linspace(40, 200, 160)[:, None]


def true_price(X):
    return 60 + 1.6 * X[:, 0] + 25 * np.sin(X[:, 0] / 20)


def houses(rng, n):
    X = rng.uniform(40, 200, size=(n, 1))
    return X, true_price(X) + rng.normal(scale=30, size=n)


class NearestHouse(RegressorMixin, BaseEstimator):
    """What a fully grown tree predicts from one feature, at a fraction of the cost."""

    def fit(self, X, y):
        order = np.argsort(np.ravel(X))
        areas, self.prices_ = np.ravel(X)[order], np.asarray(y)[order]
        self.thresholds_ = (areas[:-1] + areas[1:]) / 2
        return self

    def predict(self, X):
        return self.prices_[np.searchsorted(self.thresholds_, np.ravel(X))]
