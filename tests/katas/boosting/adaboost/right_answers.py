import math
from itertools import islice, pairwise

import numpy as np

from exercises.boosting.adaboost_round import adaboost_round
from exercises.trees.stump import stump
from mlkata.authoring import right


def labels_of(model, X):
    feature, threshold, left, right = model
    return np.array([right if row[feature] > threshold else left for row in X])


@right
def trains_then_votes(X, y, X_new, n_rounds):
    weights, team = np.ones(len(y)) / len(y), []
    while len(team) < n_rounds:
        model = stump(X, y, weights)
        if np.array_equal(labels_of(model, X), y):
            team.append((1, model))
            break
        alpha, weights = adaboost_round(y, labels_of(model, X), weights)
        team.append((alpha, model))
    scores = sum(alpha * labels_of(model, X_new) for alpha, model in team)
    return [1 if score >= 0 else -1 for score in scores], [alpha for alpha, _ in team]


@right
def weights_from_the_exponential_loss(X, y, X_new, n_rounds):
    rows, n = np.vstack([X, X_new]), len(y)
    scores, alphas = np.zeros(len(rows)), []
    for _ in range(n_rounds):
        weights = np.exp(-y * scores[:n] / 2)
        votes = labels_of(stump(X, y, weights), rows)
        err = np.average(votes[:n] != y, weights=weights)
        alphas.append(math.log(1 / err - 1) if err else 1.0)
        scores += alphas[-1] * votes
        if not err:
            break
    return np.sign(scores[n:]).astype(np.int8), tuple(alphas)


def rounds(X, y, weights):
    while True:
        model = stump(X, y, weights)
        if not (labels_of(model, X) - y).any():
            yield 1.0, model
            return
        alpha, weights = adaboost_round(y, labels_of(model, X), weights)
        yield alpha, model


@right
def generator_and_matrix(X, y, X_new, n_rounds):
    alphas, models = zip(*islice(rounds(X, y, np.full(len(y), 1 / len(y))), n_rounds), strict=True)
    votes = np.array([labels_of(model, X_new) for model in models])
    return 2 * (np.einsum("m,mi->i", alphas, votes) > 0) - 1, np.array(alphas)


@right
def two_tallies(X, y, X_new, n_rounds):
    tallies, alphas = np.zeros((2, len(X_new))), []
    for alpha, model in islice(rounds(X, y, np.ones(len(y)) / len(y)), n_rounds):
        tallies[(labels_of(model, X_new) + 1) // 2, range(len(X_new))] += alpha
        alphas.append(alpha)
    return [np.array([-1, 1])[tallies.argmax(axis=0)], alphas]


def own_stump(X, y, weights):
    found = []
    for j, column in enumerate(X.T):
        for low, high in pairwise(np.unique(column)):
            sides = column <= low, column > low
            sums = [weights[side] @ y[side] for side in sides]
            score = sum(s**2 / weights[side].sum() for s, side in zip(sums, sides, strict=True))
            found.append((score, j, (low + high) / 2, *(1 if s > 0 else -1 for s in sums)))
    return max(found)[1:]


@right
def imports_nothing(X, y, X_new, n_rounds):
    weights, scores, alphas = np.ones(len(y)), 0, []
    for _ in range(n_rounds):
        model = own_stump(X, y, weights)
        wrong = labels_of(model, X) != y
        if wrong.sum() == 0:
            return labels_of(model, X_new), [1.0]
        odds = weights[~wrong].sum() / weights[wrong].sum()
        weights[wrong] *= odds
        alphas.append(np.log(odds))
        scores = scores + alphas[-1] * labels_of(model, X_new)
    return np.where(scores < 0, -1, 1), alphas


@right
def from_the_stub_alone(X, y, X_new, n_rounds):
    weights = np.full(len(y), 1 / len(y))
    scores = np.zeros(len(X_new))
    alphas = []
    for _ in range(n_rounds):
        feature, threshold, left, right = stump(X, y, weights)
        pred = np.where(X[:, feature] <= threshold, left, right)
        new = np.where(X_new[:, feature] <= threshold, left, right)
        if np.all(pred == y):
            return new, np.array([1.0])
        alpha, weights = adaboost_round(y, pred, weights)
        scores += alpha * new
        alphas.append(alpha)
    return np.where(scores > 0, 1, -1), np.array(alphas)
