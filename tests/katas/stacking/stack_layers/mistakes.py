import numpy as np

from exercises.stacking.out_of_fold import out_of_fold
from mlkata.authoring import caught, edit, mistake

COLUMN = "out_of_fold(make, Z, y, folds)"
NEW_COLUMN = "make().fit(Z, y).predict(Z_new)"
IN_SAMPLE = "make().fit(Z, y).predict(Z)"
HAND_ON = "np.column_stack(columns), np.column_stack(new_columns)"
RESULT = "make_meta().fit(Z, y).predict(Z_new)"
LEAK = "A model was trained on predictions for rows that the layer below had seen."
ALL_ROWS = "For the new rows, fit each model once more, on all of its layer's input."
ONLY_BELOW = "A layer sees the predictions of the layer just below, and nothing else."


def hands_on(form):
    old = form.format(C="np.column_stack(columns)", Z="Z", X="X")
    new = form.format(C="np.column_stack(new_columns)", Z="Z_new", X="X_new")
    return edit({HAND_ON: f"{old}, {new}"})


def leak(advice):
    return mistake(LEAK, advice=advice, read="the-leak", id="leak")


def passed_through(id=None):
    message = "You hand on the original features too."
    return mistake(message, advice=ONLY_BELOW, read="one-layer", id=id)


@leak("Your models predict the rows that they were fitted on. Use out-of-fold predictions.")
def in_sample_everywhere():
    return edit({COLUMN: IN_SAMPLE})


@leak("Only your first layer uses the folds. Every layer needs them.")
def folds_in_first_layer_only():
    return edit({COLUMN: f"{COLUMN} if Z is X else {IN_SAMPLE}"})


@leak("Only your last layer uses the folds. Every layer needs them.")
def folds_in_last_layer_only():
    return edit({COLUMN: f"{COLUMN} if layer is layers[-1] else {IN_SAMPLE}"})


@caught("leak")
def leak_in_a_middle_layer():
    return edit({COLUMN: f"{COLUMN} if Z is X or layer is layers[-1] else {IN_SAMPLE}"})


@caught("model_reused")
def one_model_for_every_fit():
    shared = "layer = [lambda model=make(): model for make in layer]"
    return edit({"        columns =": f"        {shared}\n        columns ="})


@mistake("Only the last layer counts: each of yours reads X.", advice=ONLY_BELOW, read="one-layer")
def every_layer_reads_the_features():
    return edit({"in layers:": "in layers[-1:]:"})


@mistake("You use only the first layer.", advice="Is return inside the loop?", read="one-layer")
def first_layer_only():
    return edit({"in layers:": "in layers[:1]:"})


@mistake("You leave out the last layer.", read="one-layer")
def last_layer_missing():
    return edit({"in layers:": "in layers[:-1]:"})


@mistake("You go through the layers from the top down.", read="one-layer")
def layers_reversed():
    return edit({"in layers:": "in layers[::-1]:"})


@mistake("You put all the models side by side in one layer.", advice=ONLY_BELOW, read="one-layer")
def layers_flattened():
    return edit({"in layers:": "in [sum(layers, [])]:"})


@passed_through()
def features_passed_through():
    return hands_on("np.hstack([{X}, {C}])")


@passed_through("features_passed_through")
def features_passed_through_last():
    return hands_on("np.hstack([{C}, {X}])")


@mistake("You hand on each layer's input too.", advice=ONLY_BELOW, read="one-layer")
def columns_pile_up():
    return hands_on("np.hstack([{Z}, {C}])")


@mistake("You average a layer's columns into one. Keep one for each model.", read="one-layer")
def averages_columns():
    return hands_on("{C}.mean(axis=1, keepdims=True)")


@mistake("Your columns are in the reverse order of the layer's list.", read="one-layer")
def columns_reversed():
    return hands_on("{C}[:, ::-1]")


@mistake("You average the last layer. The meta model should combine it.", read="one-layer")
def no_meta_model():
    return edit({RESULT: "Z_new.mean(axis=1)"})


@mistake("The last fold's models predict the new rows.", advice=ALL_ROWS, read="the-new-rows")
def no_refit():
    return edit({NEW_COLUMN: "make().fit(Z[folds[-1][0]], y[folds[-1][0]]).predict(Z_new)"})


@mistake("You average the folds' models on the new rows.", advice=ALL_ROWS, read="the-new-rows")
def averages_fold_models():
    each = "[make().fit(Z[t], y[t]).predict(Z_new) for t, _ in folds]"
    return edit({NEW_COLUMN: f"np.mean({each}, axis=0)"})


@mistake(
    "The models for the new rows are fitted on X in every layer.",
    advice=ALL_ROWS,
    read="the-new-rows",
)
def refits_on_the_features():
    return edit({NEW_COLUMN: "make().fit(X, y).predict(X_new)"})


@mistake(
    "The models for the new rows are fitted on their own layer's output.",
    advice="You replace the training table too early.",
    read="the-new-rows",
)
def table_replaced_too_early():
    return edit({NEW_COLUMN: "make().fit(np.column_stack(columns), y).predict(Z_new)"})


@mistake("Every layer is asked about X_new itself.", advice=ONLY_BELOW, read="the-new-rows")
def new_rows_not_carried_up():
    return edit({NEW_COLUMN: "make().fit(Z, y).predict(X_new)"})


@mistake(
    "Your out-of-fold predictions are in the order of the folds, so they meet the wrong targets.",
    read="stacking/out_of_fold#row-order",
)
def fold_order():
    return edit({COLUMN: f"{COLUMN}[np.concatenate([valid for _, valid in folds])]"})


@mistake(
    "You fit on all rows outside valid_idx, not on train_idx.",
    read="stacking/out_of_fold#the-folds",
)
def fits_on_the_complement():
    others = "[(np.delete(np.arange(len(y)), v), v) for _, v in folds]"
    return edit({COLUMN: f"out_of_fold(make, Z, y, {others})"})


@mistake(
    "You run the last layer twice.",
    advice="stacked_model runs a layer of its own under the meta model.",
    read="one-layer",
)
def last_layer_twice():
    return edit({"in layers:": "in [*layers, layers[-1]]:"})


@caught("table_shape")
def lists_of_columns_never_emptied():
    return edit(
        {
            "    for layer": "    columns, new_columns = [], []\n    for layer",
            " columns = [out": " columns += [out",
            "new_columns = [make": "new_columns += [make",
        }
    )


@caught("training_column")
def hands_on_after_each_model(layers, make_meta, X, y, folds, X_new):
    for layer in layers:
        Z, Z_new = np.zeros((len(y), len(layer))), np.zeros((len(X_new), len(layer)))
        for m, make in enumerate(layer):
            Z[:, m], Z_new[:, m] = out_of_fold(make, X, y, folds), make().fit(X, y).predict(X_new)
            X, X_new = Z, Z_new
    return make_meta().fit(X, y).predict(X_new)


@caught("model_not_fitted")
def skips_the_middle_layers():
    return edit({"in layers:": "in layers[:1] + layers[1:][-1:]:"})


@caught("table_shape")
def tables_as_wide_as_the_widest_layer():
    return hands_on("np.pad({C}, [(0, 0), (0, max(map(len, layers)) - len(layer))])")
