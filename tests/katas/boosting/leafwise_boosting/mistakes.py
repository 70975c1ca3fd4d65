from mlkata.authoring import caught, edit, mistake

BINNED = "_binned(np.vstack([X, X_new]), X)"
EDGES = "edges = (distinct[:-1] + distinct[1:]) / 2"
START = "np.full(len(all_bins), y.mean())"
GRADIENT = "g = predictions[:n] - y"
STEP = "predictions += lr * values"
SETTINGS = "all_bins, n_leaves, min_leaf, l2)"
ROUNDS = "range(n_rounds)"
SAME_STEP = "The predictions for X and for X_new must take the same step."
ALWAYS_LOWER = "A new value between two training values always goes with the lower one."
FROM_X = "Edges lie halfway between the values of X. X_new has no say in them."


@mistake(
    "You bin X_new by its own values, so a bin number means something else there.",
    advice="Find the edges once, from X.",
    read="binning",
)
def new_rows_binned_alone():
    return edit({BINNED: "np.vstack([_binned(X, X), _binned(X_new, X_new)])"})


@mistake(ALWAYS_LOWER, advice=FROM_X, read="binning", id="edges_too_high")
def edges_from_all_rows():
    return edit({BINNED: "_binned(np.vstack([X, X_new]), np.vstack([X, X_new]))"})


@mistake("Your edges sit on the training values, not halfway between them.", read="binning")
def edges_on_values():
    return edit({EDGES: "edges = distinct[:-1]"})


@mistake(ALWAYS_LOWER, advice=FROM_X, read="binning", id="edges_too_high")
def edges_on_upper_values():
    return edit({EDGES: "edges = distinct[1:]", '"left"': '"right"'})


@mistake(
    "You put a value that equals an edge into the higher bin. It belongs to the lower.",
    advice="Count only the edges strictly below it.",
    read="binning",
)
def edge_goes_up():
    return edit({'"left"': '"right"'})


@mistake("You cut the values down to whole numbers and use those as bins.", read="binning")
def values_as_bins():
    return edit({BINNED: "_binned(np.vstack([X, X_new]).astype(int), X.astype(int))"})


@mistake("You use the first column's edges for every column.", read="binning")
def one_set_of_edges():
    return edit({"np.unique(X[:, feature])": "np.unique(X[:, 0])"})


@mistake("You start from 0, not from the mean of y.", read="loop")
def starts_at_zero():
    return edit({START: "np.zeros(len(all_bins))"})


@mistake("Your predictions for X_new leave out the starting mean.", read="loop")
def start_left_out():
    return edit({"return predictions[n:]": "return predictions[n:] - y.mean()"})


@mistake(
    "Each round moves your predictions away from y.",
    advice="g is the prediction minus y. The tree's values point downhill, so add them.",
    read="signs",
)
def wrong_direction():
    return edit({GRADIENT: "g = y - predictions[:n]"})


@mistake(
    "Your gradients are doubled while h stays 1.",
    advice="The loss here has a 1/2 that cancels the 2.",
    read="signs",
)
def gradients_doubled():
    return edit({GRADIENT: "g = 2 * (predictions[:n] - y)"})


@mistake(
    "You double both g and h, which halves the effect of l2.",
    advice="The loss here has a 1/2 that cancels the 2.",
    read="signs",
)
def loss_doubled():
    return edit({SETTINGS: SETTINGS.replace("l2", "l2 / 2")})


@mistake(
    "Your gradients never change, so every round grows the same tree.",
    advice="Update the predictions for X, and compute g inside the loop.",
    read="loop",
)
def stale_gradients():
    return edit({GRADIENT: "g = y.mean() - y"})


@mistake("You never use lr.", read="loop")
def lr_ignored():
    return edit({STEP: "predictions += values"})


@mistake(
    "You apply lr while training, but not to the predictions for X_new.",
    advice=SAME_STEP,
    read="loop",
)
def lr_in_training_only():
    return edit({STEP: "values[:n] *= lr; predictions += values"})


@mistake(
    "You apply lr to the predictions for X_new, but not while training.",
    advice=SAME_STEP,
    read="loop",
)
def lr_in_predicting_only():
    return edit({STEP: "values[n:] *= lr; predictions += values"})


@mistake(
    "Only the last tree counts in your predictions for X_new.",
    advice="Does the loop add to them, or replace them?",
    read="loop",
)
def last_tree_only():
    return edit({STEP: "predictions[n:] = y.mean(); " + STEP})


@mistake("You run one round too few.", advice="The starting mean is not a round.", read="loop")
def one_round_too_few():
    return edit({ROUNDS: "range(n_rounds - 1)"})


@mistake("You run one round too many.", read="loop")
def one_round_too_many():
    return edit({ROUNDS: "range(n_rounds + 1)"})


@mistake("Your trees never get l2.", read="loop")
def l2_ignored():
    return edit({SETTINGS: SETTINGS.replace("l2", "0.0")})


@mistake("Your trees never get min_leaf.", read="loop")
def min_leaf_ignored():
    return edit({SETTINGS: SETTINGS.replace("min_leaf", "1")})


@mistake("You pass n_leaves and min_leaf in each other's place.", read="loop")
def settings_swapped():
    return edit({SETTINGS: "all_bins, min_leaf, n_leaves, l2)"})


@mistake("You return the predictions for X, not for X_new.", read="loop")
def predicts_training_rows():
    return edit({"return predictions[n:]": "return predictions[:n]"})


@mistake(
    "X_new gets the next round's tree, because g changes between your two calls.",
    advice="In one round, both sets of rows need the tree of the same gradients.",
    read="loop",
)
def new_rows_get_the_next_tree():
    again = f"leafwise_tree(all_bins[:n], predictions[:n] - y, h, {SETTINGS}"
    return edit({STEP: f"predictions[:n] += lr * values[:n]; predictions[n:] += lr * {again}[n:]"})


@caught("changed_argument")
def bins_in_place():
    return edit({"    h = np.ones(n)": "    X[:] = all_bins[:n]\n    h = np.ones(n)"})


@caught("only_many_bins")
def bins_overflow():
    return edit({"np.column_stack(columns)": "np.column_stack(columns).astype(np.int8)"})
