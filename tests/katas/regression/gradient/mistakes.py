import numpy as np

from exercises.regression.gradient import mse_gradient
from mlkata.authoring import caught, edit, mistake

CHAIN_RULE = "What does the chain rule bring down from the square?"
ERRORS = "X @ w + b - y"


@mistake(
    "Your gradient is exactly half of what it should be.", advice=CHAIN_RULE, read="the-chain-rule"
)
def half_gradient(X, y, w, b):
    grad_w, grad_b = mse_gradient(X, y, w, b)
    return grad_w / 2, grad_b / 2


@mistake(
    "Your grad_b is half of what it should be.",
    advice=CHAIN_RULE,
    read="the-chain-rule",
)
def half_bias_gradient(X, y, w, b):
    grad_w, grad_b = mse_gradient(X, y, w, b)
    return grad_w, grad_b / 2


@mistake(
    "Your grad_w is half of what it should be.",
    advice=CHAIN_RULE,
    read="the-chain-rule",
)
def half_weight_gradient(X, y, w, b):
    grad_w, grad_b = mse_gradient(X, y, w, b)
    return grad_w / 2, grad_b


@mistake(
    "Your gradient has the wrong sign: it points downhill, and a gradient points uphill.",
    advice="Is your error the prediction minus the target, or the other way round?",
    read="the-sign",
)
def residual_reversed():
    return edit({f"errors = {ERRORS}": f"errors = -({ERRORS})"})


@mistake(
    "You sum over the rows but never divide by n.",
    advice="The loss is a mean, so its gradient is a mean too.",
    read="the-mean",
)
def sum_not_mean():
    return edit({"n = len(y)": "n = 1"})


@mistake(
    "You divide by the number of features. The mean is over the rows.",
    advice="X has shape (n, d). Which of the two is n?",
    read="the-mean",
)
def divides_by_features():
    return edit({"n = len(y)": "n = len(w)"})


@mistake("You divide by the number of entries in X. The mean is over the rows.", read="the-mean")
def divides_by_size():
    return edit({"n = len(y)": "n = X.size"})


@mistake("Your prediction leaves out the bias b.", read="the-chain-rule")
def bias_left_out():
    return edit({f"errors = {ERRORS}": "errors = X @ w - y"})


@mistake(
    "Your prediction subtracts the bias b instead of adding it.",
    advice="Check the brackets around the prediction.",
    read="the-sign",
)
def bias_subtracted():
    return edit({f"errors = {ERRORS}": "errors = X @ w - b - y"})


@mistake("You use the predictions where the errors belong: y never enters.", read="the-chain-rule")
def target_left_out():
    return edit({f"errors = {ERRORS}": "errors = X @ w + b"})


@mistake(
    "Your errors are still squared. Differentiating a square lowers its power.",
    read="the-chain-rule",
)
def errors_still_squared():
    return edit({f"errors = {ERRORS}": f"errors = ({ERRORS}) ** 2"})


@mistake("You take absolute errors, which loses the direction of each one.", read="the-sign")
def absolute_errors():
    return edit({f"errors = {ERRORS}": f"errors = np.abs({ERRORS})"})


@mistake(
    "You multiply the errors by X without transposing it.",
    advice="grad_w needs one sum for each column of X.",
    read="shapes",
)
def not_transposed():
    return edit({"X.T @ errors": "X @ errors"})


@mistake(
    "An extra sum merges all the features into one number.",
    advice="Each weight has its own derivative, so sum over the rows only.",
    read="shapes",
)
def features_merged():
    return edit({"(X.T @ errors)": "np.sum(X.T @ errors)"})


@mistake(
    "An extra sum merges all the features, so every weight gets the same derivative.",
    advice="Each weight has its own derivative, so sum over the rows only.",
    read="shapes",
    id="features_merged",
)
def features_merged_and_repeated():
    return edit({"(X.T @ errors)": "np.full(len(w), np.sum(X.T @ errors))"})


@mistake(
    "You sum over the features, which leaves one number per row. Sum over the rows.", read="shapes"
)
def wrong_axis():
    return edit({"(X.T @ errors)": "(X * errors[:, None]).sum(axis=1)"})


@mistake(
    "Your grad_b has one entry per row. It should be their mean, a single number.", read="the-mean"
)
def bias_gradient_not_summed():
    return edit({"float(2 / n * errors.sum())": "2 / n * errors"})


@mistake(
    "You average each feature and the errors separately. Multiply them row by row first.",
    read="the-mean",
)
def product_of_means():
    return edit({"(X.T @ errors)": "X.mean(axis=0) * errors.sum()"})


@mistake(
    "You pair every prediction with every target: a column minus a row is n by n.",
    advice="Print the shape of your errors. It should be (n,).",
    read="shapes",
)
def broadcasts_to_square():
    return edit({f"errors = {ERRORS}": "errors = ((X @ w + b)[:, None] - y).mean(axis=1)"})


@mistake("Your sums leave out the first row.", advice="Python counts from 0.", read="the-mean")
def skips_first():
    return edit({f"errors = {ERRORS}": f"errors = ({ERRORS}) * (np.arange(n) > 0)"})


@mistake("Your sums leave out the last row.", read="the-mean")
def skips_last():
    return edit({f"errors = {ERRORS}": f"errors = ({ERRORS}) * (np.arange(n) < n - 1)"})


@mistake(
    "Only the last row counts in your result.",
    advice="Does the loop add to the totals, or replace them?",
    read="the-mean",
)
def last_row_only():
    return edit({f"errors = {ERRORS}": f"errors = ({ERRORS}) * (np.arange(n) == n - 1)"})


@caught("extra_axis")
def returns_a_column(X, y, w, b):
    grad_w, grad_b = mse_gradient(X, y, w, b)
    return grad_w[:, None], grad_b


@caught("swapped_parts")
def bias_first(X, y, w, b):
    return mse_gradient(X, y, w, b)[::-1]


@caught("size_factor")
def bias_gradient_summed(X, y, w, b):
    grad_w, grad_b = mse_gradient(X, y, w, b)
    return grad_w, grad_b * len(y)


@caught("size_factor")
def divides_by_n_minus_1():
    return edit({"n = len(y)": "n = np.float64(len(y) - 1)"})


@caught("constant_factor")
def half_and_reversed(X, y, w, b):
    grad_w, grad_b = mse_gradient(X, y, w, b)
    return -grad_w / 2, -grad_b / 2


@caught("one_part_wrong")
def bias_gradient_is_zero(X, y, w, b):
    return mse_gradient(X, y, w, b)[0], 0.0


@caught("truncated")
def stored_in_integers(X, y, w, b):
    grad_w, grad_b = mse_gradient(X, y, w, b)
    return grad_w.astype(np.int64), grad_b
