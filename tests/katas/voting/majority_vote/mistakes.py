from collections import Counter

import numpy as np

from exercises.voting.majority_vote import majority_vote
from mlkata.authoring import caught, edit, mistake

SMALLEST = "A tie goes to the smallest of the tied labels."
NAMES = "Labels are names, not amounts. Count them."
WINNER = "labels[np.argmax(counts)]"


@mistake("On a tie you choose the label that was seen first.", advice=SMALLEST, read="ties")
def tie_to_first_seen(votes):
    return [Counter(sample).most_common(1)[0][0] for sample in votes.T.tolist()]


@mistake("On a tie you choose the label that was seen last.", advice=SMALLEST, read="ties")
def tie_to_last_seen(votes):
    return [max(reversed(sample), key=sample.count) for sample in votes.T.tolist()]


@mistake(
    "On a tie you choose the label that reached the top count first.", advice=SMALLEST, read="ties"
)
def tie_to_first_leader(votes):
    running = [[(s[: i + 1].count(v), -i, v) for i, v in enumerate(s)] for s in votes.T.tolist()]
    return [max(sample)[2] for sample in running]


@mistake("On a tie you choose the largest label.", advice=SMALLEST, read="ties")
def tie_to_largest():
    return edit({WINNER: "labels[counts == counts.max()].max()"})


@mistake(
    "On a tie you follow the order of a set, which is not sorted.", advice=SMALLEST, read="ties"
)
def tie_by_set_order(votes):
    return [max(set(sample), key=sample.count) for sample in votes.T.tolist()]


@mistake(
    "Your counting fails on negative labels.",
    advice="np.bincount counts only labels from 0 up.",
    read="labels",
)
def fails_on_negative_labels(votes):
    return [np.bincount(sample).argmax() for sample in votes.T]


@mistake("You never count the votes for negative labels.", read="labels")
def skips_negative_labels(votes):
    return [np.bincount(sample[sample >= 0], minlength=1).argmax() for sample in votes.T]


@mistake("You round the mean of the labels.", advice=NAMES, read="labels")
def mean_of_labels(votes):
    return np.round(votes.mean(axis=0)).astype(int)


@mistake("You average the labels.", advice=NAMES, read="labels", id="mean_of_labels")
def mean_truncated(votes):
    return votes.mean(axis=0).astype(int)


@mistake("You take the median of the labels.", advice=NAMES, read="labels")
def median_of_labels(votes):
    return np.median(votes, axis=0).astype(int)


@mistake("You take the median of the labels.", advice=NAMES, read="labels", id="median_of_labels")
def lower_median(votes):
    return np.sort(votes, axis=0)[(len(votes) - 1) // 2]


@mistake("You take the median of the labels.", advice=NAMES, read="labels", id="median_of_labels")
def upper_median(votes):
    return np.sort(votes, axis=0)[len(votes) // 2]


@mistake("You return the largest label, not the most frequent one.", read="the-rule")
def largest_label(votes):
    return votes.max(axis=0)


@mistake("You return the smallest label, whatever the counts are.", read="the-rule")
def smallest_label(votes):
    return votes.min(axis=0)


@mistake("You choose the label with the fewest votes.", read="the-rule")
def fewest_votes():
    return edit({"np.argmax": "np.argmin"})


@mistake(
    "You vote along the wrong axis, and get one winner for each model.",
    advice="A sample's votes are a column of the table.",
    read="shapes",
)
def wrong_axis(votes):
    return majority_vote(votes.T)


@mistake("You return the winner's position among the labels, not the label.", read="labels")
def position_not_label():
    return edit({WINNER: "np.argmax(counts)"})


@mistake(
    "You return the winner's position among the labels, not the label.",
    read="labels",
    id="position_not_label",
)
def position_among_all_labels(votes):
    return np.searchsorted(np.unique(votes), majority_vote(votes))


@mistake("You shift the labels to count them, and never shift back.", read="labels")
def shift_not_undone(votes):
    return majority_vote(votes) - votes.min()


@mistake("You return the winner's number of votes, not its label.", read="labels")
def count_not_label():
    return edit({WINNER: "counts.max()"})


@mistake(
    "You demand more than half of the votes, and otherwise take the smallest label.",
    advice="The most votes win, even if they are fewer than half.",
    read="the-rule",
)
def demands_majority():
    return edit({WINNER: "labels[np.argmax(2 * counts > len(votes))]"})


@mistake("You leave out the last model's votes.", read="shapes")
def skips_last_model(votes):
    return majority_vote(votes[:-1])


@mistake("You leave out the first model's votes.", read="shapes")
def skips_first_model(votes):
    return majority_vote(votes[1:])


@mistake(
    "Your counts carry over from one sample to the next.",
    advice="Start each sample's count from zero.",
    read="the-rule",
)
def counts_carry_over(votes):
    return [majority_vote(votes[:, : i + 1].reshape(-1, 1))[0] for i in range(votes.shape[1])]


@mistake(
    "You find the winner's position among the distinct labels, but look it up among the votes.",
    advice="The counts line up with the distinct labels, not with the models.",
    read="labels",
)
def position_in_the_votes():
    return edit({WINNER: "sample_votes[np.argmax(counts)]"})


@caught("floats_for_integers")
def returns_floats(votes):
    return majority_vote(votes).astype(float)


@caught("changed_argument")
def sorts_in_place(votes):
    votes.sort(axis=0)
    return majority_vote(votes)


@caught("only_ties")
def tie_gives_zero():
    return edit({WINNER: f"{WINNER} if np.sum(counts == counts.max()) == 1 else 0"})


@caught("only_extreme_labels")
def table_one_short(votes):
    return [np.bincount(sample + 1000, minlength=2000)[:2000].argmax() - 1000 for sample in votes.T]


@caught("only_zero_wins")
def zero_means_no_winner_yet():
    return edit({WINNER: f"{WINNER} or labels[-1]"})
