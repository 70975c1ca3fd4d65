import copy
import math

import numpy as np

from mlkata.authoring import right


@right
def running_total(make_model, X, y, samples, X_new):
    total = np.zeros(len(X_new))
    for m in range(samples.shape[0]):
        model = make_model()
        model.fit(X[samples[m]], y[samples[m]])
        total += model.predict(X_new) / len(samples)
    return total


@right
def all_samples_at_once(make_model, X, y, samples, X_new):
    pairs = zip(X[samples], y.take(samples), strict=True)
    return np.column_stack([make_model().fit(*pair).predict(X_new) for pair in pairs]).mean(axis=1)


@right
def rows_repeated_by_count(make_model, X, y, samples, X_new):
    mean = 0
    for seen, rows in enumerate(samples, start=1):
        counts = np.bincount(rows, minlength=len(y))
        model = make_model().fit(X.repeat(counts, axis=0), y.repeat(counts))
        mean = mean + (model.predict(X_new) - mean) / seen
    return mean


@right
def plain_lists(make_model, X, y, samples, X_new):
    models = [make_model().fit([X[i] for i in rows], [y[i] for i in rows]) for rows in samples]
    return [math.fsum(model.predict([row])[0] for model in models) / len(models) for row in X_new]


@right
def copies_and_a_spare_fit(make_model, X, y, samples, X_new):
    make_model().fit(X, y)
    blank = make_model()
    models = [copy.deepcopy(blank).fit(X[rows], y[rows]) for rows in samples[::-1]]
    return tuple(sum(model.predict(X_new) for model in models) / len(models))


@right
def from_the_stub_alone(make_model, X, y, samples, X_new):
    predictions = [make_model().fit(X[rows], y[rows]).predict(X_new) for rows in samples]
    return np.mean(predictions, axis=0)
