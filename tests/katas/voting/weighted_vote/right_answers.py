import math
from collections import defaultdict

import numpy as np

from mlkata.authoring import right


@right
def dictionary(votes, weights):
    winners = []
    for sample in votes.T:
        totals = defaultdict(float)
        for label, weight in zip(sample, weights, strict=True):
            totals[label] += weight
        winners.append(min(totals, key=lambda label: (-totals[label], label)))
    return winners


@right
def shifted_bincount(votes, weights):
    return np.array([np.bincount(sample + 1000, weights).argmax() - 1000 for sample in votes.T])


@right
def normalised_einsum(votes, weights):
    labels = np.unique(votes)
    shares = np.einsum("m,msc->sc", weights / weights.sum(), votes[:, :, None] == labels)
    return labels[shares.argmax(axis=1)].astype(np.int16)


@right
def exact_sums(votes, weights):
    def winner(sample):
        return max(sorted(sample), key=lambda label: math.fsum(weights[sample == label]))

    return tuple(map(winner, votes.T))


@right
def scatter_add(votes, weights):
    totals = np.zeros((2001, votes.shape[1]))
    for row, weight in zip(votes[::-1], weights[::-1], strict=True):
        totals[row + 1000, np.arange(len(row))] += weight
    return totals.argmax(axis=0) - 1000


@right
def from_the_stub_alone(votes, weights):
    labels = np.unique(votes)
    totals = np.array([weights @ (votes == label) for label in labels])
    return labels[totals.argmax(axis=0)]
