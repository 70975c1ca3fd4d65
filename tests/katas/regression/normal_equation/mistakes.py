import numpy as np

from exercises.regression.normal_equation import normal_equation
from mlkata.authoring import caught, edit, mistake

DESIGN = "[X, np.ones(len(X))]"
BEST = "np.linalg.lstsq(design, y, rcond=None)[0]"
RESULT = "best[:-1], float(best[-1])"
GRAM, MOMENTS = "design.T @ design", "design.T @ y"
INVERSE = f"np.linalg.inv({GRAM}) @ {MOMENTS}"

NO_BIAS = "Your line is forced through the origin: the bias is never fitted."
ONES = "Which extra column would have the bias as its weight?"
WRONG_END = "You read the bias from the wrong end of the solution."
WHICH_END = "It sits where you put the column of ones."
AFTERWARDS = "You fit the weights without a bias, and add one afterwards. Fit them together."
PENALTY = "You add a small number to the diagonal. That is ridge, and it moves the best fit."
MEAN_TARGET = "Your bias is the mean of y, which is right only for centred features."
THROUGH_MEANS = "The best line passes through the mean of X and the mean of y."
BACKWARDS = "Your bias adds the mean row's prediction to the mean of y. Subtract it."
ZERO_BIAS = "You return a bias of 0."
MEANS_FIRST = "The bias needs the means from before centring. Afterwards they are all 0."
ELEMENTWISE = "You multiply element by element where the equations have a matrix product."


def through_origin(X, y):
    return np.linalg.lstsq(X, y, rcond=None)[0]


def centred_weights(X, y):
    """On collinear columns these differ from the solution's, so a slip needs a form for each."""
    return through_origin(X - X.mean(axis=0), y - y.mean())


@mistake(
    "You invert a matrix that has no inverse when columns are collinear.",
    advice="inv and solve both fail there. What does np.linalg offer for least squares?",
    read="collinear-columns",
)
def plain_inverse():
    return edit({BEST: INVERSE})


@mistake(NO_BIAS, advice=ONES, read="the-bias")
def no_bias(X, y):
    return through_origin(X, y), 0.0


@mistake(NO_BIAS, advice=ONES, read="the-bias", id="no_bias")
def no_bias_and_plain_inverse(X, y):
    return np.linalg.inv(X.T @ X) @ X.T @ y, 0.0


@mistake("You take the last feature's weight for the bias.", advice=ONES, read="the-bias")
def no_column_of_ones():
    return edit({DESIGN: "[X]"})


@mistake(WRONG_END, advice=WHICH_END, read="the-bias")
def bias_from_wrong_end():
    return edit({RESULT: "best[1:], float(best[0])"})


@mistake(WRONG_END, advice=WHICH_END, read="the-bias", id="bias_from_wrong_end")
def ones_first_and_bias_last():
    return edit({DESIGN: "[np.ones(len(X)), X]"})


@mistake("Your w still holds the bias. Return the d weights alone.", read="the-bias")
def bias_left_in_weights():
    return edit({RESULT: "best, float(best[-1])"})


@mistake(AFTERWARDS, read="the-bias")
def bias_added_afterwards(X, y):
    w = through_origin(X, y)
    return w, np.mean(y - X @ w)


@mistake("You centre y but not X. Centre both, or add a column of ones.", read="the-bias")
def only_targets_centred(X, y):
    w = through_origin(X, y - y.mean())
    return w, np.mean(y - X @ w)


@mistake(MEAN_TARGET, advice=THROUGH_MEANS, read="the-bias")
def bias_is_mean_target(X, y):
    return normal_equation(X, y)[0], y.mean()


@mistake(MEAN_TARGET, advice=THROUGH_MEANS, read="the-bias", id="bias_is_mean_target")
def centred_and_bias_is_mean_target(X, y):
    return centred_weights(X, y), y.mean()


@mistake(BACKWARDS, read="the-bias")
def bias_shifted_backwards(X, y):
    w = normal_equation(X, y)[0]
    return w, y.mean() + X.mean(axis=0) @ w


@mistake(BACKWARDS, read="the-bias", id="bias_shifted_backwards")
def centred_and_bias_shifted_backwards(X, y):
    w = centred_weights(X, y)
    return w, y.mean() + X.mean(axis=0) @ w


