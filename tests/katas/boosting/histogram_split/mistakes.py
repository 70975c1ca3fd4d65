from mlkata.authoring import caught, edit, mistake

GAINS = "G_left**2 / (H_left + l2) + G_right**2 / (H_right + l2) - parent_score"
PARENT = "parent_score = G**2 / (H + l2)"
LEFT, RIGHT = "-G_left[i] / (H_left[i] + l2)", "-G_right[i] / (H_right[i] + l2)"
TOTALS = "n, G, H = len(g), g.sum(), h.sum()"
SIZES = "(n_left >= min_leaf) & (n - n_left >= min_leaf)"
G_LEFT, H_LEFT = (
    "np.bincount(column, weights=g).cumsum()",
    "np.bincount(column, weights=h).cumsum()",
)
FEATURES = "enumerate(bins.T)"
NOT_RUNNING = "You keep a running total of only one of g and h. The left side needs both."
ZERO_GAIN = "You return a split that gains nothing. The gain must be above 0."


@mistake(
    "Your leaf values have the wrong sign.",
    advice="A gradient points uphill, and a leaf should step downhill.",
    read="leaf-values",
)
def value_sign():
    return edit({LEFT: LEFT[1:], RIGHT: RIGHT[1:]})


@mistake("Your left and right values are swapped.", read="leaf-values")
def values_swapped():
    return edit({"left_value, right_value)\n    return": "right_value, left_value)\n    return"})


@mistake("You never use l2.", read="leaf-values")
def l2_ignored():
    return edit({TOTALS: TOTALS + "; l2 = 0"})


@mistake("You use l2 in the gain, but not in the leaf values.", read="leaf-values")
def l2_not_in_values():
    return edit({LEFT: LEFT.replace(" + l2", ""), RIGHT: RIGHT.replace(" + l2", "")})


@mistake("You use l2 in the leaf values, but not in the gain.", read="gain")
def l2_not_in_gain():
    return edit({GAINS: GAINS.replace(" + l2", ""), PARENT: "parent_score = G**2 / H"})


@mistake("Your score for all rows together leaves out l2.", read="gain")
def l2_not_in_parent():
    return edit({PARENT: "parent_score = G**2 / H"})


@mistake("You add l2 once for each row. Add it once for each group.", read="leaf-values")
def l2_per_row():
    return edit({TOTALS: "h, l2 = h + l2, 0; " + TOTALS})


@mistake("You divide by the number of rows, not by the sum of their Hessians.", read="leaf-values")
def counts_for_hessians():
    return edit({TOTALS: "h = np.ones(len(h)); " + TOTALS})


@mistake(
    "Your gain is half of what it should be.",
    advice="XGBoost's paper has a 1/2 in front. LightGBM and this kata do not.",
    read="gain",
)
def half_gain():
    return edit({GAINS: f"({GAINS}) / 2"})


@mistake("Your gain never subtracts the score of all rows together.", read="gain")
def parent_not_subtracted():
    return edit({PARENT: "parent_score = 0"})


@mistake("You add the score of all rows together. Subtract it.", read="gain")
def parent_added():
    return edit({"- parent_score": "+ parent_score"})


@mistake("You square each gradient and then add. The score squares their sum.", read="gain")
def sum_of_squares():
    squares = "np.bincount(column, weights=g**2).cumsum()[thresholds]"
    gains = f"{squares} / (H_left + l2) + (g @ g - {squares}) / (H_right + l2) - g @ g / (H + l2)"
    return edit({GAINS: gains})


@mistake(
    "Across empty bins you take the lowest threshold. Take the highest.",
    advice="Among equal gains, does your comparison keep the first or the last?",
    read="empty-bins",
)
def lowest_threshold():
    return edit({"counts[1:] > 0": "counts[:-1] > 0"})


@mistake(
    "Your threshold is the first bin on the right. It should be one less.",
    advice="A row goes left when its bin is <= the threshold.",
    read="empty-bins",
)
def threshold_one_too_high():
    return edit({"int(thresholds[i])": "int(thresholds[i]) + 1"})


