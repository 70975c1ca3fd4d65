from functools import reduce

import numpy as np

from exercises.stacking.out_of_fold import out_of_fold
from exercises.stacking.stacked_model import stacked_model
from mlkata.authoring import right


@right
def recurses(layers, make_meta, X, y, folds, X_new):
    if len(layers) == 1:
        return stacked_model(layers[0], make_meta, X, y, folds, X_new)
    Z = np.array([out_of_fold(make, X, y, folds) for make in layers[0]]).T
    Z_new = np.array([make().fit(X, y).predict(X_new) for make in layers[0]]).T
    return recurses(layers[1:], make_meta, Z, y, folds, Z_new)


@right
def plain_loops(layers, make_meta, X, y, folds, X_new):
    for layer in layers:
        old, new = np.zeros((len(X), len(layer))), np.zeros((len(X_new), len(layer)))
        for j, make in enumerate(layer):
            for train, valid in folds:
                old[valid, j] = make().fit(X[train], y[train]).predict(X)[valid]
            new[:, j] = make().fit(X, y).predict(X_new)
        X, X_new = old, new
    return list(make_meta().fit(X, y).predict(X_new))


@right
def fits_first_and_predicts_later(layers, make_meta, X, y, folds, X_new):
    fitted = []
    for layer in layers:
        fitted.append([make().fit(X, y) for make in layer])
        X = np.stack([out_of_fold(make, X, y, folds) for make in layer], axis=1)
    for models in [*fitted, [make_meta().fit(X, y)]]:
        X_new = np.stack([model.predict(X_new) for model in models], axis=1)
    return X_new[:, 0]


@right
def upper_layers_as_the_meta_model(layers, make_meta, X, y, folds, X_new):
    class Rest:
        def fit(self, Z, y):
            self.Z = Z
            return self

        def predict(self, Z_new):
            return upper_layers_as_the_meta_model(layers[1:], make_meta, self.Z, y, folds, Z_new)

    return stacked_model(layers[0], Rest if layers[1:] else make_meta, X, y, folds, X_new)


@right
def new_rows_as_one_more_fold(layers, make_meta, X, y, folds, X_new):
    n, padded = len(X), np.r_[y, np.zeros(len(X_new))]
    more = [*folds, (np.arange(n), np.arange(n, len(padded)))]

    def climb(Z, layer):
        return np.transpose([out_of_fold(make, Z, padded, more) for make in layer])

    top = reduce(climb, layers, np.vstack([X, X_new]))
    return make_meta().fit(top[:n], y).predict(top[n:])


@right
def from_the_stub_alone(layers, make_meta, X, y, folds, X_new):
    for layer in layers:
        Z = np.column_stack([out_of_fold(make, X, y, folds) for make in layer])
        X_new = np.column_stack([make().fit(X, y).predict(X_new) for make in layer])
        X = Z
    return make_meta().fit(X, y).predict(X_new)
