from mlkata.authoring import caught, edit, mistake

STOP = "start + size + (fold < leftover)"
VALID = "rows[start:stop]"
TRAIN = "np.concatenate([rows[:start], rows[stop:]])"
PAIR = "folds.append((train_idx, valid_idx))"
ONE_EACH = "Give one leftover row to each of the first folds."
THE_REST = "train_idx is every row before the valid part and every row after it."


@mistake("The leftover rows are in no valid part.", advice=ONE_EACH, read="the-sizes")
def leftovers_dropped():
    return edit({STOP: "start + size"})


@mistake(
    "The leftover rows are in no fold at all.",
    advice=ONE_EACH,
    read="the-sizes",
    id="leftovers_dropped",
)
def leftovers_dropped_everywhere():
    return edit({STOP: "start + size", "rows[stop:]": "rows[stop : size * n_folds]"})


@mistake("All leftover rows go to the last fold.", advice=ONE_EACH, read="the-sizes")
def leftovers_in_one_fold():
    return edit({STOP: "start + size + leftover * (fold == n_folds - 1)"})


@mistake(
    "All leftover rows go to the first fold.",
    advice=ONE_EACH,
    read="the-sizes",
    id="leftovers_in_one_fold",
)
def leftovers_in_first_fold():
    return edit({STOP: "start + size + leftover * (fold == 0)"})


@mistake("Your larger folds come last, not first.", advice=ONE_EACH, read="the-sizes")
def larger_folds_last():
    return edit({STOP: "start + size + (fold >= n_folds - leftover)"})


@mistake("Your larger folds are spread out, not first.", advice=ONE_EACH, read="the-sizes")
def larger_folds_spread():
    return edit({STOP: "(fold + 1) * n_samples // n_folds"})


@mistake(
    "Your larger folds are spread out, not first.",
    advice=ONE_EACH,
    read="the-sizes",
    id="larger_folds_spread",
)
def rounded_boundaries():
    return edit({STOP: "round((fold + 1) * n_samples / n_folds)"})


@mistake("You round every fold's size up, so the last ones run short.", read="the-sizes")
def sizes_rounded_up():
    return edit({STOP: "start + size + (leftover > 0)"})


@mistake("One fold too many gets an extra row.", advice="Folds count from 0.", read="the-sizes")
def one_extra_too_many():
    return edit({"fold < leftover": "fold <= leftover"})


@mistake(
    "Your valid parts overlap: their starts ignore the extra rows of earlier folds.",
    read="taking-turns",
)
def starts_ignore_extras():
    return edit({"start = stop": "start += size"})


@mistake("Every valid part starts at row 0.", advice="Move the start on.", read="taking-turns")
def start_never_moves():
    return edit({"start = stop": "pass"})


@mistake(
    "You deal the rows out in turn. A valid part should be a run of neighbouring rows.",
    read="taking-turns",
)
def dealt_in_turn():
    return edit({VALID: "rows[fold::n_folds]", TRAIN: "np.setdiff1d(rows, valid_idx)"})


@mistake(
    "Your pairs are (valid_idx, train_idx). The training part comes first.", read="taking-turns"
)
def pair_swapped():
    return edit({PAIR: "folds.append((valid_idx, train_idx))"})


@mistake("You return only the valid parts, not pairs.", advice=THE_REST, read="taking-turns")
def valid_parts_only():
    return edit({PAIR: "folds.append(valid_idx)"})


@mistake(
    "Your training part includes the valid rows: a leak.", advice=THE_REST, read="the-training-part"
)
def trains_on_all_rows():
    return edit({TRAIN: "rows"})


@mistake(
    "Your training part includes the last valid row: a leak.",
    advice=THE_REST,
    read="the-training-part",
)
def trains_on_last_valid_row():
    return edit({"rows[stop:]": "rows[stop - 1 :]"})


@mistake(
    "Your training part skips the row after the valid part.",
    advice="A slice stops before its end, so that row is still free.",
    read="the-training-part",
)
def skips_a_row():
    return edit({"rows[stop:]": "rows[stop + 1 :]"})


@mistake("You train only on rows after the valid part.", advice=THE_REST, read="the-training-part")
def later_rows_only():
    return edit({TRAIN: "rows[stop:]"})


@mistake("You train only on rows before the valid part.", advice=THE_REST, read="the-training-part")
def earlier_rows_only():
    return edit({TRAIN: "rows[:start]"})


@mistake("Your training rows are right, but not in increasing order.", read="the-training-part")
def training_rows_rotated():
    return edit({TRAIN: "np.concatenate([rows[stop:], rows[:start]])"})


@mistake("Your row numbers start at 1. They should start at 0.", read="taking-turns")
def counts_from_one():
    return edit({"np.arange(n_samples)": "np.arange(1, n_samples + 1)"})


@mistake("The last fold is missing.", read="taking-turns")
def last_fold_missing():
    return edit({"range(n_folds)": "range(n_folds - 1)"})


@mistake("You return after the first fold.", advice="Is return inside the loop?")
def returns_early():
    return edit({"start = stop": "return folds"})


@caught("floats_for_integers")
def joins_an_empty_list():
    return edit({TRAIN: "np.concatenate([list(range(start)), list(range(stop, n_samples))])"})


@mistake("You return only the last fold.", advice="Is append outside the loop?")
def last_fold_only():
    return edit({"return folds": "return folds[-1:]"})


@caught("valid_part_misplaced")
def start_is_the_last_size():
    return edit({"start = stop": "start = stop - start"})


@caught("training_part_wrong")
def trusts_the_order_of_a_set():
    return edit({TRAIN: "np.array(list(set(rows[stop:]) | set(rows[:start])))"})
