from mlkata.authoring import caught, edit, mistake

LOOP = "    for train_idx, valid_idx in folds:\n"
FIT = "fit(X[train_idx], y[train_idx])"
STORE = "predictions[valid_idx] = model.predict(X[valid_idx])"
RESULT = "return predictions"
ORDER = "np.concatenate([valid for _, valid in folds])"
LEAK = "Your result uses predictions for rows that the model had been fitted on."
OWN_ROW = "The prediction for row i belongs at position i."


def leak(advice):
    return mistake(LEAK, advice=advice, read="the-leak", id="leak")


def first_in_loop(line):
    return edit({LOOP: f"{LOOP}        {line}\n"})


@leak("You fit on all rows. Each fold's model gets only train_idx.")
def fits_on_all_rows():
    return edit({FIT: "fit(X, y)"})


@leak("You fit on valid_idx. Each fold's model gets only train_idx.")
def fits_on_valid_rows():
    return edit({FIT: "fit(X[valid_idx], y[valid_idx])"})


@leak("You predict train_idx. Each fold's model speaks only for valid_idx.")
def predicts_training_rows():
    return edit({STORE: STORE.replace("valid", "train")})


@leak("You average all the folds' models, and most of them have seen the row.")
def averages_all_models():
    return edit({STORE: "predictions += model.predict(X) / len(folds)"})


@leak("The last fold's model predicts every row. It speaks only for its valid_idx.")
def last_model_predicts_all():
    return edit({STORE: "predictions = model.predict(X)"})


@caught("leak")
def leak_behind_arithmetic():
    return edit({RESULT: "return (predictions + make_model().fit(X, y).predict(X)) / 2"})


@caught("model_reused")
def one_model_for_all_folds():
    return edit({LOOP: f"    model = make_model()\n{LOOP}", "make_model().fit": "model.fit"})


@mistake("You join the predictions in the order of the folds.", advice=OWN_ROW, read="row-order")
def fold_order():
    return edit({RESULT: f"return predictions[{ORDER}]"})


@mistake(
    "You apply the folds' order a second time, where you should undo it.",
    advice=OWN_ROW,
    read="row-order",
)
def order_applied_twice():
    return edit({RESULT: f"return predictions[{ORDER}][{ORDER}]"})


@mistake(
    "Within a fold, your predictions land on the wrong rows.",
    advice="valid_idx need not be sorted, and a mask always goes in row order.",
    read="row-order",
)
def stored_through_a_mask():
    return edit({"predictions[valid_idx]": "predictions[np.sort(valid_idx)]"})


@mistake(
    "Within a fold, your predictions land on the wrong rows.",
    advice="valid_idx need not be sorted, and a mask always goes in row order.",
    read="row-order",
    id="stored_through_a_mask",
)
def read_through_a_mask():
    return edit({"X[valid_idx]": "X[np.sort(valid_idx)]"})


@mistake(
    "You fit on all rows outside valid_idx, not on train_idx.",
    advice="train_idx may leave out more.",
    read="the-folds",
)
def fits_on_the_complement():
    return first_in_loop("train_idx = np.setdiff1d(np.arange(len(y)), valid_idx)")


@mistake("You have train_idx and valid_idx the wrong way round.", read="the-folds")
def pair_swapped():
    return first_in_loop("train_idx, valid_idx = valid_idx, train_idx")


@mistake("Your training targets do not belong to your training rows.", read="the-folds")
def targets_misaligned():
    return edit({"y[train_idx]": "y[: len(train_idx)]"})


@mistake("Only the first fold is filled in.", advice="Is return inside the loop?", read="row-order")
def first_fold_only():
    return edit({"in folds:": "in folds[:1]:"})


@mistake(
    "Only the last fold is filled in.",
    advice="Is the result made anew inside the loop, or filled in after it?",
    read="row-order",
)
def last_fold_only():
    return edit({"in folds:": "in folds[-1:]:"})


@mistake("The last fold is never filled in.", read="row-order")
def last_fold_missing():
    return edit({"in folds:": "in folds[:-1]:"})


@mistake("You divide by the number of folds, but each row is predicted once.", read="row-order")
def divides_by_folds():
    return edit({RESULT: "return predictions / len(folds)"})


@mistake(
    "Your predictions lose their decimals.",
    advice="An array of integers cuts off whatever you store in it.",
    read="mistakes",
)
def integer_array():
    return edit({"np.zeros(len(y))": "np.zeros(len(y), dtype=int)"})


@mistake("You return the residuals, not the predictions.", read="the-folds")
def returns_residuals():
    return edit({RESULT: "return y - predictions"})


@caught("changed_argument")
def writes_into_y():
    return edit({"np.zeros(len(y))": "y"})