@mistake(ZERO_BIAS, read="the-bias")
def bias_dropped(X, y):
    return normal_equation(X, y)[0], 0.0


@mistake(ZERO_BIAS, advice=MEANS_FIRST, read="the-bias", id="bias_dropped")
def means_taken_after_centring(X, y):
    return centred_weights(X, y), 0.0


@mistake("You centre on the mean of the whole table. Each column has its own.", read="the-bias")
def centred_on_one_mean(X, y):
    w = through_origin(X - X.mean(), y - y.mean())
    return w, y.mean() - X.mean() * w.sum()


@mistake(
    "You fit each feature on its own. Features that move together must be fitted together.",
    read="the-equations",
)
def one_feature_at_a_time(X, y):
    centred = X - X.mean(axis=0)
    w = centred.T @ y / (centred**2).sum(axis=0)
    return w, np.mean(y - X @ w)


@mistake("You multiply by X.T @ X. The equations must be solved for it.", read="the-equations")
def never_inverted():
    return edit({BEST: f"{GRAM} @ {MOMENTS}"})


@mistake("You take 1 over each entry of the matrix. That is not its inverse.", read="the-equations")
def elementwise_inverse():
    return edit({BEST: f"1 / ({GRAM}) @ {MOMENTS}"})


@mistake(ELEMENTWISE, advice="* pairs up entries. The matrix product is @.", read="the-equations")
def elementwise_product():
    return edit({BEST: f"np.linalg.pinv({GRAM}) * ({MOMENTS})", RESULT: "best[:-1], best[-1]"})


@mistake("Only one side of your equations is divided by n.", read="the-equations")
def one_side_averaged():
    return edit({BEST: f"{BEST} * len(y)"})


@mistake(PENALTY, read="collinear-columns")
def small_penalty():
    return edit({BEST: f"np.linalg.solve({GRAM} + 1e-8 * np.eye(len(design.T)), {MOMENTS})"})


@mistake(PENALTY, read="collinear-columns", id="small_penalty")
def less_small_penalty():
    return edit({BEST: f"np.linalg.solve({GRAM} + 1e-6 * np.eye(len(design.T)), {MOMENTS})"})


@mistake(PENALTY, read="collinear-columns", id="small_penalty")
def tiny_penalty():
    return edit({BEST: f"np.linalg.solve({GRAM} + 1e-10 * np.eye(len(design.T)), {MOMENTS})"})


@mistake("Your weights belong to standardized features, not to X as it is given.", read="mistakes")
def weights_of_scaled_features(X, y):
    w, _ = normal_equation(X, y)
    return w * X.std(axis=0), y.mean()


@mistake(WRONG_END, advice=WHICH_END, read="the-bias", id="bias_from_wrong_end")
def wrong_end_and_plain_inverse():
    return edit({BEST: INVERSE, RESULT: "best[1:], float(best[0])"})


@mistake(WRONG_END, advice=WHICH_END, read="the-bias", id="bias_from_wrong_end")
def ones_first_and_plain_inverse():
    return edit({BEST: INVERSE, DESIGN: "[np.ones(len(X)), X]"})


@mistake(
    "Your transpose is on the wrong side: X @ X.T is n by n.",
    advice="There is one equation for each unknown, however many rows there are.",
    read="the-equations",
)
def transpose_on_wrong_side():
    return edit({BEST: f"np.linalg.pinv(design @ design.T) @ {MOMENTS}"})


@caught("hidden_singular")
def inverse_unless_it_raises(X, y):
    design = np.c_[X, np.ones(len(X))]
    try:
        best = np.linalg.inv(design.T @ design) @ design.T @ y
    except np.linalg.LinAlgError:
        best = np.linalg.pinv(design) @ y
    return best[:-1], best[-1]


@caught("changed_argument")
def centres_in_place(X, y):
    mean = X.mean(axis=0)
    X -= mean
    w = through_origin(X, y)
    return w, y.mean() - mean @ w


@caught("extra_axis")
def returns_a_column():
    return edit({RESULT: "best[:-1, None], best[-1]"})


@caught("swapped_parts")
def bias_first():
    return edit({RESULT: "best[-1], best[:-1]"})
