from mlkata.authoring import caught, edit

DRAW = "rng.integers(n_samples, size=n_samples)"
REST = "np.flatnonzero(times_drawn == 0)"
RETURN = "return in_bag, out_of_bag"


@caught("no_replacement")
def shuffles():
    return edit({DRAW: "rng.choice(n_samples, n_samples, replace=False)"})


@caught("repeats_removed")
def unique_rows():
    return edit({RETURN: "return np.unique(in_bag), out_of_bag"})


@caught("repeats_removed")
def splits_at_63_percent():
    return edit({DRAW: "rng.permutation(n_samples)[: round(0.632 * n_samples)]"})


@caught("wrong_number_of_draws")
def one_draw_short():
    return edit({"size=n_samples": "size=n_samples - 1"})


@caught("wrong_number_of_draws")
def poisson_counts():
    return edit({DRAW: "np.repeat(np.arange(n_samples), rng.poisson(size=n_samples))"})


@caught("row_out_of_range")
def upper_limit_included():
    return edit({RETURN: "return in_bag + 1, out_of_bag + 1"})


@caught("last_row_never_drawn")
def upper_limit_too_low():
    return edit({"integers(n_samples,": "integers(n_samples - 1,"})


@caught("first_row_never_drawn")
def counts_from_one():
    return edit({"integers(n_samples,": "integers(1, n_samples,"})


@caught("biased_draws")
def rounds_a_uniform_number():
    return edit({DRAW: "np.round(rng.uniform(0, n_samples - 1, n_samples)).astype(int)"})


@caught("biased_draws")
def remainder_of_a_byte():
    return edit({DRAW: "rng.integers(256, size=n_samples) % n_samples"})


@caught("biased_draws")
def insists_on_a_row_left_out():
    redraw = f"{DRAW}\n    while len(set(in_bag)) == n_samples > 1:\n        in_bag = {DRAW}"
    return edit({DRAW: redraw})


@caught("wrong_share_left_out")
def resamples_the_resample():
    return edit({DRAW: f"rng.choice({DRAW}, n_samples)"})


@caught("dependent_draws")
def half_from_each_half():
    low = "rng.integers(max(n_samples // 2, 1), size=n_samples // 2)"
    high = "rng.integers(n_samples // 2, n_samples, size=n_samples - n_samples // 2)"
    return edit({DRAW: f"np.r_[{low}, {high}]"})


@caught("drawn_row_out_of_bag")
def second_draw():
    return edit({"bincount(in_bag": f"bincount({DRAW}"})


@caught("drawn_row_out_of_bag")
def mask_not_inverted():
    return edit({"== 0": "> 0"})


@caught("drawn_row_out_of_bag")
def compares_with_position():
    return edit({REST: "np.flatnonzero(in_bag != np.arange(n_samples))"})


@caught("out_of_bag_incomplete")
def stops_at_largest_drawn():
    return edit({", minlength=n_samples": ""})


@caught("out_of_bag_incomplete")
def difference_the_wrong_way():
    return edit({REST: "np.setdiff1d(in_bag, np.arange(n_samples))"})


@caught("repeated_out_of_bag")
def listed_twice():
    return edit({REST: f"np.repeat({REST}, 2)"})


@caught("only_one_row")
def refuses_one_row():
    return edit({RETURN: f"rng.integers(n_samples - 1)\n    {RETURN}"})


@caught("swapped_parts")
def out_of_bag_first():
    return edit({RETURN: "return out_of_bag, in_bag"})


@caught("global_randomness")
def global_numpy():
    return edit({"rng.integers": "np.random.randint"})


@caught("fixed_seed")
def own_generator():
    return edit({"rng.integers": "np.random.default_rng(42).integers"})


@caught("generator_not_advanced")
def copies_the_generator():
    return edit(
        {"import numpy": "import copy, numpy", "rng.integers": "copy.deepcopy(rng).integers"}
    )


@caught("floats_for_integers")
def float_rows():
    return edit({RETURN: "return in_bag.astype(float), out_of_bag"})


@caught("wrong_type")
def mask_not_rows():
    return edit({REST: "times_drawn == 0"})


@caught("one_draw_repeated")
def draws_once():
    return edit({DRAW: "np.full(n_samples, rng.integers(n_samples))"})
