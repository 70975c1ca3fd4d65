from mlkata.authoring import caught, edit, mistake

FIT = "fit(X_base, y_base)"
FIT_BOTH = "fit(np.vstack([X_base, X_meta]), np.r_[y_base, y_meta])"
Z_META = "np.column_stack([model.predict(X_meta) for model in models])"
Z_TEST = "np.column_stack([model.predict(X_test) for model in models])"
RESULT = "meta.predict(Z_test)"
LEAK = "The meta model was trained on predictions for rows that the base models had seen."
ONLY_BASE = "The base models are fitted once, on the base part."


def both(form):
    return edit(
        {Z_META: form.format(Z=Z_META, X="X_meta"), Z_TEST: form.format(Z=Z_TEST, X="X_test")}
    )


def leak(advice):
    return mistake(LEAK, advice=advice, read="the-leak", id="leak")


@leak("You fit it on the base part. The meta part is kept back for this.")
def meta_on_base_part():
    return edit({"predict(X_meta)": "predict(X_base)", "(Z_meta, y_meta)": "(Z_meta, y_base)"})


@leak("You fit the base models on the meta part too. They get only the base part.")
def base_models_on_both_parts():
    return edit({FIT: FIT_BOTH})


@leak("You fit the base models on the meta part. They get only the base part.")
def base_models_on_meta_part():
    return edit({FIT: "fit(X_meta, y_meta)"})


@leak("You fit it on the base part too. It gets only the meta part.")
def meta_on_both_parts():
    rows = "predict(np.vstack([X_base, X_meta]))"
    return edit({"predict(X_meta)": rows, "(Z_meta, y_meta)": "(Z_meta, np.r_[y_base, y_meta])"})


@caught("leak")
def leak_behind_arithmetic():
    return edit({FIT: FIT_BOTH, RESULT: f"({RESULT} + Z_test.mean(axis=1)) / 2"})


@mistake(
    "You fit the base models again, on both parts, before they predict the test rows.",
    advice=ONLY_BASE,
    read="the-test-rows",
)
def refits_base_models():
    return edit({"model.predict(X_test)": f"model.{FIT_BOTH}.predict(X_test)"})


@mistake(
    "You fit the base models again, on the meta part, before they predict the test rows.",
    advice=ONLY_BASE,
    read="the-test-rows",
    id="refits_base_models",
)
def refits_on_meta_part():
    return edit({"model.predict(X_test)": "model.fit(X_meta, y_meta).predict(X_test)"})


@mistake("You have the base part and the meta part the wrong way round.", read="the-leak")
def parts_swapped():
    swap = "X_base, y_base, X_meta, y_meta = X_meta, y_meta, X_base, y_base"
    return edit({"    models = [": f"    {swap}\n    models = ["})


@mistake("You fit the meta model to y_base, the targets of other rows.", read="the-columns")
def meta_learns_base_targets():
    return edit({"(Z_meta, y_meta)": "(Z_meta, y_base)"})


@mistake("You average the base models. The meta model should combine them.", read="the-columns")
def averages_base_models():
    return edit({RESULT: "Z_test.mean(axis=1)"})


@mistake("You average the base models' columns into one. Keep one for each.", read="the-columns")
def averages_columns():
    return both("{Z}.mean(axis=1, keepdims=True)")


@mistake("Your meta model sees the original features, not predictions.", read="the-columns")
def meta_on_features():
    return both("{X}")


@mistake("Your meta model sees the original features too.", read="the-columns")
def features_passed_through():
    return both("np.hstack([{X}, {Z}])")


@mistake(
    "Your meta model sees the original features too.",
    read="the-columns",
    id="features_passed_through",
)
def features_passed_through_last():
    return both("np.hstack([{Z}, {X}])")


@mistake("Your columns are in the reverse order of make_models.", read="the-columns")
def columns_reversed():
    return both("{Z}[:, ::-1]")


@mistake("The test columns are not in the order of the meta columns.", read="the-test-rows")
def column_order_differs():
    return edit({Z_TEST: f"{Z_TEST}[:, ::-1]"})


@mistake(
    "You reshape the predictions, which mixes up rows and models.",
    advice="Each model's predictions must become one column.",
    read="the-columns",
)
def reshapes():
    return both("{Z}.T.reshape(len({X}), -1)")


@mistake("Your table has a row for each model. It needs a column for each.", read="the-columns")
def models_as_rows():
    return both("{Z}.T")


@mistake("Only the last base model reaches the meta model.", read="the-columns")
def last_model_only():
    return both("{Z}[:, -1:]")


@mistake("Only the first base model reaches the meta model.", read="the-columns")
def first_model_only():
    return both("{Z}[:, :1]")


@mistake("Every column comes from the last base model.", read="the-columns")
def last_model_everywhere():
    return edit({"[make_model().": "[make_models[-1]()."})


@mistake("Every test column comes from the last base model.", read="the-test-rows")
def last_model_for_test_rows():
    return edit({"model.predict(X_test)": "models[-1].predict(X_test)"})


@mistake("You return predictions for the meta rows, not the test rows.", read="the-test-rows")
def predicts_meta_rows():
    return edit({RESULT: "meta.predict(Z_meta)"})


@mistake(
    "You give X_test straight to the meta model.",
    advice="It has learnt to read the base models' predictions, not features.",
    read="the-test-rows",
)
def test_rows_skip_base_models():
    return edit({RESULT: "meta.predict(X_test)"})


@caught("changed_argument")
def empties_the_list():
    return edit({"    Z_meta =": "    make_models.clear()\n    Z_meta ="})


@mistake("Every column comes from the first base model.", read="the-columns")
def first_model_everywhere():
    return edit({"[make_model().": "[make_models[0]()."})


@caught("training_column")
def columns_share_one_list():
    return edit({Z_META: f"np.cumsum({Z_META}, axis=1)"})


@caught("new_rows_column")
def test_table_lacks_its_last_column():
    return edit({"    return meta": "    Z_test[:, -1] = 0\n    return meta"})


@caught("table_shape")
def a_spare_column_of_ones():
    return both("np.c_[{Z}, np.ones(len({X}))]")


@caught("wrong_targets")
def meta_learns_residuals():
    return edit({"(Z_meta, y_meta)": "(Z_meta, y_meta - Z_meta.mean(axis=1))"})


@caught("model_not_fitted")
def weights_by_least_squares():
    weights = "np.linalg.lstsq(Z_meta, y_meta)[0]"
    return edit({"make_meta().fit(Z_meta, y_meta)": weights, RESULT: "Z_test @ meta"})


@caught("model_not_asked")
def returns_the_last_column():
    return edit({RESULT: "Z_test[:, -1]"})
