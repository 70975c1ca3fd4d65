from exercises.trees.stump import stump
from mlkata.authoring import caught, edit, mistake

GINI = "return total * 2 * p * (1 - p)"
SCORES = "scores = _impurity(left) + _impurity(right)"
LABELS = "_label(left[i]), _label(right[i])"
THRESHOLDS = "thresholds = (values[:-1] + values[1:]) / 2"
FEATURES = "range(X.shape[1])"
COUNTS = "rows = (by_label > 0) * 1.0; few, rest = goes_left @ rows, ~goes_left @ rows; "
NEGATED = {SCORES: "scores = -_impurity(left) - _impurity(right)"}
HIGHEST = "You take the split with the highest impurity. Lower is better."
WEIGH = "Wherever you count rows, add up their weights."


@mistake("You ignore the weights.", advice=WEIGH, read="weights")
def weights_ignored():
    return edit({"weights * (y == -1), weights * (y == 1)": "1.0 * (y == -1), 1.0 * (y == 1)"})


@mistake(
    "You choose the split by counting rows, and use the weights only for the labels.",
    advice=WEIGH,
    read="weights",
)
def split_not_weighted():
    return edit({SCORES: COUNTS + "scores = _impurity(few) + _impurity(rest)"})


@mistake(
    "Each side's label goes to the most rows, not the most weight.",
    read="labels",
)
def labels_not_weighted():
    return edit({SCORES: COUNTS + SCORES, LABELS: "_label(few[i]), _label(rest[i])"})


@mistake(
    "Each side's label goes to the most rows, not the most weight.",
    read="labels",
    id="labels_not_weighted",
)
def labels_not_weighted_tie_to_one():
    return edit(
        {
            SCORES: COUNTS + SCORES,
            LABELS: "_label(few[i]), _label(rest[i])",
            "side[1] > side[0]": "side[1] >= side[0]",
        }
    )


@mistake(
    "You multiply a side's impurity by its number of rows, not by its weight.",
    advice=WEIGH,
    read="weights",
)
def sides_by_row_count():
    scores = (
        "_impurity(left) * few.sum(1) / left.sum(1) + _impurity(right) * rest.sum(1) / right.sum(1)"
    )
    return edit({SCORES: f"{COUNTS}scores = {scores}"})


@mistake(
    "Your p is a share of the rows. It should be a share of the weight.",
    advice=WEIGH,
    read="weights",
)
def share_of_rows():
    scores = (
        "_impurity(few) * left.sum(1) / few.sum(1) + _impurity(rest) * right.sum(1) / rest.sum(1)"
    )
    return edit({SCORES: f"{COUNTS}scores = {scores}"})


@mistake(
    "You leave out each side's weight W, so a tiny side counts as much as a big one.",
    read="gini",
)
def sides_not_weighted():
    return edit({GINI: "return 2 * p * (1 - p)"})


@mistake(
    "Your p is the weight of label 1, not its share of the side's weight.",
    advice="Divide by the side's total weight.",
    read="gini",
)
def share_not_divided():
    return edit({"p = sides[:, 1] / total": "p = sides[:, 1]"})


@mistake(
    "You choose the split with the lowest weighted error. This stump uses the Gini impurity.",
    read="why-gini",
)
def error_not_gini():
    return edit({GINI: "return sides.min(axis=1)"})


@mistake("You score the sides by entropy. This stump uses the Gini impurity.", read="why-gini")
def entropy_not_gini():
    return edit(
        {GINI: "return -(sides * np.log(sides / total[:, None] + (sides == 0))).sum(axis=1)"}
    )


@mistake(HIGHEST, read="gini")
def highest_impurity():
    return edit(NEGATED)


@mistake(HIGHEST, read="gini", id="highest_impurity")
def highest_impurity_tie_to_one():
    return edit(NEGATED | {"side[1] > side[0]": "side[1] >= side[0]"})


@mistake(HIGHEST, read="gini", id="highest_impurity")
def highest_impurity_tie_to_zero():
    return edit(NEGATED | {"1 if side[1] > side[0] else -1": "int(np.sign(side[1] - side[0]))"})


@mistake(
    "Your two labels are the wrong way round.",
    advice="The left side holds the lower values.",
    read="labels",
)
def labels_swapped():
    return edit({LABELS: "_label(right[i]), _label(left[i])"})


@mistake(
    "You always give the right side the opposite label. Both sides may predict the same.",
    read="labels",
)
def right_is_opposite():
    return edit({LABELS: "_label(left[i]), -_label(left[i])"})


@mistake(
    "You always predict -1 on the left and 1 on the right.",
    advice="Each side takes its own vote.",
    read="labels",
)
def fixed_labels():
    return edit({LABELS: "-1, 1"})


@mistake("Your labels are 0 and 1. They should be -1 and 1.", read="labels")
def labels_zero_one():
    return edit({"else -1": "else 0"})


@mistake(
    "Your threshold is the last value on the left, not the point halfway to the next.",
    read="trees/best_split#thresholds",
)
def threshold_at_left_value():
    return edit({THRESHOLDS: "thresholds = values[:-1]"})


@mistake(
    "Your threshold is the first value on the right, not the point halfway back to the last.",
    read="trees/best_split#thresholds",
)
def threshold_at_right_value():
    return edit({"float(thresholds[i])": "float(values[i + 1])"})


@mistake(
    "You search only the first column.",
    advice="Is the return inside the loop?",
    read="trees/best_split#search",
)
def first_feature_only():
    return edit({FEATURES: "[0]"})


@mistake(
    "Only the last column counts in your result.",
    advice="Do you reset the best split inside the loop?",
    read="trees/best_split#search",
)
def last_feature_only():
    return edit({FEATURES: "[X.shape[1] - 1]"})


@mistake(
    "Your labels belong to the last split that you tried.",
    advice="Remember the labels together with the best split.",
    read="labels",
)
def labels_of_last_split():
    last = "_label(left[-1]), _label(right[-1])"
    return edit({"    return best": f"    return *best[:2], {last}"})


@mistake("You divide by the number of rows to get p. Divide by the side's weight.", read="weights")
def share_over_row_count():
    scores = "_impurity(left, few.sum(1)) + _impurity(right, rest.sum(1))"
    return edit(
        {
            SCORES: f"{COUNTS}scores = {scores}",
            "_impurity(sides: np.ndarray)": "_impurity(sides, count)",
            "sides[:, 1] / total": "sides[:, 1] / count",
        }
    )


@caught("floats_for_integers")
def labels_from_sign():
    return edit({"1 if side[1] > side[0] else -1": "np.sign(side[1] - side[0])"})


@caught("changed_argument")
def normalises_in_place(X, y, weights):
    weights /= weights.sum()
    return stump(X, y, weights)


@caught("only_large_impurity")
def search_starts_at_one():
    return edit({"np.inf, None": "1.0, (0, 0.0, 1, 1)"})
