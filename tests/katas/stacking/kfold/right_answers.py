from itertools import pairwise

import numpy as np

from mlkata.authoring import right


@right
def splits_an_array(n_samples, n_folds):
    rows = np.arange(n_samples)
    return [(np.setdiff1d(rows, part), part) for part in np.array_split(rows, n_folds)]


@right
def plain_lists(n_samples, n_folds):
    edges = [i * (n_samples // n_folds) + min(i, n_samples % n_folds) for i in range(n_folds + 1)]
    return [[[*range(a), *range(b, n_samples)], list(range(a, b))] for a, b in pairwise(edges)]


@right
def labels_each_row(n_samples, n_folds):
    labels = np.sort(np.arange(n_samples) % n_folds)
    return tuple((np.where(labels != k)[0], np.where(labels == k)[0]) for k in range(n_folds))


@right
def shares_out_what_is_left(n_samples, n_folds):
    folds, start = [], 0
    for left in range(n_folds, 0, -1):
        valid = range(start, start - (start - n_samples) // left)
        folds.append((np.delete(np.arange(n_samples, dtype=np.uint16), valid), valid))
        start = valid.stop
    return folds


@right
def joins_the_other_parts(n_samples, n_folds):
    parts = np.array_split(np.arange(n_samples, dtype=np.int32), n_folds)
    return [(np.hstack(parts[:k] + parts[k + 1 :]), parts[k]) for k in range(n_folds)]


@right
def from_the_stub_alone(n_samples, n_folds):
    rows = np.arange(n_samples)
    return [(np.setdiff1d(rows, v), v) for v in np.array_split(rows, n_folds)]
