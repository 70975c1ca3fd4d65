from mlkata.authoring import caught, edit, mistake

N_TEST = "math.ceil(test_size * n_samples)"
N_META = "math.ceil(meta_size * (n_samples - n_test))"
SHUFFLE = "rng.permutation(n_samples)"
ROUND_UP = "Both sizes are rounded up, as train_test_split does."


def rounding(test, meta):
    return edit(
        {N_TEST: N_TEST.replace("math.ceil", test), N_META: N_META.replace("math.ceil", meta)}
    )


def swaps(loop, partner):
    shuffle = f"""np.arange(n_samples)
    for i in {loop}:
        j = {partner}
        rows[i], rows[j] = rows[j], rows[i]"""
    return edit({SHUFFLE: shuffle})


@mistake("You round the sizes down.", advice=ROUND_UP, read="the-sizes")
def rounds_down():
    return rounding("int", "int")


@mistake("You round the test size down.", advice=ROUND_UP, read="the-sizes", id="rounds_down")
def rounds_test_down():
    return rounding("int", "math.ceil")


@mistake("You round the meta size down.", advice=ROUND_UP, read="the-sizes", id="rounds_down")
def rounds_meta_down():
    return rounding("math.ceil", "int")


@mistake("You round the sizes to the nearest whole number.", advice=ROUND_UP, read="the-sizes")
def rounds_to_nearest():
    return rounding("round", "round")


@mistake(
    "You round the test size to the nearest whole number.",
    advice=ROUND_UP,
    read="the-sizes",
    id="rounds_to_nearest",
)
def rounds_test_to_nearest():
    return rounding("round", "math.ceil")


@mistake(
    "You round the meta size to the nearest whole number.",
    advice=ROUND_UP,
    read="the-sizes",
    id="rounds_to_nearest",
)
def rounds_meta_to_nearest():
    return rounding("math.ceil", "round")


@mistake(
    "You truncate and add one, which is one too many when the share is already whole.",
    read="the-sizes",
)
def truncates_and_adds_one():
    return rounding("1 + int", "1 + int")


@mistake(
    "You take the meta share of all rows, not of those left after the test part.", read="the-sizes"
)
def meta_share_of_all_rows():
    return edit({N_META: "math.ceil(meta_size * n_samples)"})


@mistake(
    "You take the meta share before the test size is rounded.",
    advice="Count the rows that are really left.",
    read="the-sizes",
)
def meta_share_before_rounding():
    return edit({N_META: "math.ceil(meta_size * (1 - test_size) * n_samples)"})


@mistake("You have test_size and meta_size the wrong way round.", read="the-sizes")
def shares_swapped():
    return edit(
        {"ceil(test_size *": "ceil(meta_size *", "ceil(meta_size * (": "ceil(test_size * ("}
    )


@caught("swapped_parts")
def test_part_first():
    return edit({"return base_idx, meta_idx, test_idx": "return test_idx, meta_idx, base_idx"})


@caught("not_shuffled")
def never_shuffles():
    return edit({SHUFFLE: "np.arange(n_samples)"})


@caught("fixed_seed")
def own_generator():
    return edit({SHUFFLE: "np.random.default_rng(42).permutation(n_samples)"})


@caught("global_randomness")
def global_numpy():
    return edit({SHUFFLE: "np.random.permutation(n_samples)"})


@caught("global_randomness")
def global_for_the_second_split():
    return edit({"    meta_idx =": "    np.random.shuffle(rows[n_test:])\n    meta_idx ="})


@caught("generator_not_advanced")
def copies_the_generator():
    return edit({"import math": "import copy, math", SHUFFLE: f"copy.deepcopy(rng){SHUFFLE[3:]}"})


@caught("one_part_not_random")
def rest_sorted():
    return edit({"    meta_idx =": "    rows[n_test:].sort()\n    meta_idx ="})


@caught("one_part_not_random")
def test_part_fixed():
    return edit({SHUFFLE: "np.r_[:n_test, n_test + rng.permutation(n_samples - n_test)]"})


@caught("repeated_rows")
def with_replacement():
    return edit({"test_idx = rows[:n_test]": "test_idx = rng.choice(rows[:n_test], n_test)"})


@caught("overlap")
def positions_within_the_rest():
    positions = "rows = np.r_[test_idx, rng.permutation(n_samples - n_test)]"
    return edit({"    meta_idx =": f"    {positions}\n    meta_idx ="})


@caught("rows_missing")
def size_as_end_of_slice():
    return edit({"rows[n_test : n_test + n_meta]": "rows[n_test:n_meta]"})


@caught("row_out_of_range")
def counts_from_one():
    return edit({SHUFFLE: f"{SHUFFLE} + 1"})


@caught("biased_shuffle")
def swaps_with_any_row():
    return swaps("range(n_samples)", "rng.integers(n_samples)")


@caught("biased_shuffle")
def never_leaves_a_row_in_place():
    return swaps("range(n_samples - 1, 0, -1)", "rng.integers(i)")


@caught("biased_shuffle")
def only_rotates():
    return edit({SHUFFLE: "np.roll(np.arange(n_samples), rng.integers(n_samples))"})


@caught("biased_shuffle")
def sorts_by_keys_that_tie():
    return edit({SHUFFLE: "np.argsort(rng.integers(n_samples, size=n_samples), kind='stable')"})


@caught("biased_shuffle")
def few_seeds():
    return edit({SHUFFLE: "np.random.default_rng(rng.integers(1000)).permutation(n_samples)"})


@mistake(
    "You take the meta share of a list that shrinks as you draw from it.",
    advice="Work out the size once, before the loop.",
    read="the-sizes",
)
def meta_share_of_shrinking_list():
    size = "next(m for m in range(n_samples) if m >= meta_size * (n_samples - n_test - m))"
    return edit({N_META: size})


@caught("sizes_vary")
def tosses_a_coin_for_each_row():
    return edit({N_TEST: "rng.binomial(n_samples, test_size)"})