@mistake(
    "Each bin of your histogram holds only its last row.",
    advice="total[bins] += g adds only once to each bin. Use np.bincount or a loop.",
    read="histograms",
)
def repeated_bins_lost():
    kept = """kept = np.zeros((2, len(counts)))
        kept[:, column] += g, h
        G, H = kept.sum(axis=1)
        parent_score = G**2 / (H + l2)
        G_left = kept[0].cumsum()"""
    return edit({"G_left = " + G_LEFT: kept, H_LEFT: "kept[1].cumsum()"})


@mistake(
    "Your left side holds only the threshold's own bin, not all bins up to it.",
    advice="Keep running totals.",
    read="histograms",
)
def totals_not_cumulative():
    return edit(
        {G_LEFT: G_LEFT.removesuffix(".cumsum()"), H_LEFT: H_LEFT.removesuffix(".cumsum()")}
    )


@mistake("You never try the highest threshold of a column.", read="histograms")
def skips_last_threshold():
    return edit({"counts[1:] > 0": "np.append(counts[1:-1], 0)[: len(n_left)] > 0"})


@mistake("You ignore min_leaf.", read="histograms")
def min_leaf_ignored():
    return edit({TOTALS: TOTALS + "; min_leaf = 1"})


@mistake("You refuse a side with exactly min_leaf rows, which is allowed.", read="histograms")
def min_leaf_strict():
    return edit({SIZES: SIZES.replace(">=", ">")})


@mistake("You hold only the left side to min_leaf.", read="histograms")
def min_leaf_left_only():
    return edit({SIZES: "n_left >= min_leaf"})


@mistake("You compare min_leaf with a side's Hessians. It counts rows.", read="histograms")
def min_leaf_on_hessians():
    return edit({SIZES: f"({H_LEFT}[:-1] >= min_leaf) & (H - {H_LEFT}[:-1] >= min_leaf)"})


@mistake(
    "You search only the first column.", advice="Is the return inside the loop?", read="histograms"
)
def first_feature_only():
    return edit({FEATURES: f"list({FEATURES})[:1]"})


@mistake(
    "Only the last column counts in your result.",
    advice="Do you reset the best split inside the loop?",
    read="histograms",
)
def last_feature_only():
    return edit({FEATURES: f"list({FEATURES})[-1:]"})


@mistake(
    ZERO_GAIN,
    advice="With >= to reach the highest threshold, a gain of 0 needs its own test.",
    read="gain",
)
def zero_gain_accepted():
    return edit({"gains[i] > best[2]": "gains[i] >= best[2]"})


@mistake(
    ZERO_GAIN,
    advice="With l2, even the best split can have a negative gain.",
    read="gain",
    id="zero_gain_accepted",
)
def negative_gain_accepted():
    return edit({"gains[i] > best[2]": "gains[i] > best[2] or best[0] == -1"})


@mistake(NOT_RUNNING, read="histograms", id="one_total_not_cumulative")
def gradients_not_cumulative():
    return edit({G_LEFT: G_LEFT.removesuffix(".cumsum()")})


@mistake(NOT_RUNNING, read="histograms", id="one_total_not_cumulative")
def hessians_not_cumulative():
    return edit({H_LEFT: H_LEFT.removesuffix(".cumsum()")})


@mistake(
    "Your leaf values add l2 after dividing.",
    advice="H + l2 needs brackets.",
    read="leaf-values",
)
def l2_outside_brackets():
    return edit({LEFT: "-G_left[i] / H_left[i] + l2", RIGHT: "-G_right[i] / H_right[i] + l2"})


@caught("changed_argument")
def negates_in_place():
    return edit({TOTALS: "g *= -1; g = -g; " + TOTALS})


@caught("floats_for_integers")
def threshold_as_float():
    return edit({"int(thresholds[i])": "float(thresholds[i])"})


@caught("only_last_bin")
def stops_before_the_last_bin():
    return edit({"counts[1:] > 0": "counts[1:] * (np.arange(len(n_left)) < 254) > 0"})
