"""Cases for the katas that fit toy models to given samples, and scikit-learn's bagging of them."""

import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.ensemble import BaggingRegressor

from mlkata.authoring import spy

from .. import spies


def by_hand(y, samples, kind="mean", **settings):
    """The one feature is the row's number."""
    y = np.array(y, dtype=float)
    X = np.arange(len(y), dtype=float)[:, None]
    return dict(
        make_model=spy(kind, **settings), X=X, y=y, samples=np.array(samples, dtype=np.int64)
    )


def drawn(rng, n, d, n_models, n_draws=None, kind="smooth", scale=1.0):
    X, y = rng.normal(size=(n, d)), scale * rng.normal(1, size=n)
    samples = rng.integers(n, size=(n_models, n_draws or n))
    return dict(make_model=spy(kind), X=X, y=y, samples=samples)


class Smooth(RegressorMixin, BaseEstimator):
    """It takes no sample_weight, so BaggingRegressor really repeats the rows."""

    def fit(self, X, y):
        self.model_ = spies.factory(spies.Ledger(), **spy("smooth").params)().fit(X, y)
        return self

    def predict(self, X):
        return self.model_.predict(X)


def library_bag(rng, n, d, n_models, **settings):
    """Arguments that hold the samples which BaggingRegressor drew, and the fitted regressor."""
    args = drawn(rng, n, d, n_models)
    bag = BaggingRegressor(Smooth(), n_models, random_state=rng.integers(2**31), **settings)
    bag.fit(args["X"], args["y"])
    return args | dict(samples=np.array(bag.estimators_samples_)), bag
