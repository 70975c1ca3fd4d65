from mlkata.authoring import caught, edit, mistake

COLUMNS = "rng.permutation(X.shape[1])[:max_features]"
SAMPLE = "rows, _ = bootstrap(len(X), rng)"
GROW = "grow(X[rows], y[rows], 0)"
LOOP = "    for _ in range(n_trees):"
STOP = "depth == max_depth"
MEAN = "total / n_trees"
AVERAGE = "For each new row, add the trees' predictions and divide by n_trees."


@mistake("You add the trees' predictions and never divide.", advice=AVERAGE, read="the-mean")
def sum_not_mean():
    return edit({MEAN: "total"})


@mistake(
    "Only one tree's prediction is left when you divide.",
    advice="Does your loop add each prediction, and run to its end?",
    read="the-mean",
)
def total_overwritten():
    return edit({"total += [_descend(tree, row) for": "total[:] = [_descend(tree, row) for"})


@mistake("You divide by the number of training rows.", advice=AVERAGE, read="the-mean")
def divides_by_rows():
    return edit({MEAN: "total / len(X)"})


@mistake("You grow one tree too few.", advice=AVERAGE, read="the-mean")
def one_tree_short():
    return edit({"range(n_trees)": "range(1, n_trees)"})


@mistake(
    "You average over the new rows, and get one number for each tree.",
    advice=AVERAGE,
    read="the-mean",
)
def wrong_axis():
    return edit({MEAN: f"np.full(n_trees, np.mean({MEAN}))"})


@mistake("You average everything into one number.", advice=AVERAGE, read="the-mean")
def mean_without_axis():
    return edit({MEAN: f"np.mean({MEAN})"})


@mistake("You predict the training rows, not X_new.", read="the-mean")
def predicts_training_rows():
    return edit({"len(X_new)": "len(X)", "in X_new]": "in X]"})


@mistake("You send a value that equals the threshold right. It goes left.", read="the-trees")
def threshold_goes_right():
    return edit({"row[feature] <=": "row[feature] <"})


@mistake("When you predict, you go right where you should go left.", read="the-trees")
def sides_swapped():
    return edit({"row[feature] <=": "row[feature] >"})


@mistake("Your thresholds lie on a value, not halfway to the next.", read="the-trees")
def threshold_not_halfway():
    return edit({"return feature, threshold,": "return feature, X[goes_left, feature].max(),"})


@caught("no_bootstrap")
def all_rows():
    return edit({GROW: "grow(X, y, 0)"})


@caught("no_bootstrap")
def without_replacement():
    return edit({SAMPLE: "rows = rng.permutation(len(X))"})


@caught("no_bootstrap")
def targets_not_resampled():
    return edit({GROW: "grow(X[rows], y, 0)"})


@caught("rows_and_targets_apart")
def drawn_separately():
    return edit({GROW: "grow(X[rows], rng.choice(y, len(y)), 0)"})


@caught("not_a_bootstrap_sample")
def repeats_removed():
    return edit({SAMPLE: "rows = np.unique(bootstrap(len(X), rng)[0])"})


@caught("one_sample_for_all_trees")
def sample_outside_the_loop():
    return edit({f"        {SAMPLE}\n": "", LOOP: f"    {SAMPLE}\n{LOOP}"})


@caught("one_sample_for_all_trees")
def same_seed_for_every_tree():
    return edit(
        {LOOP: f"    seed = rng.integers(2**31)\n{LOOP}\n        rng = np.random.default_rng(seed)"}
    )


@caught("biased_samples")
def resamples_the_resample():
    return edit({f"tree = {GROW}": "X, y = X[rows], y[rows]\n        tree = grow(X, y, 0)"})


@caught("biased_samples")
def last_row_never_drawn():
    return edit({SAMPLE: "rows = rng.integers(max(len(X) - 1, 1), size=len(X))"})


@caught("not_the_mean_of_the_trees")
def fixed_number_of_trees():
    return edit({LOOP: f"    n_trees = min(n_trees, 4)\n{LOOP}"})


