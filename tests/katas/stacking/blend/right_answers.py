import copy

import numpy as np

from mlkata.authoring import edit, right


@right
def fills_tables(make_models, make_meta, X_base, y_base, X_meta, y_meta, X_test):
    train, test = (np.empty((len(X), len(make_models))) for X in (X_meta, X_test))
    for j, make in enumerate(make_models):
        model = make()
        model.fit(X_base, y_base)
        train[:, j], test[:, j] = model.predict(X_meta), model.predict(X_test)
    return list(make_meta().fit(train, y_meta).predict(test))


@right
def predicts_all_rows_at_once(make_models, make_meta, X_base, y_base, X_meta, y_meta, X_test):
    X = np.vstack([X_base, X_meta, X_test])
    Z = np.array([make().fit(X_base, y_base).predict(X) for make in make_models]).T
    meta = make_meta().fit(Z[len(X_base) : -len(X_test)], y_meta)
    return meta.predict(Z)[-len(X_test) :]


@right
def row_by_row(make_models, make_meta, X_base, y_base, X_meta, y_meta, X_test):
    models = [copy.deepcopy(make().fit(X_base[::-1], y_base[::-1])) for make in make_models]

    def opinions(row):
        return [model.predict([row])[0] for model in models]

    meta = make_meta().fit([opinions(row) for row in X_meta], y_meta)
    return tuple(meta.predict([opinions(row)])[0] for row in X_test)


@right
def fits_new_models_for_each_part(make_models, make_meta, X_base, y_base, X_meta, y_meta, X_test):
    def table(X):
        return np.stack([make().fit(X_base, y_base).predict(X) for make in make_models], axis=1)

    return make_meta().fit(table(X_meta), y_meta).predict(table(X_test))


@right
def prints_a_leaky_stack_for_comparison():
    spare = """    seen = np.column_stack([model.predict(X_base) for model in models])
    print(make_meta().fit(seen, y_base).predict(Z_test))
    return meta"""
    return edit({"    return meta": spare})


@right
def from_the_stub_alone(make_models, make_meta, X_base, y_base, X_meta, y_meta, X_test):
    models = [make().fit(X_base, y_base) for make in make_models]
    Z = np.column_stack([m.predict(X_meta) for m in models])
    T = np.column_stack([m.predict(X_test) for m in models])
    return make_meta().fit(Z, y_meta).predict(T)
