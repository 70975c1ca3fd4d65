from exercises.boosting.adaboost_round import adaboost_round
from mlkata.authoring import caught, edit, mistake

ERR = "err = weights[wrong].sum()"
ALPHA = "alpha = np.log((1 - err) / err)"
RAISED = "raised = weights * np.exp(alpha * wrong)"
ONLY_WRONG = "raised = np.where(wrong, weights * np.exp(alpha), weights)"
RESCALED = "raised / raised.sum()"
HALF = "alpha = 0.5 * np.log((1 - err) / err)"
BOTH_WAYS = "raised = weights * np.exp(-alpha * y_true * y_pred)"
NO_HALF = "Some books put 1/2 in front of the logarithm. This course, like scikit-learn, does not."
NATURAL = "Your logarithm has the wrong base. ln is np.log."
TINY = "You add a small constant to err, which spoils the result when err is small."
ONE_KIND = "You notice the mistakes on rows of one label, and miss those on the other."
NO_GUARD = "err is always above 0 here, so it needs no guard."


@mistake(
    "Your alpha is half of what it should be.",
    advice=NO_HALF,
    read="two-conventions",
)
def half_alpha():
    return edit({ALPHA: HALF, RAISED: BOTH_WAYS})


@mistake(
    "Your alpha is half of what it should be, so the wrong rows grow too little.",
    advice=NO_HALF,
    read="two-conventions",
    id="half_alpha",
)
def half_alpha_in_both_parts():
    return edit({ALPHA: HALF})


@mistake(
    "You also shrink the right rows by exp(-alpha), so the update is too strong.",
    advice="With this alpha, only the wrong rows change before the rescaling.",
    read="two-conventions",
)
def right_rows_shrunk_too():
    return edit({RAISED: BOTH_WAYS})


@mistake("Your err counts the wrong rows and ignores their weights.", read="error")
def error_not_weighted():
    return edit({ERR: "err = wrong.mean()"})


@mistake(
    "Your err ignores the weights, and you also halve alpha.",
    advice=NO_HALF,
    read="two-conventions",
)
def error_not_weighted_and_half_alpha():
    return edit({ERR: "err = wrong.mean()", ALPHA: HALF, RAISED: BOTH_WAYS})


@mistake(
    "You divide err by the number of rows.", advice="The weights already sum to 1.", read="error"
)
def error_divided_by_n():
    return edit({ERR: ERR + " / len(weights)"})


@mistake("Your err is the mean weight of the wrong rows. It should be their total.", read="error")
def error_is_mean_weight():
    return edit({ERR: "err = weights[wrong].mean()"})


@mistake(
    "Your err counts each mistake twice.",
    advice="The labels are -1 and 1, so they differ by 2.",
    read="error",
)
def error_from_label_difference():
    return edit({ERR: "err = weights @ np.abs(y_true - y_pred)"})


@mistake(
    "Your alpha has the wrong sign, and the wrong rows lose weight.",
    advice="A small err should give a large alpha. Which way up is your fraction?",
    read="alpha",
)
def ratio_upside_down():
    return edit({ALPHA: "alpha = np.log(err / (1 - err))"})


@mistake(
    "Your alpha has the wrong sign.",
    advice="Does your mask mark the wrong rows, or the right ones?",
    read="error",
)
def mask_marks_right_rows():
    return edit({"y_pred != y_true": "y_pred == y_true"})


@mistake(NATURAL, read="alpha", id="wrong_log_base")
def log_base_10():
    return edit({"np.log(": "np.log10("})


@mistake(NATURAL, read="alpha", id="wrong_log_base")
def log_base_2():
    return edit({"np.log(": "np.log2("})


@mistake(
    "You divide by err after taking the logarithm. The whole fraction belongs inside it.",
    read="alpha",
)
def brackets_misplaced():
    return edit({ALPHA: "alpha = np.log(1 - err) / err"})


@mistake("Your alpha is ln(1 / err). The top of the fraction is 1 - err.", read="alpha")
def numerator_is_one():
    return edit({ALPHA: "alpha = np.log(1 / err)"})


@mistake("You return the fraction (1 - err) / err. alpha is its logarithm.", read="alpha")
def no_logarithm():
    return edit({"return float(alpha),": "return (1 - err) / err,"})


