from mlkata.authoring import caught, edit, mistake

GAINS = "[leaf.gain for leaf in leaves]"
LOOP = "len(leaves) < n_leaves"
SPLIT = "histogram_split(bins[rows], g[rows], h[rows], min_leaf, l2)"
VALUE = "-g[leaf.rows].sum() / (h[leaf.rows].sum() + l2)"
NEW_LEFT = "bins_new[new_rows, feature] <= threshold"
COUNT = "The tree starts with one leaf, and each split adds one."
NOT_GAIN = "You compare the leaves by their splits' feature or threshold, not by the gain."
THIRD = "The gain is the third part of what histogram_split returns."
BEST = "Compare the best gains of all leaves before each split."


def first_by(priority):
    """Splits the leaf with the highest `priority`, among those that can be split."""
    return edit({GAINS: f"[{priority} if leaf.gain else -np.inf for i, leaf in enumerate(leaves)]"})


@mistake(
    "You split the leaves in the order they were made, level by level.",
    advice=BEST,
    read="best-first",
)
def level_by_level():
    return first_by("-i")


@mistake("You always split the newest leaf.", advice=BEST, read="best-first")
def newest_leaf_first():
    return first_by("i")


@mistake("You finish the left side before you look at the right.", advice=BEST, read="best-first")
def leftmost_leaf_first():
    return edit(
        {
            GAINS: "[leaf.gain > 0 for leaf in leaves]",
            "append(leaf_of(rows[left]": "insert(best, leaf_of(rows[left]",
            "append(leaf_of(rows[~left]": "insert(best + 1, leaf_of(rows[~left]",
        }
    )


@mistake(
    "You split the leaf with the most rows, not the one with the highest gain.", read="best-first"
)
def largest_leaf_first():
    return first_by("len(leaf.rows)")


@mistake(
    "You split the leaf with the lowest gain first.",
    advice="min, an ascending sort and heapq all put the smallest first.",
    read="best-first",
)
def lowest_gain_first():
    return first_by("-leaf.gain")


@mistake("You compare only the two newest leaves. Older leaves stay candidates.", read="best-first")
def older_leaves_forgotten():
    return edit(
        {GAINS: "[leaf.gain if i >= len(leaves) - 2 else -1 for i, leaf in enumerate(leaves)]"}
    )


@mistake("Your tree has one leaf too many.", advice=COUNT, read="stopping")
def one_leaf_too_many():
    return edit({LOOP: "len(leaves) <= n_leaves"})


@mistake("Your tree has one leaf too few.", advice=COUNT, read="stopping")
def one_leaf_too_few():
    return edit({LOOP: LOOP + " - 1"})


@mistake("You count all nodes, not only the leaves.", advice=COUNT, read="stopping")
def counts_nodes():
    return edit({LOOP: "2 * len(leaves) - 1 < n_leaves"})


@mistake("You ignore n_leaves.", read="stopping")
def n_leaves_ignored():
    return edit({LOOP: "True"})


@mistake(
    "You stop as soon as one leaf cannot be split. The others may still gain.", read="stopping"
)
def stops_at_first_dead_leaf():
    return edit({"feature == -1": "any(leaf.feature == -1 for leaf in leaves)"})


@mistake("You take feature 0 for no split. Only -1 means that there is none.", read="stopping")
def feature_zero_is_leaf():
    return edit({"feature == -1": "feature <= 0"})


@mistake("You ignore min_leaf.", advice="histogram_split needs it for every leaf.", read="stopping")
def min_leaf_ignored():
    return edit({SPLIT: SPLIT.replace("min_leaf", "1")})


@mistake("You use l2 in the leaf values, but not when you search for splits.", read="stopping")
def l2_not_in_splits():
    return edit({SPLIT: SPLIT.replace("l2", "0.0")})


@mistake("Your leaf values leave out l2.", read="predicting")
def l2_not_in_values():
    return edit({VALUE: VALUE.replace(" + l2", "")})


@mistake(
    "Your leaf values have the wrong sign.",
    advice="A gradient points uphill, and a leaf should step downhill.",
    read="predicting",
)
def value_sign():
    return edit({VALUE: VALUE[1:]})


@mistake(
    "Your leaf values divide by the number of rows, not by the sum of their Hessians.",
    read="predicting",
)
def counts_for_hessians():
    return edit({"h[leaf.rows].sum()": "len(leaf.rows)"})


@mistake("Your leaf values are minus the mean gradient, without h and l2.", read="predicting")
def mean_gradient():
    return edit({VALUE: "-g[leaf.rows].mean()"})


@mistake(
    "A root that never splits gives 0 in your tree. It has a value like any other leaf.",
    read="predicting",
)
def root_value_zero():
    return edit({VALUE: VALUE + " * (len(leaves) > 1)"})


@mistake(
    "You send a new row whose bin equals the threshold right. It goes left.", read="predicting"
)
def equal_goes_right():
    return edit({NEW_LEFT: NEW_LEFT.replace("<=", "<")})


@mistake("You send the new rows to the opposite side from the training rows.", read="predicting")
def sides_swapped():
    return edit({NEW_LEFT: NEW_LEFT.replace("<=", ">")})


@mistake("You return the values of the training rows, not of bins_new.", read="predicting")
def predicts_training_rows():
    return edit({"    leaves = [leaf_of(": "    bins_new = bins\n    leaves = [leaf_of("})


@mistake(NOT_GAIN, advice=THIRD, read="best-first", id="compares_another_part")
def compares_thresholds():
    return edit({GAINS: "[leaf.threshold for leaf in leaves]"})


@mistake(NOT_GAIN, advice=THIRD, read="best-first", id="compares_another_part")
def compares_features():
    return edit({GAINS: "[leaf.feature for leaf in leaves]"})


@mistake(
    "You never split a leaf that holds no new rows, so the other leaves get its splits.",
    advice="The tree must be the same whichever rows it is asked about.",
    read="predicting",
)
def new_rows_steer_the_tree():
    return edit({SPLIT: SPLIT + " if len(new_rows) else (-1, 0, 0.0)"})


@mistake("You divide row by row and then average. Add up g and h first.", read="predicting")
def mean_of_ratios():
    return edit({VALUE: "-np.mean(g[leaf.rows] / (h[leaf.rows] + l2))"})


@caught("truncated")
def values_in_integers():
    return edit({"np.zeros(len(bins_new))": "np.zeros_like(bins_new[:, 0])"})


@caught("leaf_values_wrong")
def gradients_not_divided():
    return edit({VALUE: "-g[leaf.rows].sum()"})


@caught("too_many_values")
def two_leaves_too_many():
    return edit({LOOP: LOOP + " + 2"})
