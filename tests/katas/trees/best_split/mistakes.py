import numpy as np

from exercises.trees.best_split import best_split
from mlkata.authoring import caught, edit, mistake

GAINS = "gains = n_left * n_right / n * gap**2"
SIZES = "(n_left >= min_leaf) & (n_right >= min_leaf)"
MIDDLE = "(values[i] + values[i + 1]) / 2"
ALLOWED = "big_enough & (values[:-1] < values[1:])"
FEATURES = "range(X.shape[1])"
UNWEIGHTED = "You compare the sides by their variances, so one row counts as much as a hundred."
SUMS = "The error of a group is a sum over its rows, not a mean."


def scored(formula):
    """The gain as a formula of `left` and `right`, the two sides' sums of squared errors."""
    return edit(
        {
            GAINS: f"""squares = np.cumsum(shifted[order] ** 2)
        left = squares[:-1] - sums[:-1] ** 2 / n_left
        right = squares[-1] - squares[:-1] - (sums[-1] - sums[:-1]) ** 2 / n_right
        gains = {formula}"""
        }
    )


def searched(X, y, min_leaf, thresholds, error):
    best = (-1, 0.0, 0.0)
    whole = error(y)
    for feature, column in enumerate(X.T):
        for threshold in thresholds(column):
            left = column <= threshold
            if min_leaf <= left.sum() <= len(y) - min_leaf:
                gain = whole - error(y[left]) - error(y[~left])
                if gain > best[2]:
                    best = (feature, threshold, gain)
    return best


def squared_error(y):
    errors = y - y.sum() / len(y)
    return errors @ errors


def midpoints(values):
    return (values[:-1] + values[1:]) / 2


@mistake("Your gain is divided by n: you measure a mean error.", advice=SUMS, read="gain")
def mean_gain():
    return edit({GAINS: GAINS + " / n"})


@mistake(UNWEIGHTED, advice=SUMS, read="gain")
def sides_not_weighted():
    return scored("y.var() - left / n_left - right / n_right")


@mistake(UNWEIGHTED, advice=SUMS, read="gain", id="sides_not_weighted")
def sides_averaged():
    return scored("y.var() - (left / n_left + right / n_right) / 2")


@mistake("You return the error that is left. The gain is the error that went away.", read="gain")
def error_not_gain(X, y, min_leaf):
    feature, threshold, gain = best_split(X, y, min_leaf)
    return feature, threshold, squared_error(y) - gain if feature >= 0 else 0.0


@mistake(
    "You add the right side's error instead of subtracting it.",
    advice="Check the signs and brackets in the gain.",
    read="gain",
)
def right_error_added():
    return scored("n * y.var() - left + right")


@mistake("Your gain leaves out the error of the right side.", read="gain")
def right_error_left_out():
    return scored("n * y.var() - left")


@mistake("You add up absolute errors. This tree uses squared errors.", read="gain")
def absolute_errors(X, y, min_leaf):
    def error(part):
        return np.abs(part - part.sum() / len(part)).sum()

    return searched(X, y, min_leaf, lambda column: midpoints(np.unique(column)), error)


@mistake(
    "Your threshold is the last value on the left, not the point halfway to the next.",
    read="thresholds",
)
def threshold_at_left_value():
    return edit({MIDDLE: "values[i]"})


@mistake(
    "Your threshold is the first value on the right, not the point halfway back to the last.",
    read="thresholds",
)
def threshold_at_right_value():
    return edit({MIDDLE: "values[i + 1]"})


@mistake(
    "Your thresholds are rounded down.", advice="// drops the fraction. Use /.", read="thresholds"
)
def threshold_rounded_down(X, y, min_leaf):
    return searched(X, y, min_leaf, lambda c: np.floor(midpoints(np.unique(c))), squared_error)


@mistake(
    "You take midpoints of neighbouring rows without sorting the column first.", read="thresholds"
)
def not_sorted(X, y, min_leaf):
    return searched(X, y, min_leaf, midpoints, squared_error)


