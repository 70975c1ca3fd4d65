from mlkata.authoring import caught, edit, mistake

DISTANCES = "(gaps**2).sum(axis=2)"
ORDER = 'np.argsort(distances, axis=1, kind="stable")'
MEAN = "y_train[nearest].mean(axis=1)"
EUCLID = "Square each column's gap, then add the squares."
EARLIER = "Of two rows that are equally far, the one that comes first in X_train wins."


@mistake("You add absolute gaps: that is the Manhattan distance.", advice=EUCLID, read="distance")
def manhattan():
    return edit({DISTANCES: "np.abs(gaps).sum(axis=2)"})


@mistake("You add the gaps before you square, so they cancel.", advice=EUCLID, read="distance")
def square_of_sum():
    return edit({DISTANCES: "gaps.sum(axis=2) ** 2"})


@mistake("You never square the gaps, so they keep their signs.", advice=EUCLID, read="distance")
def signed_gaps():
    return edit({DISTANCES: "gaps.sum(axis=2)"})


@mistake(
    "You never square the gaps, so they keep their signs.",
    advice=EUCLID,
    read="distance",
    id="signed_gaps",
)
def signed_gaps_reversed():
    return edit({DISTANCES: "-gaps.sum(axis=2)"})


@mistake("Your distance uses only the first column.", advice=EUCLID, read="distance")
def first_column_only():
    return edit({DISTANCES: "gaps[:, :, 0] ** 2"})


@mistake(
    "Your distance uses only the last column.",
    advice="Does each column's square replace the sum, where it should add to it?",
    read="distance",
)
def last_column_only():
    return edit({DISTANCES: "gaps[:, :, -1] ** 2"})


@mistake(
    "Your sum of targets carries over from one new row to the next.",
    advice="Start it at 0 for each new row.",
    read="the-mean",
)
def sum_carries_over():
    return edit({MEAN: f"{MEAN}.cumsum()"})


@mistake(
    "Your neighbours pile up from one new row to the next.",
    advice="Start with an empty list for each new row.",
    read="the-mean",
)
def neighbours_pile_up():
    return edit({MEAN: f"{MEAN}.cumsum() / np.arange(1, len(X_new) + 1)"})


@mistake("Your distance is the largest gap in any one column.", advice=EUCLID, read="distance")
def largest_gap():
    return edit({DISTANCES: "np.abs(gaps).max(axis=2)"})


@mistake(
    "You standardise the columns before you measure distances.",
    advice="That is often wise, but it is the caller's job.",
    read="scale",
)
def scales_columns():
    spread = "np.where(X_train.std(axis=0) > 0, X_train.std(axis=0), 1)"
    return edit({DISTANCES: f"((gaps / {spread}) ** 2).sum(axis=2)"})


@mistake("You take the k farthest rows, not the nearest.", read="the-mean")
def farthest():
    return edit({"[:, :k]": "[:, -k:]"})


@mistake("You take the k farthest rows, not the nearest.", read="the-mean", id="farthest")
def farthest_by_sign():
    return edit({"argsort(distances": "argsort(-distances"})


@mistake(
    "You skip the nearest row.",
    advice="A new row is not among the training rows, so there is no self to leave out.",
    read="the-mean",
)
def skips_nearest():
    return edit({"[:, :k]": "[:, 1 : k + 1]"})


@mistake("You average k + 1 neighbours.", read="the-mean")
def one_too_many():
    return edit({"[:, :k]": "[:, : k + 1]"})


@mistake("You average k - 1 neighbours.", advice="A slice stops before its end.", read="the-mean")
def one_too_few():
    return edit({"[:, :k]": "[:, : k - 1]"})


@mistake("You use only the nearest row, whatever k is.", read="the-mean")
def ignores_k():
    return edit({"[:, :k]": "[:, :1]"})


@mistake("You use only the k-th nearest row, not all k.", read="the-mean")
def only_the_kth():
    return edit({"[:, :k]": "[:, k - 1 : k]"})


@mistake(
    "You average the first k training rows, however far they are.",
    advice="Do you sort all the distances, and still know which row each belongs to?",
    read="the-mean",
)
def first_rows():
    return edit({"argsort(distances": "argsort(np.sort(distances)"})


@mistake("You add the neighbours' targets and never divide by k.", read="the-mean")
def sum_not_mean():
    return edit({MEAN: "y_train[nearest].sum(axis=1)"})


@mistake("You divide by the number of training rows, not by k.", read="the-mean")
def divides_by_n():
    return edit({MEAN: "y_train[nearest].sum(axis=1) / len(y_train)"})


@mistake("You take the median of the neighbours' targets, not the mean.", read="the-mean")
def median():
    return edit({MEAN: "np.median(y_train[nearest], axis=1)"})


@mistake("You average the neighbours' distances, not their targets.", read="the-mean")
def averages_distances():
    return edit({MEAN: "np.sqrt(np.sort(distances)[:, :k]).mean(axis=1)"})


@mistake("You average the neighbours' row numbers, not their targets.", read="the-mean")
def averages_positions():
    return edit({MEAN: "nearest.mean(axis=1)"})


@mistake("You average over the new rows, not over each row's neighbours.", read="the-mean")
def wrong_axis():
    return edit({MEAN: "y_train[nearest].mean(axis=0)"})


@mistake("You take one mean over all new rows. Each needs its own.", read="the-mean")
def no_axis():
    return edit({MEAN: "y_train[nearest].mean()"})


@mistake("You give nearer neighbours more weight. All k count equally here.", read="the-mean")
def weighted_by_distance():
    weights = "1 / (np.sqrt(np.sort(distances)[:, :k]) + 1e-12)"
    return edit({MEAN: f"np.average(y_train[nearest], axis=1, weights={weights})"})


@mistake("You leave out training rows at distance 0.", read="distance")
def skips_equal_rows():
    return edit({"argsort(distances": "argsort(np.where(distances == 0, np.inf, distances)"})


@mistake("On a tie you take the later row.", advice=EARLIER, read="ties")
def tie_to_later_row():
    return edit({ORDER: 'np.argsort(-distances, axis=1, kind="stable")[:, ::-1]'})


@mistake(
    "On a tie you take the row with the smaller target.",
    advice="Sorting (distance, target) pairs does that. The earlier row should win.",
    read="ties",
)
def tie_to_smaller_target():
    return edit({ORDER: "np.array([np.lexsort((y_train, row)) for row in distances])"})


@mistake("On a tie you average more than k rows.", advice=EARLIER, read="ties")
def keeps_all_tied_rows():
    return edit({MEAN: "np.array([y_train[d <= np.sort(d)[k - 1]].mean() for d in distances])"})


@mistake(
    "On a tie you count one row several times.",
    advice="Looking a distance up by its value always finds the first row that has it.",
    read="ties",
)
def looks_up_by_distance():
    return edit({ORDER: "np.array([[d.index(v) for v in sorted(d)] for d in distances.tolist()])"})


@caught("extra_axis")
def returns_a_column():
    return edit({MEAN: "y_train[nearest].mean(axis=1, keepdims=True)"})


@caught("only_all_rows")
def partitions_past_the_end():
    return edit({"    nearest =": "    np.argpartition(distances, k)\n    nearest ="})


@caught("tie_rule")
def unstable_sort():
    return edit({'kind="stable"': 'kind="quicksort"'})


@caught("tie_rule")
def partitions():
    return edit({ORDER: "np.argpartition(distances, k - 1, axis=1)"})
