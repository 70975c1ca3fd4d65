import numpy as np

from exercises.voting.weighted_vote import weighted_vote
from mlkata.authoring import caught, edit, mistake

TOTAL = "weights @ (votes == label)"
WINNER = "labels[np.argmax(totals, axis=0)]"
SMALLEST = "A tie goes to the smallest of the tied labels."
NAMES = "Labels are names, not amounts. Add up the weights behind each one."
ADD = "A label's total is the sum of the weights of the models that chose it."
FLOATS = "Weights can be fractions. Keep the totals in floats."


def tallies(votes, weights):
    for sample in votes.T.tolist():
        yield {label: weights[np.equal(sample, label)].sum() for label in sample}


@mistake("You ignore the weights: every vote counts the same.", advice=ADD, read="the-rule")
def ignores_weights(votes, weights):
    return weighted_vote(votes, np.ones(len(votes)))


@mistake(
    "You follow the heaviest model, which lighter ones can outvote together.",
    advice=ADD,
    read="the-rule",
)
def heaviest_model(votes, weights):
    return votes[np.argmax(weights)]


@mistake(
    "You follow the heaviest model, which lighter ones can outvote together.",
    advice=ADD,
    read="the-rule",
    id="heaviest_model",
)
def largest_weight_for_each_label():
    return edit({TOTAL: "(weights[:, None] * (votes == label)).max(axis=0)"})


@mistake(
    "Each vote replaces its label's total, where it should add to it.",
    advice="totals[labels] += weights adds only once for a label that is repeated.",
    read="the-rule",
)
def total_overwritten(votes, weights):
    latest = [dict(zip(sample, weights, strict=True)) for sample in votes.T.tolist()]
    return [max(sorted(tally), key=tally.get) for tally in latest]


@mistake("You average the weights behind each label.", advice=ADD, read="the-rule")
def mean_weight():
    return edit({TOTAL: f"{TOTAL} / np.maximum((votes == label).sum(axis=0), 1)"})


@mistake("You take a weighted mean of the labels.", advice=NAMES, read="labels")
def mean_of_labels(votes, weights):
    return np.round(np.average(votes, axis=0, weights=weights)).astype(int)


@mistake(
    "You take a weighted mean of the labels.", advice=NAMES, read="labels", id="mean_of_labels"
)
def mean_truncated(votes, weights):
    return np.average(votes, axis=0, weights=weights).astype(int)


@mistake("You multiply the labels by the weights.", advice=NAMES, read="labels")
def labels_times_weights():
    return edit({TOTAL: f"label * ({TOTAL})"})


@mistake("You cut each weight down to a whole number.", advice=FLOATS, read="the-rule")
def whole_weights(votes, weights):
    return weighted_vote(votes, np.trunc(weights))


@mistake(
    "You cut each weight down to a whole number.",
    advice=FLOATS,
    read="the-rule",
    id="whole_weights",
)
def whole_weights_by_sample(votes, weights):
    return [max(sorted(tally), key=tally.get) for tally in tallies(votes, np.trunc(weights))]


@mistake("You cut each total down to a whole number.", advice=FLOATS, read="the-rule")
def whole_totals():
    return edit({"argmax(totals": "argmax(totals.astype(np.int64)"})


@mistake(
    "You lay the weights along the samples, not along the models.",
    advice="weights[m] belongs to row m of votes.",
    read="shapes",
)
def weights_along_samples():
    return edit({TOTAL: "(weights * (votes == label)).sum(axis=0)"})


@mistake(
    "You pick the weight by the sample's number, not by the model's.",
    advice="weights[m] belongs to row m of votes.",
    read="shapes",
    id="weights_along_samples",
)
def weight_by_sample_number():
    return edit({TOTAL: "weights[np.arange(votes.shape[1])] * (votes == label).sum(axis=0)"})


@mistake(
    "You sort the votes but not the weights, so they no longer belong together.", read="shapes"
)
def sorted_apart(votes, weights):
    return weighted_vote(np.sort(votes, axis=0), weights)


@mistake("You leave out the last model's votes.", read="shapes")
def skips_last_model(votes, weights):
    return weighted_vote(votes[:-1], weights[:-1])


@mistake("You choose the label with the least weight.", read="the-rule")
def least_weight():
    return edit({"np.argmax": "np.argmin"})


@mistake("You choose the label with the least weight.", read="the-rule", id="least_weight")
def least_weight_by_sample(votes, weights):
    return [min(sorted(tally), key=tally.get) for tally in tallies(votes, weights)]


@mistake(
    "You demand more than half of the weight.",
    advice="The largest total wins, even if it is less than half.",
    read="the-rule",
)
def demands_majority():
    return edit({"argmax(totals": "argmax(2 * totals > weights.sum()"})


@mistake(
    "Your totals carry over from one sample to the next.",
    advice="Start each sample's totals from zero.",
    read="the-rule",
)
def totals_carry_over():
    return edit({"argmax(totals": "argmax(totals.cumsum(axis=1)"})


@mistake("You return the winner's position among the labels, not the label.", read="labels")
def position_not_label():
    return edit({WINNER: "np.argmax(totals, axis=0)"})


@mistake(
    "You return the winner's position among the labels, not the label.",
    read="labels",
    id="position_not_label",
)
def position_by_sample(votes, weights):
    return [np.argmax([tally[c] for c in sorted(tally)]) for tally in tallies(votes, weights)]


@mistake("You return the winner's total, not its label.", read="labels")
def total_not_label():
    return edit({WINNER: "totals.max(axis=0)"})


@mistake(
    "Your counting fails on negative labels.",
    advice="np.bincount counts only labels from 0 up.",
    read="labels",
)
def fails_on_negative_labels(votes, weights):
    return [np.bincount(sample, weights).argmax() for sample in votes.T]


@mistake("You shift the labels to count them, and never shift back.", read="labels")
def shift_not_undone(votes, weights):
    return weighted_vote(votes, weights) - votes.min()


@mistake("On a tie you choose the label that was seen first.", advice=SMALLEST, read="ties")
def tie_to_first_seen(votes, weights):
    return [max(tally, key=tally.get) for tally in tallies(votes, weights)]


@mistake("On a tie you choose the largest label.", advice=SMALLEST, read="ties")
def tie_to_largest(votes, weights):
    return -weighted_vote(-votes, weights)


@mistake(
    "You return the largest label, not the one with the largest total.",
    advice="max() of a dictionary compares its keys, not its values.",
    read="the-rule",
)
def largest_label(votes, weights):
    return votes.max(axis=0)


@mistake("You return the smallest label, whatever the totals are.", advice=ADD, read="the-rule")
def smallest_label(votes, weights):
    return votes.min(axis=0)


@mistake(
    "You find the winner's position among the distinct labels, but look it up among the votes.",
    advice="The totals line up with the distinct labels, not with the models.",
    read="labels",
)
def position_in_the_votes(votes, weights):
    places = [np.argmax([tally[c] for c in sorted(tally)]) for tally in tallies(votes, weights)]
    return votes[places, np.arange(len(places))]


@caught("changed_argument")
def normalises_in_place(votes, weights):
    weights /= weights.sum()
    return weighted_vote(votes, weights)


@caught("floats_for_integers")
def returns_floats(votes, weights):
    return weighted_vote(votes, weights).astype(float)


@caught("only_narrow_wins")
def close_counts_as_tied():
    return edit({"argmax(totals": "argmax(np.isclose(totals, totals.max(axis=0))"})


@caught("only_zero_wins")
def zero_means_no_winner_yet(votes, weights):
    winners = weighted_vote(votes, weights)
    return np.where(winners, winners, votes.max(axis=0))
