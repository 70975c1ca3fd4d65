from mlkata.authoring import caught, edit, mistake

COLUMN = "out_of_fold(make, X, y, folds)"
Z = f"np.column_stack([{COLUMN} for make in make_models])"
Z_NEW = "np.column_stack([model.predict(X_new) for model in models])"
REFIT = "make().fit(X, y)"
RESULT = "meta.predict(Z_new)"
FOLD_MODELS = "[make().fit(X[t], y[t]).predict({rows}) for t, _ in folds]"
LEAK = "The meta model was trained on predictions for rows that the base models had seen."
ALL_ROWS = "For the new rows, fit each base model once more, on all of X."


def both(form):
    return edit({Z: form.format(Z=Z, X="X"), Z_NEW: form.format(Z=Z_NEW, X="X_new")})


def leak(advice):
    return mistake(LEAK, advice=advice, read="the-leak", id="leak")


@leak("Models that were fitted on all of X predict X. Use out-of-fold predictions.")
def in_sample_columns():
    return edit({COLUMN: f"{REFIT}.predict(X)"})


@leak("You average all the folds' models, and most of them have seen the row.")
def averages_fold_models_on_training_rows():
    return edit({COLUMN: f"np.mean({FOLD_MODELS.format(rows='X')}, axis=0)"})


@caught("leak")
def fits_each_fold_on_its_valid_rows():
    return edit({COLUMN: "out_of_fold(make, X, y, [(v, v) for _, v in folds])"})


@caught("model_reused")
def one_model_for_every_fit():
    shared = "make_models = [lambda model=make(): model for make in make_models]"
    return edit({"    Z = ": f"    {shared}\n    Z = "})


@mistake("The last fold's models predict the new rows.", advice=ALL_ROWS, read="the-refit")
def no_refit():
    return edit({REFIT: "make().fit(X[folds[-1][0]], y[folds[-1][0]])"})


@mistake(
    "The first fold's models predict the new rows.",
    advice=ALL_ROWS,
    read="the-refit",
    id="no_refit",
)
def first_fold_models():
    return edit({REFIT: "make().fit(X[folds[0][0]], y[folds[0][0]])"})


@mistake("You average the folds' models on the new rows.", advice=ALL_ROWS, read="the-refit")
def averages_fold_models():
    column = f"np.mean({FOLD_MODELS.format(rows='X_new')}, axis=0)"
    return edit({"model.predict(X_new) for model in models": f"{column} for make in make_models"})


@mistake(
    "Your out-of-fold predictions are in the order of the folds, so they meet the wrong targets.",
    read="stacking/out_of_fold#row-order",
)
def fold_order():
    return edit({Z: f"{Z}[np.concatenate([valid for _, valid in folds])]"})


@mistake(
    "You fit on all rows outside valid_idx, not on train_idx.",
    read="stacking/out_of_fold#the-folds",
)
def fits_on_the_complement():
    others = "[(np.delete(np.arange(len(y)), v), v) for _, v in folds]"
    return edit({COLUMN: f"out_of_fold(make, X, y, {others})"})


@mistake(
    "You have train_idx and valid_idx the wrong way round.", read="stacking/out_of_fold#the-folds"
)
def pair_swapped():
    return edit({COLUMN: "out_of_fold(make, X, y, [(v, t) for t, v in folds])"})


@mistake("Your meta model learns from the last fold only.", read="two-tables")
def meta_on_last_fold():
    return edit({"fit(Z, y)": "fit(Z[folds[-1][1]], y[folds[-1][1]])"})


@mistake("You average the base models. The meta model should combine them.", read="two-tables")
def averages_base_models():
    return edit({RESULT: "Z_new.mean(axis=1)"})


@mistake("You average the base models' columns into one. Keep one for each.", read="two-tables")
def averages_columns():
    return both("{Z}.mean(axis=1, keepdims=True)")


@mistake("Your meta model sees the original features, not predictions.", read="two-tables")
def meta_on_features():
    return both("{X}")


@mistake("Your meta model sees the original features too.", read="two-tables")
def features_passed_through():
    return both("np.hstack([{X}, {Z}])")


@mistake(
    "Your meta model sees the original features too.",
    read="two-tables",
    id="features_passed_through",
)
def features_passed_through_last():
    return both("np.hstack([{Z}, {X}])")


@mistake("Your columns are in the reverse order of make_models.", read="two-tables")
def columns_reversed():
    return both("{Z}[:, ::-1]")


@mistake("Your two tables have their columns in different orders.", read="two-tables")
def column_order_differs():
    return edit({Z_NEW: f"{Z_NEW}[:, ::-1]"})


@mistake("You reshape the predictions, which mixes up rows and models.", read="two-tables")
def reshapes():
    return both("{Z}.T.reshape(len({X}), -1)")


@mistake("Only the last base model reaches the meta model.", read="two-tables")
def last_model_only():
    return both("{Z}[:, -1:]")


@mistake("Every column for the new rows comes from the last base model.", read="the-refit")
def last_model_for_new_rows():
    return edit({"model.predict(X_new)": "models[-1].predict(X_new)"})


@mistake("You return predictions for the rows of X, not for X_new.", read="the-refit")
def predicts_training_rows():
    return edit({RESULT: "meta.predict(Z)"})


@mistake(
    "You give X_new straight to the meta model.",
    advice="It has learnt to read the base models' predictions, not features.",
    read="the-refit",
)
def new_rows_skip_base_models():
    return edit({RESULT: "meta.predict(X_new)"})


@mistake("Your table has a row for each model. It needs a column for each.", read="two-tables")
def models_as_rows():
    return both("{Z}.T")


@caught("new_rows_column")
def refit_after_the_loop():
    return edit({"    return meta": "    Z_new[:, :-1] = 0\n    return meta"})


@caught("training_column")
def each_model_overwrites_every_column():
    return edit({"    meta =": "    Z[:] = Z[:, -1:]\n    meta ="})


@caught("table_shape")
def a_spare_column_of_ones():
    return both("np.c_[{Z}, np.ones(len({X}))]")
