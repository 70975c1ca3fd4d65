import numpy as np

from exercises.regression.mse import mse
from mlkata.authoring import caught, mistake


@mistake("You took a square root at the end: that is the RMSE.", read="mse-and-rmse")
def root_taken(y_true, y_pred):
    return np.sqrt(mse(y_true, y_pred))


@mistake(
    "You divided the length of the error vector by n without squaring it.",
    advice="np.linalg.norm includes a square root.",
    read="mse-and-rmse",
)
def norm_not_squared(y_true, y_pred):
    return np.linalg.norm(y_true - y_pred) / len(y_true)


@mistake(
    "You add up the squared errors but never divide by their number.",
    advice="Should the loss double when there are twice as many houses?",
    read="why-the-mean",
)
def sum_not_mean(y_true, y_pred):
    return np.sum((y_true - y_pred) ** 2)


@mistake(
    "Your result is exactly half of the MSE: you divide by 2n.",
    advice="Some books halve the loss to tidy its derivative. This course does not.",
    read="why-the-mean",
)
def halved(y_true, y_pred):
    return mse(y_true, y_pred) / 2


@mistake("You divide by n - 1, as for a sample variance. A mean divides by n.", read="why-the-mean")
def divides_by_n_minus_1(y_true, y_pred):
    return np.sum((y_true - y_pred) ** 2) / (len(y_true) - 1)


@mistake(
    "You divide by n - 1, as for a sample variance. A mean divides by n.",
    read="why-the-mean",
    id="divides_by_n_minus_1",
)
def divides_by_n_minus_1_guarded(y_true, y_pred):
    return np.sum((y_true - y_pred) ** 2) / max(len(y_true) - 1, 1)


@mistake(
    "You square the mean error, so errors of opposite sign cancel first.",
    advice="Which comes first, squaring or averaging?",
    read="why-the-square",
)
def squares_the_mean(y_true, y_pred):
    return np.mean(y_true - y_pred) ** 2


@mistake(
    "You square the sum of the errors, so errors of opposite sign cancel first.",
    advice="Which comes first, squaring or adding up?",
    read="why-the-square",
)
def squares_the_sum(y_true, y_pred):
    return np.sum(y_true - y_pred) ** 2 / len(y_true)


@mistake("You average absolute errors: that is the MAE, not the MSE.", read="why-the-square")
def absolute_errors(y_true, y_pred):
    return np.mean(np.abs(y_true - y_pred))


@mistake("You average the errors without squaring them.", read="why-the-square")
def not_squared(y_true, y_pred):
    return np.mean(y_true - y_pred)


@mistake("You average the errors without squaring them.", read="why-the-square", id="not_squared")
def not_squared_other_way(y_true, y_pred):
    return np.mean(y_pred - y_true)


@mistake("You multiply the errors by 2. In Python a square is ** 2.", read="why-the-square")
def doubled_not_squared(y_true, y_pred):
    return np.mean((y_true - y_pred) * 2)


@mistake(
    "Only y_pred is squared, because ** binds tighter than the minus sign.",
    advice="Where do the brackets belong?",
    read="why-the-square",
)
def brackets_missing(y_true, y_pred):
    return np.mean(y_true - y_pred**2)


@mistake("You subtract the squares. The loss squares the difference.", read="why-the-square")
def difference_of_squares(y_true, y_pred):
    return np.mean(y_true**2 - y_pred**2)


@mistake("You add the prediction to the target. An error is their difference.", read="the-loss")
def adds_instead_of_subtracting(y_true, y_pred):
    return np.mean((y_true + y_pred) ** 2)


@mistake(
    "You compute the variance of the errors, which forgives a constant offset.", read="the-loss"
)
def variance_of_errors(y_true, y_pred):
    return np.var(y_true - y_pred)


@mistake("You take the median of the squared errors, not their mean.", read="why-the-mean")
def median_not_mean(y_true, y_pred):
    return np.median((y_true - y_pred) ** 2)


@mistake(
    "You compare every target with every prediction: a column minus a row is n by n.",
    advice="Print the shape of your errors. It should be (n,).",
    read="shapes",
)
def broadcasts_to_square(y_true, y_pred):
    return np.mean((y_true[:, None] - y_pred) ** 2)


@mistake("Your sum leaves out the first sample.", advice="Python counts from 0.", read="the-loss")
def skips_first(y_true, y_pred):
    return np.sum((y_true - y_pred)[1:] ** 2) / len(y_true)


@mistake("Your mean leaves out the first sample.", read="the-loss", id="skips_first")
def skips_first_in_mean(y_true, y_pred):
    return np.mean((y_true - y_pred)[1:] ** 2)


@mistake(
    "Your sum leaves out the last sample.",
    advice="range(n) already stops at n - 1.",
    read="the-loss",
)
def skips_last(y_true, y_pred):
    return np.sum((y_true - y_pred)[:-1] ** 2) / len(y_true)


@mistake("Your mean leaves out the last sample.", read="the-loss", id="skips_last")
def skips_last_in_mean(y_true, y_pred):
    return np.mean((y_true - y_pred)[:-1] ** 2)


@mistake(
    "Only the first sample counts in your result.",
    advice="Is the return inside the loop?",
    read="the-loss",
)
def first_sample_only(y_true, y_pred):
    return (y_true[0] - y_pred[0]) ** 2 / len(y_true)


@mistake(
    "Only the last sample counts in your result.",
    advice="Does the loop add to the total, or replace it?",
    read="the-loss",
)
def last_sample_only(y_true, y_pred):
    return (y_true[-1] - y_pred[-1]) ** 2 / len(y_true)


@mistake("You return every squared error. The loss is one number: their mean.", read="why-the-mean")
def never_averaged(y_true, y_pred):
    return (y_true - y_pred) ** 2


@mistake(
    "You divide the running total by n again after every sample.",
    advice="Divide once, after the loop.",
    read="why-the-mean",
)
def divides_inside_loop(y_true, y_pred):
    total = 0.0
    for error in y_pred - y_true:
        total = (total + error**2) / len(y_true)
    return total


@caught("changed_argument")
def subtracts_in_place(y_true, y_pred):
    y_pred -= y_true
    return np.mean(y_pred**2)


@caught("float32")
def single_precision(y_true, y_pred):
    return np.mean(((y_true - y_pred) ** 2).astype(np.float32))


@caught("rounded")
def rounds(y_true, y_pred):
    return round(mse(y_true, y_pred), 4)


@caught("size_factor")
def divides_twice(y_true, y_pred):
    return mse(y_true, y_pred) / len(y_true)


@caught("ignores_inputs")
def knows_only_the_example(y_true, y_pred):
    return 5.0 if y_true.tolist() == [3, 5] else 0.0


@caught("only_large_values")
def expanded_square(y_true, y_pred):
    return np.mean(y_true**2) - 2 * np.mean(y_true * y_pred) + np.mean(y_pred**2)
