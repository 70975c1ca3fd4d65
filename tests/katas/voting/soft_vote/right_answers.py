import math

import numpy as np

from mlkata.authoring import right


@right
def average(probas, weights, classes):
    mean = np.average(probas, axis=0, weights=weights)
    return mean, classes.take(mean.argmax(axis=-1))


@right
def normalised_einsum(probas, weights, classes):
    mean = np.einsum("m,mic->ic", weights / weights.sum(), probas)
    return [mean, classes[mean.argmax(axis=1)].astype(np.int32)]


@right
def rows_rescaled(probas, weights, classes):
    scores = np.tensordot(weights, probas, axes=1)
    return scores / scores.sum(axis=1, keepdims=True), classes[scores.argmax(axis=1)]


@right
def plain_lists(probas, weights, classes):
    means, labels = [], []
    for i in range(probas.shape[1]):
        row = [math.fsum(weights * column) / math.fsum(weights) for column in probas[:, i].T]
        means.append(row)
        labels.append(int(classes[row.index(max(row))]))
    return means, labels


@right
def one_table_at_a_time(probas, weights, classes):
    mean = np.zeros(probas.shape[1:])
    for m in reversed(range(len(weights))):
        mean += probas[m] * (weights[m] / sum(weights))
    return mean, tuple(min(classes[row == row.max()]) for row in mean)


@right
def from_the_stub_alone(probas, weights, classes):
    mean = np.average(probas, axis=0, weights=weights)
    return mean, classes[mean.argmax(axis=1)]