@mistake("You return err in place of alpha.", read="alpha")
def returns_error():
    return edit({"return float(alpha),": "return err,"})


@mistake(TINY, advice=NO_GUARD, read="alpha", id="error_guarded")
def constant_added():
    return edit({ALPHA: "alpha = np.log((1 - err) / (err + 1e-10))"})


@mistake(TINY, advice=NO_GUARD, read="alpha", id="error_guarded")
def larger_constant_added():
    return edit({ALPHA: "alpha = np.log((1 - err) / (err + 1e-8))"})


@mistake(TINY, advice=NO_GUARD, read="alpha", id="error_guarded")
def constant_added_twice():
    return edit({ALPHA: "alpha = np.log((1 - err + 1e-10) / (err + 1e-10))"})


@mistake("Your new weights are not rescaled to sum to 1.", read="reweighting")
def not_renormalised():
    return edit({RESCALED: "raised"})


@mistake(
    "Your new weights are not rescaled to sum to 1.",
    advice="Divide by the sum of the new weights.",
    read="reweighting",
    id="not_renormalised",
)
def divided_by_n():
    return edit({RESCALED: "raised / len(raised)"})


@mistake(
    "You rescale by the largest weight or the mean. Divide by the sum.",
    read="reweighting",
    id="not_renormalised",
)
def divided_by_largest():
    return edit({RESCALED: "raised / raised.max()"})


@mistake(
    "You rescale by the largest weight or the mean. Divide by the sum.",
    read="reweighting",
    id="not_renormalised",
)
def divided_by_mean():
    return edit({RESCALED: "raised / raised.mean()"})


@mistake(
    "Your update favours the rows that the model gets right. The wrong rows should grow.",
    advice="Check the mask and the sign in the exponent.",
    read="reweighting",
)
def update_reversed():
    return edit({RAISED: "raised = weights * np.exp(-alpha * wrong)"})


@mistake(
    "Your update favours the rows that the model gets right. The wrong rows should grow.",
    advice="Check the sign in the exponent, and leave the right rows alone.",
    read="reweighting",
    id="update_reversed",
)
def update_reversed_both_ways():
    return edit({RAISED: BOTH_WAYS.replace("-alpha", "alpha")})


@mistake("You multiply the wrong rows by alpha, not by exp(alpha).", read="reweighting")
def no_exponential():
    return edit({RAISED: "raised = np.where(wrong, weights * alpha, weights)"})


@mistake(
    "You multiply the right rows by 0, so they lose all their weight.",
    advice="The mask belongs inside exp, or should pick the rows to change.",
    read="reweighting",
)
def right_rows_zeroed():
    return edit({RAISED: "raised = weights * np.exp(alpha) * wrong"})


@mistake(
    "Your new weights forget the old ones.",
    advice="Multiply each row's own weight.",
    read="reweighting",
)
def old_weights_dropped():
    return edit({RAISED: "raised = np.exp(alpha * wrong)"})


@mistake(
    "Your weights come back as they went in.",
    advice="Do you scale every row alike, or return the old array?",
    read="reweighting",
)
def weights_unchanged():
    return edit({RAISED: "raised = weights * np.exp(alpha)"})


@mistake(
    "Your err is the weight of the last wrong row alone.",
    advice="Does the loop add to err, or replace it?",
    read="error",
)
def last_wrong_row_only():
    return edit({ERR: "err = weights[wrong][-1]"})


@mistake(ONE_KIND, advice="A row is wrong whenever its two labels differ.", read="error")
def one_kind_of_error():
    return edit({"y_pred != y_true": "y_pred < y_true", RAISED: ONLY_WRONG})


@mistake(
    ONE_KIND,
    advice="A row is wrong whenever its two labels differ.",
    read="error",
    id="one_kind_of_error",
)
def other_kind_of_error():
    return edit({"y_pred != y_true": "y_pred > y_true", RAISED: ONLY_WRONG})


@caught("only_tiny_err")
def error_clipped():
    return edit({ERR: "err = max(weights[wrong].sum(), 1e-10)"})


@caught("changed_argument")
def updates_in_place():
    return edit({RAISED: "raised = weights; raised[wrong] *= np.exp(alpha)"})


@caught("swapped_parts")
def weights_first(y_true, y_pred, weights):
    return adaboost_round(y_true, y_pred, weights)[::-1]
