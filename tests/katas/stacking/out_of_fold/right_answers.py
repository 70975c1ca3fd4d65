import copy

import numpy as np

from mlkata.authoring import edit, right


@right
def joins_and_sorts_back(make_model, X, y, folds):
    parts = [make_model().fit(X[train], y[train]).predict(X[valid]) for train, valid in folds]
    return np.concatenate(parts)[np.argsort(np.concatenate([valid for _, valid in folds]))]


@right
def masks_predictions_for_all_rows(make_model, X, y, folds):
    rows = np.arange(len(y))
    return sum(
        np.isin(rows, valid) * make_model().fit(X[np.sort(train)], y[np.sort(train)]).predict(X)
        for train, valid in folds
    )


@right
def a_model_for_each_row(make_model, X, y, folds):
    training = {int(row): list(train) for train, valid in folds for row in valid}
    return [
        float(make_model().fit(X[training[i]], y[training[i]]).predict(X[i : i + 1])[0])
        for i in range(len(X))
    ]


@right
def copies_a_template(make_model, X, y, folds):
    template, result = make_model(), np.full_like(y, np.nan)
    for train, valid in reversed(folds):
        model = copy.deepcopy(template)
        model.fit(X.take(train, axis=0), y.take(train))
        np.put(result, valid, model.predict(X[valid]))
    return result


@right
def prints_the_training_error():
    spare = "print(np.mean((make_model().fit(X, y).predict(X) - y) ** 2))"
    return edit({"return predictions": f"{spare}\n    return predictions"})


@right
def from_the_stub_alone(make_model, X, y, folds):
    out = np.zeros(len(y))
    for train, valid in folds:
        out[valid] = make_model().fit(X[train], y[train]).predict(X[valid])
    return out
