import statistics
from collections import Counter

import numpy as np

from mlkata.authoring import right


@right
def counter(votes):
    tallies = [Counter(sample) for sample in votes.T]
    return [min(tally, key=lambda label: (-tally[label], label)) for tally in tallies]


@right
def shifted_bincount(votes):
    return np.apply_along_axis(lambda sample: np.bincount(sample + 1000).argmax(), 0, votes) - 1000


@right
def one_hot(votes):
    labels = np.unique(votes)
    return labels[(votes[:, :, None] == labels).sum(axis=0).argmax(axis=1)].astype(np.int16)


@right
def multimode(votes):
    return tuple(min(statistics.multimode(sample)) for sample in votes.T.tolist())


@right
def plain_loops_over_every_label(votes):
    winners = np.zeros(votes.shape[1], dtype=int)
    for sample in range(votes.shape[1]):
        column, best = votes[:, sample].tolist(), 0
        for label in range(-1000, 1001):
            if column.count(label) > best:
                winners[sample], best = label, column.count(label)
    return winners


@right
def from_the_stub_alone(votes):
    winners = []
    for column in votes.T:
        labels, counts = np.unique(column, return_counts=True)
        winners.append(labels[np.argmax(counts)])
    return np.array(winners)
