import copy
import math

import numpy as np

from mlkata.authoring import right


@right
def row_by_row(make_model, X, y, samples):
    fitted = [(set(rows), make_model().fit(X[rows], y[rows])) for rows in samples]
    result = []
    for i in range(len(y)):
        said = [model.predict(X[i : i + 1])[0] for seen, model in fitted if i not in seen]
        result.append(math.fsum(said) / len(said) if said else float("nan"))
    return result


@right
def table_with_gaps(make_model, X, y, samples):
    table = np.array([make_model().fit(X[rows], y[rows]).predict(X) for rows in samples])
    np.put_along_axis(table, samples, np.nan, axis=1)
    return np.nanmean(table, axis=0)


@right
def zero_over_zero(make_model, X, y, samples):
    total = count = 0
    for rows in samples:
        out = ~np.isin(np.arange(len(X)), rows)
        total = total + out * make_model().fit(X[rows], y[rows]).predict(X)
        count = count + out
    return total / count


@right
def masked_array(make_model, X, y, samples):
    blank = make_model()
    table = [copy.deepcopy(blank).fit(X[rows], y[rows]).predict(X) for rows in samples]
    seen = (samples[:, :, None] == np.arange(len(X))).any(axis=1)
    return np.ma.array(table, mask=seen).mean(axis=0).filled(np.nan)


@right
def refits_for_every_row(make_model, X, y, samples):
    def predict(i):
        bags = [rows for rows in samples if i not in rows]
        return np.mean([make_model().fit(X[rows], y[rows]).predict(X[[i]]) for rows in bags])

    return tuple(predict(i) for i in range(len(X)))


@right
def predicts_no_rows_too(make_model, X, y, samples):
    said = [[] for _ in y]
    for rows in samples:
        out = [i for i in range(len(y)) if i not in rows]
        for i, value in zip(out, make_model().fit(X[rows], y[rows]).predict(X[out]), strict=True):
            said[i].append(value)
    return np.array([np.mean(values) if values else np.nan for values in said])


@right
def from_the_stub_alone(make_model, X, y, samples):
    total, count = np.zeros(len(y)), np.zeros(len(y))
    for rows in samples:
        model = make_model().fit(X[rows], y[rows])
        unseen = np.setdiff1d(np.arange(len(y)), rows)
        if len(unseen):
            total[unseen] += model.predict(X[unseen])
            count[unseen] += 1
    return np.where(count > 0, total / np.maximum(count, 1), np.nan)
