import copy

import numpy as np

from exercises.stacking.out_of_fold import out_of_fold
from mlkata.authoring import edit, right


@right
def folds_outermost(make_models, make_meta, X, y, folds, X_new):
    table = np.zeros((len(X), len(make_models)))
    for train, valid in folds:
        for j, make in enumerate(make_models):
            table[valid, j] = make().fit(X[train], y[train]).predict(X[valid])
    new = np.array([make().fit(X, y).predict(X_new) for make in make_models]).T
    return make_meta().fit(table, y).predict(new).tolist()


@right
def reorders_the_targets(make_models, make_meta, X, y, folds, X_new):
    def table(train, rows):
        return np.stack([make().fit(X[train], y[train]).predict(rows) for make in make_models], 1)

    blocks = np.vstack([table(train, X[valid]) for train, valid in folds])
    targets = np.concatenate([y[valid] for _, valid in folds])
    return make_meta().fit(blocks, targets).predict(table(slice(None), X_new))


@right
def new_rows_as_one_more_fold(make_models, make_meta, X, y, folds, X_new):
    n, rows = len(X), np.vstack([X, X_new])
    more = [*folds, (np.arange(n), np.arange(n, len(rows)))]
    padded = np.r_[y, np.zeros(len(X_new))]
    Z = np.transpose([out_of_fold(make, rows, padded, more) for make in make_models])
    return make_meta().fit(Z[:n], y).predict(Z[n:])


@right
def copies_templates(make_models, make_meta, X, y, folds, X_new):
    old, new = [], []
    for template in [make() for make in make_models]:
        old.append(out_of_fold(lambda model=template: copy.copy(model), X, y, folds))
        new.append(template.fit(X, y).predict(X_new))
    meta = make_meta().fit(list(zip(*old, strict=True)), y)
    return tuple(meta.predict([row])[0] for row in zip(*new, strict=True))


@right
def prints_in_sample_predictions():
    return edit({"    return meta": "    print([m.predict(X) for m in models])\n    return meta"})


@right
def from_the_stub_alone(make_models, make_meta, X, y, folds, X_new):
    Z = np.column_stack([out_of_fold(make, X, y, folds) for make in make_models])
    Z_new = np.column_stack([make().fit(X, y).predict(X_new) for make in make_models])
    return make_meta().fit(Z, y).predict(Z_new)
