import numpy as np

from exercises.bagging.out_of_bag import out_of_bag
from mlkata.authoring import caught, edit, mistake

FIT = "fit(X[rows], y[rows])"
UNSEEN = "np.delete(np.arange(len(X)), rows)"
DIVISOR = "np.where(counts > 0, counts, np.nan)"
ONLY_UNSEEN = "Only the models whose sample lacks a row may predict it."
OWN_COUNT = "Divide each row's total by the number of models that predicted that row."
NAN = "No model can judge such a row, so it gets NaN."


def predictions_table(make_model, X, y, samples):
    """One row for each model, with NaN where it has seen the house."""
    return np.array([out_of_bag(make_model, X, y, [rows]) for rows in samples])


@mistake(
    "You average all the models, those that have seen the row too. That is a leak.",
    advice=ONLY_UNSEEN,
    read="why",
)
def uses_all_models():
    return edit({UNSEEN: "np.arange(len(X))"})


@mistake(
    "You use the models that have seen the row, not the others. That is a leak.",
    advice=ONLY_UNSEEN,
    read="why",
)
def uses_in_bag_models():
    return edit({UNSEEN: "np.unique(rows)"})


@mistake(
    "You fit every model on all the rows, so each has seen what it predicts. That is a leak.",
    advice="Model m is fitted on the rows that samples[m] lists, and on no others.",
    read="why",
)
def fits_on_all_rows():
    return edit({FIT: "fit(X, y)"})


@mistake(
    "You add every model's prediction, but count only those that lack the row. That is a leak.",
    advice=ONLY_UNSEEN,
    read="the-rule",
)
def adds_all_counts_some():
    return edit({"totals[unseen] += model.predict(X[unseen])": "totals += model.predict(X)"})


@mistake(
    "You store the same model many times, and each fit changes all of them.",
    advice="Call make_model() for each sample.",
    read="bagging/bagged_models#new-models",
)
def one_model_object():
    fit_first = f"    model = make_model()\n    for rows in samples:\n        model.{FIT}\n"
    return edit(
        {f"        model = make_model().{FIT}\n": "", "    totals = ": f"{fit_first}    totals = "}
    )


@mistake(
    "You drop the repeats from each sample before you fit.",
    advice="A row that is drawn twice counts twice. A set or a mask loses that.",
    read="bagging/bagged_models#the-samples",
)
def repeats_removed():
    return edit({"in samples:": "in map(np.unique, samples):"})


@mistake("You resample X but not y.", read="bagging/bagged_models#the-samples")
def targets_not_resampled():
    return edit({FIT: "fit(X[rows], y)"})


@mistake("You read the columns of samples. Each row is one sample.", read="the-rule")
def samples_by_column():
    return edit({"in samples:": "in samples.T:"})


@mistake(
    "You apply ~ to row numbers, which makes them negative.",
    advice="~ means 'not' only for an array of True and False.",
    read="the-rule",
)
def inverts_row_numbers():
    return edit({UNSEEN: "~rows"})


@mistake("You divide by the number of all models.", advice=OWN_COUNT, read="the-rule")
def divides_by_all_models():
    return edit({DIVISOR: "np.where(counts > 0, len(samples), np.nan)"})


@mistake(
    "You divide by the number of all models.",
    advice=OWN_COUNT,
    read="the-rule",
    id="divides_by_all_models",
)
def mean_with_zeros():
    return edit({DIVISOR: "len(samples)"})


@mistake("You add the predictions and never divide.", advice=OWN_COUNT, read="the-rule")
def sum_not_mean():
    return edit({DIVISOR: "np.where(counts > 0, 1, np.nan)"})


@mistake(
    "You add the predictions and never divide.",
    advice=OWN_COUNT,
    read="the-rule",
    id="sum_not_mean",
)
def plain_sum():
    return edit({DIVISOR: "1"})


@mistake("Each model replaces a row's total, where it should add to it.", read="the-rule")
def total_overwritten():
    return edit({"totals[unseen] +=": "totals[unseen] ="})


@mistake("You keep only the last prediction for each row. Average them all.", read="the-rule")
def last_prediction_only():
    return edit({"totals[unseen] +=": "totals[unseen] =", "counts[unseen] +=": "counts[unseen] ="})


@mistake("You keep only the first prediction for each row. Average them all.", read="the-rule")
def first_prediction_only(make_model, X, y, samples):
    table = predictions_table(make_model, X, y, samples)
    return table[np.isnan(table).argmin(axis=0), np.arange(len(X))]


@mistake("You take the median of the predictions, not their mean.", read="the-rule")
def median(make_model, X, y, samples):
    return np.nanmedian(predictions_table(make_model, X, y, samples), axis=0)


