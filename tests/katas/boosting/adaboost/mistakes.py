import numpy as np

from exercises.boosting.adaboost import adaboost
from mlkata.authoring import caught, edit, mistake

ROUND = "alpha, weights = adaboost_round(y, y_pred, weights)"
VOTE = "scores += alpha * _predict(model, X_new)"
LABELS = "np.where(scores > 0, 1, -1)"
PERFECT = "return _predict(model, X_new), np.array([1.0])"
EVEN = "np.full(len(y), 1 / len(y))"
ONE_VOTE = "Your vote ignores the alphas, so every stump counts the same."
UNIT = "You start every weight at 1, not at 1/n."


@mistake(
    "Your weights never change, so every round fits the same stump.",
    advice="Do you keep the weights that adaboost_round returns?",
    read="loop",
)
def weights_never_updated():
    return edit({ROUND: ROUND.replace("alpha, weights", "alpha, _")})


@mistake(
    "Your later rounds add nothing to the first stump.",
    advice="Does each stump get the new weights, and adaboost_round that stump's predictions?",
    read="loop",
)
def stump_ignores_weights():
    return edit({"stump(X, y, weights)": f"stump(X, y, {EVEN})"})


@mistake(
    "You give adaboost_round equal weights every time, so earlier rounds are forgotten.",
    read="loop",
)
def weights_restart():
    return edit({ROUND: f"alpha, weights = adaboost_round(y, y_pred, {EVEN})"})


@mistake(UNIT, advice="adaboost_round needs weights that sum to 1.", read="loop")
def weights_start_at_one():
    return edit({EVEN: "np.ones(len(y))"})


@mistake("You run one round too few.", read="loop")
def one_round_too_few():
    return edit({"range(n_rounds)": "range(n_rounds - 1)"})


@mistake("You run one round too many.", read="loop")
def one_round_too_many():
    return edit({"range(n_rounds)": "range(n_rounds + 1)"})


@mistake("You stop after the first round.", advice="Is the return inside the loop?", read="loop")
def first_round_only():
    return edit({"range(n_rounds)": "range(1)"})


@mistake(
    "Your alphas are half of what they should be.",
    read="boosting/adaboost_round#two-conventions",
)
def half_alphas():
    return edit({"append(alpha)": "append(alpha / 2)"})


@mistake("You rescale the alphas to sum to 1. Return them as they are.", read="vote")
def alphas_normalised():
    return edit({"np.array(alphas)": "np.array(alphas) / sum(alphas)"})


@mistake(ONE_VOTE, read="vote")
def vote_not_weighted():
    return edit({VOTE: "scores += _predict(model, X_new)"})


@mistake(ONE_VOTE, read="vote", id="vote_not_weighted")
def vote_not_weighted_tie_to_one():
    return edit({VOTE: "scores += _predict(model, X_new)", "scores > 0": "scores >= 0"})


@mistake(ONE_VOTE, read="vote", id="vote_not_weighted")
def vote_not_weighted_sign():
    return edit({VOTE: "scores += _predict(model, X_new)", LABELS: "np.sign(scores).astype(int)"})


@mistake(
    "Only the last stump counts in your vote.",
    advice="Does each round's own stump reach the scores, and is it added to them?",
    read="vote",
)
def last_stump_only():
    return edit({VOTE: VOTE.replace("+=", "=")})


@mistake("Your labels are 0 and 1. They should be -1 and 1.", read="vote")
def labels_zero_one():
    return edit({LABELS: "np.where(scores > 0, 1, 0)"})


@mistake("Your labels are 0 and 1. They should be -1 and 1.", read="vote", id="labels_zero_one")
def labels_zero_one_after_a_perfect_stump_too(X, y, X_new, n_rounds):
    labels, alphas = adaboost(X, y, X_new, n_rounds)
    return np.maximum(labels, 0), alphas


@mistake("You compare the score with 0.5. With labels -1 and 1, the middle is 0.", read="vote")
def threshold_one_half():
    return edit({"scores > 0": "scores > 0.5"})


@mistake("You return the labels of the training rows, not of X_new.", read="vote")
def predicts_training_rows():
    return edit({"    scores, alphas = ": "    X_new = X\n    scores, alphas = "})


@mistake("You send a value that equals the threshold right. It goes left.", read="vote")
def equal_goes_right():
    return edit({"<= threshold, left": "< threshold, left"})


@mistake(
    "You read each stump's labels the wrong way round.",
    advice="The left label belongs to the values at or below the threshold.",
    read="vote",
)
def sides_swapped():
    return edit({"threshold, left, right)": "threshold, right, left)"})


@mistake("You go on after a perfect stump. Stop at the first one.", read="perfect")
def continues_after_perfect():
    return edit({PERFECT: "return _predict(model, X_new), np.ones(n_rounds)"})


@mistake(
    "You stop at a perfect stump but leave it out of the vote.",
    advice="Record it, with an alpha of 1.0, before you leave the loop.",
    read="perfect",
)
def perfect_stump_dropped():
    return edit({PERFECT: "break"})


@mistake("You start the weights at 1/d. n is the number of rows, not of columns.", read="loop")
def weights_by_columns():
    return edit({EVEN: "np.full(len(y), 1 / X.shape[1])"})


@mistake(
    "Each new row's score carries on from the row before.",
    advice="Set the score back to 0 for each row.",
    read="vote",
)
def score_not_reset():
    return edit({"scores > 0": "scores.cumsum() > 0"})


@caught("only_perfect")
def perfect_alpha_is_huge():
    return edit({"np.array([1.0])": "np.array([23.0])"})


@caught("floats_for_integers")
def labels_from_sign():
    return edit({LABELS: "np.sign(scores)"})


@caught("changed_argument")
def flips_labels_in_place(X, y, X_new, n_rounds):
    y *= -1
    return adaboost(X, -y, X_new, n_rounds)


@caught("vote_wrong")
def vote_assumes_the_labels():
    return edit({VOTE: "scores += alpha * _predict((*model[:2], -1, 1), X_new)"})


@caught("first_round_wrong")
def weights_start_too_low():
    return edit({EVEN: "np.full(len(y), 1 / (len(y) + 1))"})
