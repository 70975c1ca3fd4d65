import numpy as np

from exercises.bagging.bagged_models import bagged_models
from mlkata.authoring import caught, edit, mistake

FIT = "fit(X[rows], y[rows])"
MEAN = "np.mean(predictions, axis=0)"
ONE_MODEL = {"    models = [make_model()": "    one = make_model()\n    models = [one"}
SAMPLE = "Model m is fitted on the rows that samples[m] lists, and on no others."
TOGETHER = "Pick the same rows from X and from y."
AVERAGE = "For each new row, add the models' predictions and divide by the number of models."


@mistake("You fit every model on all the rows.", advice=SAMPLE, read="the-samples")
def fits_on_all_rows():
    return edit({FIT: "fit(X, y)"})


@mistake(
    "You drop the repeats from each sample.",
    advice="A row that is drawn twice counts twice. A set or a mask loses that.",
    read="the-samples",
)
def repeats_removed():
    return edit({"in samples]": "in map(np.unique, samples)]"})


@mistake("You resample X but not y.", advice=TOGETHER, read="the-samples")
def targets_not_resampled():
    return edit({FIT: "fit(X[rows], y)"})


@mistake("You resample y but not X.", advice=TOGETHER, read="the-samples")
def features_not_resampled():
    return edit({FIT: "fit(X, y[rows])"})


@mistake(
    "You overwrite X and y in the loop, so each sample is taken from the one before.",
    advice="Give the resampled rows names of their own.",
    read="the-samples",
)
def resamples_the_resample():
    return edit(
        {
            f"[make_model().{FIT} for rows in samples]": """[]
    for rows in samples:
        X, y = X[rows], y[rows]
        models.append(make_model().fit(X, y))"""
        }
    )


@mistake("You read the columns of samples. Each row is one sample.", read="the-samples")
def samples_by_column():
    return edit({"in samples]": "in samples.T]"})


@mistake("You fit one model on all the samples joined.", advice=SAMPLE, read="the-samples")
def samples_joined():
    return edit({"in samples]": "in [samples.ravel()]]"})


@mistake("Only the first sample reaches your result.", advice=AVERAGE, read="the-mean")
def first_model_only():
    return edit({MEAN: "predictions[0]"})


@mistake(
    "You store the same model many times, and each fit changes all of them.",
    advice="Call make_model() for each sample.",
    read="new-models",
)
def one_model_object():
    return edit(ONE_MODEL)


@mistake("Only the last sample reaches your result.", advice=AVERAGE, read="the-mean")
def last_model_only():
    return edit({MEAN: "predictions[-1]"})


@mistake(
    "Only the last model's prediction is left when you divide.",
    advice="Does your loop add each prediction, or replace the one before?",
    read="the-mean",
)
def total_overwritten():
    return edit({MEAN: "predictions[-1] / len(samples)"})


@mistake("You return from inside the loop, after one model.", advice=AVERAGE, read="the-mean")
def returns_inside_loop():
    return edit({MEAN: "predictions[0] / len(samples)"})


@mistake("You leave out the last sample.", read="the-mean")
def skips_last_model():
    return edit({"in samples]": "in samples[:-1]]"})


@mistake("You leave out the first sample.", read="the-mean")
def skips_first_model():
    return edit({"in samples]": "in samples[1:]]"})


@mistake("You add the predictions and never divide.", advice=AVERAGE, read="the-mean")
def sum_not_mean():
    return edit({MEAN: "np.sum(predictions, axis=0)"})


@mistake("You divide by the number of training rows.", advice=AVERAGE, read="the-mean")
def divides_by_rows():
    return edit({MEAN: "np.sum(predictions, axis=0) / len(X)"})


@mistake(
    "You divide by the length of a sample.", advice=AVERAGE, read="the-mean", id="divides_by_rows"
)
def divides_by_draws():
    return edit({MEAN: "np.sum(predictions, axis=0) / samples.shape[1]"})


@mistake("You divide by the number of new rows.", advice=AVERAGE, read="the-mean")
def divides_by_new_rows():
    return edit({MEAN: "np.sum(predictions, axis=0) / len(X_new)"})


@mistake("You take the median of the predictions.", advice=AVERAGE, read="the-mean")
def median():
    return edit({MEAN: "np.median(predictions, axis=0)"})


@mistake(
    "You average two at a time, so later models count for more.", advice=AVERAGE, read="the-mean"
)
def running_halves(make_model, X, y, samples, X_new):
    result = bagged_models(make_model, X, y, samples[:1], X_new)
    for rows in samples[1:]:
        result = (result + bagged_models(make_model, X, y, [rows], X_new)) / 2
    return result


@mistake(
    "You average over the new rows, and get one number for each model.",
    advice=AVERAGE,
    read="the-mean",
)
def wrong_axis():
    return edit({"axis=0": "axis=1"})


@mistake("You average everything into one number.", advice=AVERAGE, read="the-mean")
def mean_without_axis():
    return edit({", axis=0": ""})


@mistake("You return every model's predictions.", advice=AVERAGE, read="the-mean")
def not_averaged():
    return edit({MEAN: "np.array(predictions)"})


@mistake("You predict the training rows, not X_new.", read="the-mean")
def predicts_training_rows():
    return edit({"predict(X_new)": "predict(X)"})


@caught("model_reused")
def model_reused(make_model, X, y, samples, X_new):
    model = make_model()
    return np.mean([model.fit(X[rows], y[rows]).predict(X_new) for rows in samples], axis=0)


@caught("model_reused")
def model_reused_from_the_last_sample(make_model, X, y, samples, X_new):
    model = make_model()
    return np.mean([model.fit(X[rows], y[rows]).predict(X_new) for rows in samples[::-1]], axis=0)


@mistake(
    "Two equal samples count only once in your mean.",
    advice="Each row of samples gives one model, even if another row is the same.",
    read="the-mean",
)
def equal_samples_count_once():
    return edit({"in samples]": "in np.unique(samples, axis=0)]"})


@caught("changed_argument")
def sorts_the_samples(make_model, X, y, samples, X_new):
    samples.sort(axis=1)
    return bagged_models(make_model, X, y, samples, X_new)


@caught("float32")
def single_precision(make_model, X, y, samples, X_new):
    return bagged_models(make_model, X, y, samples, X_new).astype(np.float32)


@caught("wrong_sample_size")
def cuts_long_samples():
    return edit({"in samples]": "in samples[:, : len(X)]]"})
