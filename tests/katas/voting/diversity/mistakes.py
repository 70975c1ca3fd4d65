import numpy as np

from exercises.voting.diversity import diversity
from mlkata.authoring import caught, edit, mistake

ENSEMBLE = "predictions.mean(axis=0)"
TOGETHER = "np.mean((ensemble - y) ** 2)"
ALONE = "np.mean((predictions - y) ** 2)"
SPREAD = "np.mean((predictions - ensemble) ** 2)"
AROUND = "Compare each prediction with the ensemble's prediction for the same sample."
BOTH = "Average over the models and over the samples."
COLUMNS = "The ensemble predicts the mean of each column."


@mistake("Your ensemble takes the median of the models.", advice=COLUMNS, read="shapes")
def median_ensemble():
    return edit({ENSEMBLE: "np.median(predictions, axis=0)"})


@mistake("Your ensemble adds the predictions and never divides.", advice=COLUMNS, read="shapes")
def sum_ensemble():
    return edit({ENSEMBLE: "predictions.sum(axis=0)"})


@mistake("Your ensemble predicts one number for all samples.", advice=COLUMNS, read="shapes")
def mean_without_axis():
    return edit({ENSEMBLE: "predictions.mean()"})


@mistake("You average each model's row, not each sample's column.", advice=COLUMNS, read="shapes")
def wrong_axis():
    return edit({ENSEMBLE: "predictions.mean(axis=1)"})


@mistake(
    "Your ensemble_error is the mean of the models' errors.",
    advice="Average the predictions first, and square afterwards.",
    read="two-errors",
)
def averages_errors_not_predictions():
    return edit({TOGETHER: ALONE})


@mistake(
    "Your mean_error is the ensemble's error again.",
    advice="Square each model's errors first, and average afterwards.",
    read="two-errors",
)
def squares_after_averaging():
    return edit({ALONE: TOGETHER})


@mistake("Your mean_error adds the models' MSEs and never divides.", advice=BOTH, read="two-errors")
def errors_summed_over_models():
    return edit({ALONE: f"len(predictions) * {ALONE}"})


@mistake("Your mean_error has one number for each model.", advice=BOTH, read="two-errors")
def one_error_per_model():
    return edit({"float(mean_error)": "((predictions - y) ** 2).mean(axis=1)"})


@mistake("You never divide by the number of samples.", advice=BOTH, read="two-errors")
def summed_over_samples(predictions, y):
    return tuple(len(y) * part for part in diversity(predictions, y))


@mistake("You use absolute differences, where the task squares them.", read="two-errors")
def absolute_differences():
    return edit(
        {
            TOGETHER: "np.abs(ensemble - y).mean()",
            ALONE: "np.abs(predictions - y).mean()",
            SPREAD: "np.abs(predictions - ensemble).mean()",
        }
    )


@mistake("You take square roots. The identity holds only for the squares.", read="the-identity")
def roots_taken(predictions, y):
    return tuple(np.sqrt(diversity(predictions, y)))


@mistake(
    "Your spread divides by n_models - 1.",
    advice="It is a plain mean over the models: ddof=0.",
    read="the-spread",
)
def sample_variance():
    return edit({SPREAD: "predictions.var(axis=0, ddof=1).mean()"})


@mistake("Your spread is a standard deviation. Leave it squared.", read="the-spread")
def standard_deviation():
    return edit({SPREAD: "predictions.std(axis=0).mean()"})


@mistake(
    "Your spread is a standard deviation. Leave it squared.",
    read="the-spread",
    id="standard_deviation",
)
def root_of_spread():
    return edit({SPREAD: f"np.sqrt({SPREAD})"})


@mistake("Your spread uses absolute distances, not squared ones.", read="the-spread")
def absolute_spread():
    return edit({SPREAD: "np.abs(predictions - ensemble).mean()"})


@mistake(
    "Your spread averages the distances without squaring them first, so they cancel to 0.",
    read="the-spread",
)
def distances_cancel():
    return edit({SPREAD: "0"})


@mistake("Your spread is measured around the mean of the table.", advice=AROUND, read="the-spread")
def spread_of_whole_table():
    return edit({SPREAD: "predictions.var()"})


@mistake("Your spread is measured around each model's own mean.", advice=AROUND, read="the-spread")
def spread_along_rows():
    return edit({SPREAD: "predictions.var(axis=1).mean()"})


@mistake("Your spread is measured around y.", advice=AROUND, read="the-spread")
def spread_around_truth():
    return edit({SPREAD: ALONE})


@mistake("Your spread is the variance of the models' MSEs.", advice=AROUND, read="the-spread")
def variance_of_errors():
    return edit({SPREAD: "((predictions - y) ** 2).mean(axis=1).var()"})


@mistake("Your spread is summed over the models.", advice=BOTH, read="the-spread")
def spread_summed_over_models():
    return edit({SPREAD: f"len(predictions) * {SPREAD}"})


@mistake("Your spread is summed over the samples.", advice=BOTH, read="the-spread")
def spread_summed_over_samples():
    return edit({SPREAD: f"len(y) * {SPREAD}"})


@mistake("Your spread has one number for each sample.", advice=BOTH, read="the-spread")
def one_spread_per_sample():
    return edit({"float(spread)": "predictions.var(axis=0)"})


@mistake(
    "Your spread has the wrong sign.",
    advice="It is a mean of squares, so it is never negative.",
    read="the-identity",
)
def negative_spread():
    return edit({SPREAD: "ensemble_error - mean_error"})


@mistake(
    "Your ensemble_error squares the mean of the errors, so high and low guesses cancel.",
    advice="Square the ensemble's error on each sample, and then take the mean.",
    read="two-errors",
)
def square_of_the_mean():
    return edit({TOGETHER: "np.mean(ensemble - y) ** 2"})


@caught("swapped_parts")
def errors_swapped():
    return edit({"ensemble_error), float(mean_error": "mean_error), float(ensemble_error"})


@caught("changed_argument")
def centres_in_place():
    return edit({SPREAD: "np.mean(np.subtract(predictions, ensemble, out=predictions) ** 2)"})
