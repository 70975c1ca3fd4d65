import numpy as np

from mlkata.checks import assert_agrees, fail, msg, results


def test_first_steps(answer, key):
    """gets the first steps from zero right"""
    for case, (_, _, losses) in results(answer, key["small"]):
        if not np.isclose(losses[0], case.expected[2][0]):
            name_summed_loss(answer, key["small"])
            message = msg("Your losses[0] is not the MSE of a line with w and b all 0.")
            advice = msg("Such a line predicts 0 for every row, so its MSE is the mean of y ** 2.")
            fail(answer, case, "first_loss", message, advice=advice, read="the-loop", vague=True)
    assert_agrees(answer, key["small"])


def test_whole_path(answer, key):
    """follows the whole path, loss by loss"""
    assert_agrees(answer, [*key["random"], *key["whole_path"]])


def test_stop_rule(answer, key):
    """stops when the norm of the whole gradient is below tol"""
    assert_agrees(answer, [*key["whole_norm"], *key["stop_rule"]])


def test_edges(answer, key):
    """handles no epochs, flat ground, and rates from 0 to far too large"""
    assert_agrees(answer, [*key["edges"], *key["too_fast"]])


def test_magnitudes(answer, key):
    """stays precise from tiny numbers to house prices"""
    assert_agrees(answer, key["magnitudes"])


def test_scikit_learn(answer, key):
    """arrives at scikit-learn's LinearRegression"""
    assert_agrees(answer, key["sklearn"])


def name_summed_loss(answer, cases):
    """Fails if every first loss is the sum of the squared errors, on cases with several rows."""
    firsts = [(case, losses[0]) for case, (_, _, losses) in results(answer, cases)]
    firsts = [(case, first) for case, first in firsts if len(case.args["y"]) > 1]
    if firsts and all(np.isclose(first, np.sum(case.args["y"] ** 2)) for case, first in firsts):
        message = msg("Your losses[0] is the sum of the squared errors, not their mean.")
        advice = msg("The loss is a mean over the rows, and so is its gradient.")
        fail(
            answer,
            firsts[0][0],
            "summed_losses",
            message,
            advice=advice,
            read="the-loop",
            vague=True,
        )
