from exercises.voting.soft_vote import soft_vote
from mlkata.authoring import caught, edit, mistake

WEIGHTED = "weights[:, None, None] * probas"
MEAN = "weighted.sum(axis=0) / weights.sum()"
BEST = "np.argmax(mean_proba, axis=1)"
TOTAL = "A weighted mean divides by the total weight, so that each row adds up to 1."
SOFT = "Average first and choose afterwards, so that a sure model counts for more."
MODELS = "weights[m] belongs to the whole table probas[m]."
HARD = "(np.arange(len(classes)) == probas.argmax(axis=2)[:, :, None])"


@mistake("You ignore the weights: every model counts the same.", read="the-mean")
def ignores_weights():
    return edit({MEAN: "probas.mean(axis=0)"})


@mistake("You never divide by the total weight.", advice=TOTAL, read="the-mean")
def not_normalised():
    return edit({MEAN: "weighted.sum(axis=0)"})


@mistake("You divide by the number of models.", advice=TOTAL, read="the-mean")
def divides_by_models():
    return edit({MEAN: "weighted.mean(axis=0)"})


@mistake(
    "You divide both by the total weight and by the number of models.",
    advice=TOTAL,
    read="the-mean",
)
def divides_twice():
    return edit({MEAN: "weighted.mean(axis=0) / weights.sum()"})


@mistake(
    "You divide by the total weight, but never multiply by the weights.",
    advice=MODELS,
    read="the-mean",
)
def weights_only_in_divisor():
    return edit({WEIGHTED: "probas"})


@mistake("You divide by the sum of the whole table, not of a row.", advice=TOTAL, read="the-mean")
def normalises_whole_table():
    return edit({"/ weights.sum()": "/ weighted.sum()"})


@mistake(
    "Only the last model reaches your mean.",
    advice="Does your loop add each table, or replace the one before?",
    read="the-mean",
)
def last_model_only():
    return edit({"weighted.sum(axis=0)": "weighted[-1]"})


@mistake("You leave out the last model.", read="the-mean")
def skips_last_model(probas, weights, classes):
    return soft_vote(probas[:-1], weights[:-1], classes)


@mistake("You lay the weights along the classes.", advice=MODELS, read="shapes")
def weights_along_classes():
    return edit({WEIGHTED: "weights * probas"})


@mistake("You lay the weights along the samples.", advice=MODELS, read="shapes")
def weights_along_samples():
    return edit({WEIGHTED: "weights[:, None] * probas"})


@mistake("You average over the samples, not over the models.", read="shapes")
def averages_samples():
    return edit({"sum(axis=0)": "sum(axis=1)"})


@mistake(
    "You turn each model's probabilities into one vote before you average.",
    advice=SOFT,
    read="why-soft",
)
def hard_vote():
    return edit({WEIGHTED: f"weights[:, None, None] * {HARD}"})


@mistake(
    "Your labels come from a vote on each model's favourite, not from mean_proba.",
    advice=SOFT,
    read="why-soft",
    id="hard_vote",
)
def labels_by_weighted_vote():
    return edit({BEST: f"np.tensordot(weights, {HARD}, 1).argmax(axis=1)"})


@mistake(
    "Your labels come from a vote on each model's favourite, not from mean_proba.",
    advice=SOFT,
    read="why-soft",
    id="hard_vote",
)
def labels_by_majority_vote():
    return edit({BEST: f"{HARD}.sum(axis=0).argmax(axis=1)"})


@mistake("Your labels come from the plain mean, without the weights.", read="labels")
def labels_ignore_weights():
    return edit({BEST: "probas.mean(axis=0).argmax(axis=1)"})


@mistake("Your labels follow the surest single model, not mean_proba.", read="labels")
def surest_model():
    return edit({BEST: "probas.max(axis=0).argmax(axis=1)"})


@mistake(
    "You return the position of the winning column, not its label.",
    advice="Column c stands for the label classes[c].",
    read="labels",
)
def position_not_label():
    return edit({f"classes[{BEST}]": BEST})


@mistake("You return the winner's probability, not its label.", read="labels")
def probability_not_label():
    return edit({f"classes[{BEST}]": "mean_proba.max(axis=1)"})


@mistake("You choose the least likely class.", read="labels")
def least_likely():
    return edit({"np.argmax": "np.argmin"})


@mistake(
    "You look for the largest mean down each column, and not along each sample's row.",
    read="shapes",
)
def argmax_along_samples():
    return edit({BEST: "np.argmax(mean_proba, axis=0)"})


@mistake(
    "You look for the largest mean in the whole table, and not in each sample's row.",
    advice="Without an axis, argmax flattens the table.",
    read="shapes",
)
def argmax_without_axis():
    return edit({BEST: "np.argmax(mean_proba)"})


@mistake(
    "You demand a probability above one half.",
    advice="The largest mean wins, even if it is less than half.",
    read="labels",
)
def demands_half():
    return edit({"argmax(mean_proba": "argmax(mean_proba > 0.5"})


@mistake(
    "On a tie you choose the largest label.",
    advice="A tie goes to the smallest of the tied labels.",
    read="labels",
)
def tie_to_largest():
    return edit({BEST: "-1 - np.argmax(mean_proba[:, ::-1], axis=1)"})


@caught("swapped_parts")
def labels_first(probas, weights, classes):
    return soft_vote(probas, weights, classes)[::-1]


@caught("changed_argument")
def scales_in_place():
    return edit({WEIGHTED: "np.multiply(probas, weights[:, None, None], out=probas)"})


@caught("floats_for_integers")
def float_labels():
    return edit({"return mean_proba, labels": "return mean_proba, labels.astype(float)"})


@caught("not_probabilities")
def divides_inside_the_loop():
    loop = (
        "0\n    for table in weighted:\n        mean_proba = (mean_proba + table) / weights.sum()"
    )
    return edit({MEAN: loop})