@mistake(
    "You split between rows that have the same value, which no threshold can do.",
    advice="Skip a position where the next value is equal.",
    read="thresholds",
)
def splits_equal_values():
    return edit({ALLOWED: "big_enough"})


@mistake(
    "You take the midpoint of two equal values, so the threshold sits on a value.",
    advice="Use the distinct values of the column.",
    read="thresholds",
)
def repeats_not_removed(X, y, min_leaf):
    return searched(X, y, min_leaf, lambda c: np.unique(midpoints(np.sort(c))), squared_error)


@mistake("You sort the column but not y, so the targets lose their rows.", read="search")
def targets_not_sorted():
    return edit({"shifted[order]": "shifted"})


@mistake("You never try the highest threshold of a column.", read="thresholds")
def skips_last_threshold():
    return edit({ALLOWED: ALLOWED + " & (values[1:] < values[-1])"})


@mistake("You never try the lowest threshold of a column.", read="thresholds")
def skips_first_threshold():
    return edit({ALLOWED: ALLOWED + " & (values[:-1] > values[0])"})


@mistake("You ignore min_leaf.", read="leaf-size")
def min_leaf_ignored():
    return edit({SIZES: "n_left > 0"})


@mistake("You refuse a side with exactly min_leaf rows, which is allowed.", read="leaf-size")
def min_leaf_strict():
    return edit({SIZES: SIZES.replace(">=", ">")})


@mistake("You hold only the left side to min_leaf.", read="leaf-size")
def min_leaf_left_only():
    return edit({SIZES: "n_left >= min_leaf"})


@mistake("You hold only the right side to min_leaf.", read="leaf-size")
def min_leaf_right_only():
    return edit({SIZES: "n_right >= min_leaf"})


@mistake(
    "You accept a split when either side has min_leaf rows. Both must.",
    advice="Check your and and or.",
    read="leaf-size",
)
def min_leaf_either_side():
    return edit({SIZES: SIZES.replace("&", "|")})


@mistake(
    "You search only the first column.", advice="Is the return inside the loop?", read="search"
)
def first_feature_only():
    return edit({FEATURES: "[0]"})


@mistake(
    "Only the last column counts in your result.",
    advice="Do you reset the best split inside the loop?",
    read="search",
)
def last_feature_only():
    return edit({FEATURES: "[X.shape[1] - 1]"})


@mistake(
    "You return the last split that gains anything, not the best one.",
    advice="When you find a better split, do you also remember its gain?",
    read="search",
)
def best_gain_not_updated():
    return edit(
        {
            "np.argmax(gains[allowed])": "-1 - np.argmax(gains[allowed][::-1] > 0)",
            "gains[i] > best[2]": "gains[i] > 0",
        }
    )


@mistake("You return a split that gains nothing. The gain must be above 0.", read="no-split")
def zero_gain_accepted():
    return edit({"gains[i] > best[2]": "gains[i] > best[2] or best[0] == -1"})


@mistake(
    "You return a split that gains nothing. The gain must be above 0.",
    read="no-split",
    id="zero_gain_accepted",
)
def zero_gain_replaces():
    return edit({"gains[i] > best[2]": "gains[i] >= best[2]"})


@caught("only_nothing_to_split")
def no_split_is_feature_zero():
    return edit({"best = (-1, 0.0, 0.0)": "best = (0, 0.0, 0.0)"})


@caught("changed_argument")
def centres_in_place():
    return edit({"shifted = y - y[0]": "y -= y[0]; shifted = y"})


@caught("swapped_parts")
def gain_first(X, y, min_leaf):
    feature, threshold, gain = best_split(X, y, min_leaf)
    return gain, feature, threshold


@caught("threshold_on_a_value")
def splits_equal_values_last_first():
    return edit(
        {
            ALLOWED: "big_enough",
            "argsort(X[:, feature])": "argsort(-X[:, feature], kind='stable')[::-1]",
        }
    )


@caught("side_too_small")
def min_leaf_one_short():
    return edit({SIZES: SIZES.replace("min_leaf", "min_leaf - 1")})