@caught("global_randomness")
def global_columns():
    return edit({"rng.permutation": "np.random.permutation"})


@caught("fixed_seed")
def own_generator():
    return edit({LOOP: f"    rng = np.random.default_rng(42)\n{LOOP}"})


@caught("too_deep")
def depth_ignored():
    return edit({STOP: "False"})


@caught("too_deep")
def one_level_too_many():
    return edit({STOP: "depth > max_depth"})


@caught("too_shallow")
def one_level_too_few():
    return edit({STOP: "depth + 1 >= max_depth"})


@caught("leaf_too_small")
def leaf_size_ignored():
    return edit({"y, min_leaf)": "y, 1)"})


@caught("leaf_too_small")
def leaf_size_only_at_the_root():
    return edit({"y, min_leaf)": "y, 1 if depth else min_leaf)"})


@caught("stops_too_early")
def leaf_size_exceeded():
    return edit({"y, min_leaf)": "y, min_leaf + (min_leaf > 1))"})


@caught("not_the_best_tree")
def leaf_means_without_repeats():
    leaf = f"{STOP}:\n            return "
    return edit({f"{leaf}y.mean()": f"{leaf}(np.unique(y) if depth else y).mean()"})


@caught("columns_not_limited")
def all_columns():
    return edit({COLUMNS: "np.arange(X.shape[1])"})


@caught("always_the_same_column")
def first_columns():
    return edit({COLUMNS: "np.arange(max_features)"})


@caught("always_the_same_column")
def position_taken_for_the_column():
    # Without the guard, some seeds leave a side empty, and its NaN is rightly told first.
    guard = "if len(set(goes_left)) == 1:\n            return y.mean()\n        left = grow"
    return edit({"columns[position]": "position", "left = grow": guard})


@caught("columns_drawn_once")
def columns_per_tree():
    return edit(
        {f"        columns = {COLUMNS}\n": "", LOOP: f"{LOOP}\n        columns = {COLUMNS}"}
    )


@caught("columns_drawn_once")
def columns_per_forest():
    return edit({f"        columns = {COLUMNS}\n": "", LOOP: f"    columns = {COLUMNS}\n{LOOP}"})


@caught("columns_not_drawn_afresh")
def columns_per_level():
    per_level = f"{LOOP}\n        levels = [{COLUMNS} for _ in range(max_depth)]"
    return edit({COLUMNS: "levels[depth]", LOOP: per_level})


@caught("too_few_columns")
def columns_with_replacement():
    return edit({COLUMNS: "rng.integers(X.shape[1], size=max_features)"})


@caught("too_few_columns")
def square_root_of_the_columns():
    return edit({":max_features]": ": int(X.shape[1] ** 0.5)]"})


@caught("columns_not_drawn_afresh")
def one_column_too_many():
    return edit({":max_features]": ": max_features + (max_features == 1)]"})


@caught("no_column_drawn")
def coin_for_each_column():
    coins = "np.flatnonzero(rng.random(X.shape[1]) < max_features / X.shape[1])"
    return edit({COLUMNS: f"{coins}\n        if not len(columns):\n            return y.mean()"})


@caught("biased_columns")
def neighbouring_columns():
    first = "rng.integers(X.shape[1] - max_features + 1)"
    return edit({COLUMNS: f"{first} + np.arange(max_features)"})


@caught("biased_columns")
def rounded_uniform_draws():
    rounded = "np.round(rng.uniform(0, X.shape[1] - 1, size=300)).astype(int).tolist()"
    return edit({COLUMNS: f"list(dict.fromkeys({rounded}))[:max_features]"})


@caught("stops_too_early")
def no_split_into_two_smallest_leaves():
    return edit({STOP: f"{STOP} or len(y) <= 2 * min_leaf"})


@caught("only_close_targets")
def close_counts_as_equal():
    return edit({STOP: f"{STOP} or np.allclose(y, y[0])"})
