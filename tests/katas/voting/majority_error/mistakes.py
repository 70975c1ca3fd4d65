import math

from exercises.voting.majority_error import majority_error
from mlkata.authoring import caught, edit, mistake

FIRST, END = "n_models // 2 + 1", "n_models + 1)"
WAYS = "math.comb(n_models, n_wrong)"
THRESHOLD = "With 5 models, the vote fails when 3, 4 or 5 are wrong."
PATTERNS = "In how many ways can k of the models be the wrong ones?"


@mistake(
    "Your sum starts one too late: it leaves out the narrowest wrong majority.",
    advice=THRESHOLD,
    read="the-threshold",
)
def starts_too_late():
    return edit({FIRST: "n_models // 2 + 2"})


@mistake(
    "Your sum starts one too early, where the right models still have the majority.",
    advice=THRESHOLD,
    read="the-threshold",
)
def starts_too_early():
    return edit({FIRST: "n_models // 2"})


@mistake(
    "You find the threshold by rounding, and round() takes 2.5 down to 2.",
    advice="Python rounds halves to the even neighbour. Use whole-number division.",
    read="the-threshold",
)
def rounds_half_to_even():
    return edit({FIRST: "round(n_models / 2)"})


@mistake(
    "You find the threshold by rounding, and round() takes 1.5 up to 2.",
    advice="Python rounds halves to the even neighbour. Use whole-number division.",
    read="the-threshold",
    id="rounds_half_to_even",
)
def rounds_and_adds_one():
    return edit({FIRST: "round(n_models / 2) + 1"})


@mistake(
    "Your sum stops before the case where every model is wrong.",
    advice="range(a, b) does not include b.",
    read="the-sum",
)
def stops_too_early():
    return edit({END: "n_models)"})


@mistake("You count only the narrowest wrong majority.", advice=THRESHOLD, read="the-sum")
def one_term_only():
    return edit({END: "n_models // 2 + 2)"})


@mistake(
    "You return the chance that every model is wrong.",
    advice="More than half is enough. Does your loop add its terms, or keep only the last?",
    read="the-sum",
)
def all_wrong(n_models, error):
    return error**n_models


@mistake(
    "You return the chance that at least one model is wrong.",
    advice=THRESHOLD,
    read="the-threshold",
)
def any_wrong(n_models, error):
    return 1 - (1 - error) ** n_models


@mistake("You leave out the binomial coefficient.", advice=PATTERNS, read="exactly-k")
def no_coefficient():
    return edit({WAYS: "1"})


@mistake(
    "You count the orders of the wrong models too: your coefficient lacks a division by k!.",
    advice=PATTERNS,
    read="exactly-k",
)
def permutations_not_combinations():
    return edit({"math.comb": "math.perm"})


@mistake(
    "Your coefficient multiplies by (n - k)! where it should divide.",
    advice="a / b * c is not a / (b * c).",
    read="exactly-k",
)
def brackets_missing():
    return edit({WAYS: f"{WAYS} * math.factorial(n_right) ** 2"})


@mistake(
    "You return the chance that the majority is right.",
    advice="error is the chance of being wrong. Which power goes with it?",
    read="exactly-k",
)
def error_and_accuracy_swapped(n_models, error):
    return majority_error(n_models, 1 - error)


@mistake(
    "You leave out the chance that the other models are right.",
    advice="For exactly k to be wrong, all the others must be right.",
    read="exactly-k",
)
def no_factor_for_the_right_models():
    return edit({" * (1 - error) ** n_right": ""})


@mistake("You raise 1 - error to the wrong power.", advice="How many are right?", read="exactly-k")
def wrong_power():
    return edit({"** n_right": "** n_wrong"})


@mistake(
    "You raise 1 - error to the wrong power.",
    advice="How many are right?",
    read="exactly-k",
    id="wrong_power",
)
def power_of_all_models():
    return edit({"** n_right": "** n_models"})


@mistake(
    "You take the power of error before subtracting it from 1.",
    advice="The chance of being right is (1 - error), in brackets.",
    read="exactly-k",
)
def power_inside_brackets():
    return edit({"(1 - error) ** n_right": "(1 - error**n_right)"})


@mistake(
    "You return the error rate of a single model.",
    advice="The vote fails only if more than half are wrong at once.",
    read="the-sum",
)
def single_model(n_models, error):
    return error


@mistake(
    "You take the chance that one chosen group, just over half of the models, is wrong.",
    advice="Any group will do, and so will a larger one.",
    read="exactly-k",
)
def one_group_only(n_models, error):
    return error ** (n_models // 2 + 1)


@mistake(
    "You treat an error rate above 0.5 as if it were below.",
    advice="A vote of models that are worse than a coin is worse still.",
    read="better-than-chance",
)
def assumes_good_models(n_models, error):
    return majority_error(n_models, min(error, 1 - error))


@mistake(
    "You use the bell curve, which only approximates the binomial sum.",
    read="the-sum",
)
def normal_approximation(n_models, error):
    if error in (0, 1):
        return error
    z = (n_models / 2 - n_models * error) / math.sqrt(n_models * error * (1 - error))
    return math.erfc(z / math.sqrt(2)) / 2


@caught("only_huge_factorials")
def float_factorials():
    return edit(
        {WAYS: "1.0 * math.perm(n_models) / math.factorial(n_wrong) / math.factorial(n_right)"}
    )


@caught("only_certain")
def logarithm_of_zero():
    return edit(
        {
            "error**n_wrong * (1 - error) ** n_right": (
                "math.exp(n_wrong * math.log(error) + n_right * math.log(1 - error))"
            )
        }
    )


@caught("only_tiny_powers")
def recurrence_underflows(n_models, error):
    if error == 1:
        return 1.0
    term, total = (1 - error) ** n_models, 0.0
    for k in range(1, n_models + 1):
        term *= (n_models - k + 1) / k * error / (1 - error)
        total += term if 2 * k > n_models else 0
    return total


@caught("constant_factor")
def percent(n_models, error):
    return 100 * majority_error(n_models, error)


@caught("rounded")
def rounds(n_models, error):
    return round(majority_error(n_models, error), 6)