@mistake("You average over the rows, and get one number for each model.", read="the-rule")
def wrong_axis(make_model, X, y, samples):
    return np.nanmean(predictions_table(make_model, X, y, samples), axis=1)


@mistake(
    "A row gets NaN as soon as one model has seen it.",
    advice="Test each sample by itself, and keep NaN out of the terms that you average.",
    read="no-model",
)
def nan_spreads(make_model, X, y, samples):
    return predictions_table(make_model, X, y, samples).mean(axis=0)


@mistake(
    "Every row gets NaN.",
    advice="Anything added to NaN stays NaN. Start the totals at 0.",
    read="no-model",
)
def totals_start_at_nan():
    return edit({"totals = np.zeros(len(X))": "totals = np.full(len(X), np.nan)"})


@mistake("You predict 0 for a row that is in every sample.", advice=NAN, read="no-model")
def zero_for_no_model():
    return edit({DIVISOR: "np.maximum(counts, 1)"})


@mistake("You return its own target for a row in every sample.", advice=NAN, read="no-model")
def target_for_no_model():
    return edit({f"totals / {DIVISOR}": f"np.where(counts > 0, totals / {DIVISOR}, y)"})


@mistake("You drop the rows that are in every sample.", advice=NAN, read="no-model")
def drops_rows():
    return edit({f"totals / {DIVISOR}": "totals[counts > 0] / counts[counts > 0]"})


@mistake(
    "You take a result of 0 to mean that no model has predicted the row.",
    advice="0 can be a real prediction. Look at the count.",
    read="no-model",
)
def zero_means_missing():
    return edit({"counts > 0,": "totals != 0,"})


@mistake(
    "You demand two models for a row. One is enough.",
    read="no-model",
)
def demands_two_models():
    return edit({"counts > 0,": "counts > 1,"})


@mistake(
    "You stop at a sample that holds every row, and never use the later ones.",
    advice="Skip that sample and go on: continue, not break.",
    read="the-rule",
)
def stops_at_a_full_bag():
    return edit(
        {"counts[unseen] += 1\n": "counts[unseen] += 1\n        else:\n            break\n"}
    )


@caught("model_reused")
def model_reused():
    return edit(
        {
            "    for rows in": "    one = make_model()\n    for rows in",
            "make_model().fit": "one.fit",
        }
    )


@mistake("You divide by one more than the number of models.", advice=OWN_COUNT, read="the-rule")
def count_one_too_high():
    return edit({"0, counts,": "0, counts + 1,"})


@mistake(
    "You divide by one more than the number of models.",
    advice=OWN_COUNT,
    read="the-rule",
    id="count_one_too_high",
)
def counts_start_at_one():
    return edit({"counts = np.zeros": "counts = np.ones"})


@mistake(
    "You give the out-of-bag rows the predictions for the first rows of X.",
    advice="Pick the same rows from the predictions as from the totals.",
    read="the-rule",
)
def predicts_other_rows():
    return edit({"X[unseen]": "X[: len(unseen)]"})


@mistake(
    "Every row gets the same mean, of all the out-of-bag predictions together.",
    advice="Each row needs its own total or list. [[]] * n holds one list n times.",
    read="the-rule",
)
def one_mean_for_all_rows(make_model, X, y, samples):
    return np.full(len(X), np.nanmean(predictions_table(make_model, X, y, samples)))


@mistake(
    "A row that one model has seen stays closed to all the later models.",
    advice="Find the missing rows afresh for each sample.",
    read="the-rule",
)
def seen_rows_carry_over():
    return edit(
        {
            "for rows in samples:": "for m, rows in enumerate(samples):",
            UNSEEN: "np.setdiff1d(np.arange(len(X)), samples[: m + 1])",
        }
    )


@mistake(
    "Every row that has a prediction gets 1, as if your totals and your counts were one array.",
    advice="After a = b = np.zeros(n), both names mean one array. Make two.",
    read="the-rule",
)
def one_array_for_both():
    return edit({"counts = np.zeros(len(X))": "counts = totals", DIVISOR: "counts"})


@caught("changed_argument")
def writes_into_y(make_model, X, y, samples):
    y[:] = out_of_bag(make_model, X, y, samples)
    return y


@caught("only_full_bag")
def crashes_at_a_full_bag():
    return edit({"        if len(unseen):": "        assert len(unseen)\n        if len(unseen):"})


@caught("nan_for_unseen_row")
def row_zero_taken_for_no_rows():
    return edit({"if len(unseen):": "if unseen.any():"})
