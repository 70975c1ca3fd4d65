"""Scripted models, which let scikit-learn's voting ensembles judge a given table of votes."""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.ensemble import VotingClassifier


class Scripted(ClassifierMixin, BaseEstimator):
    """Answers with its own slice of X, which is laid out as (sample, model, ...)."""

    def __init__(self, column=0):
        self.column = column

    def fit(self, X, y):
        self.classes_ = np.unique(y)
        return self

    def predict(self, X):
        return X[:, self.column]

    predict_proba = predict


def scripted_ensemble(n_models, labels, **settings):
    models = [(f"model{m}", Scripted(m)) for m in range(n_models)]
    return VotingClassifier(models, **settings).fit(np.zeros((len(labels), 1)), labels)


def library_vote(votes, weights=None):
    labels = np.unique(votes)
    ensemble = scripted_ensemble(len(votes), labels, weights=weights)
    return ensemble.predict(np.searchsorted(labels, votes).T)


def noisy_votes(rng, truth, error_rates, n_classes):
    """Independent models, each of which picks another class at its own rate."""
    shape = len(error_rates), len(truth)
    wrong = rng.random(shape) < np.array(error_rates)[:, None]
    return (truth + wrong * rng.integers(1, n_classes, size=shape)) % n_classes
