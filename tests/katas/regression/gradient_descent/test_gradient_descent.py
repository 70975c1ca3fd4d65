import numpy as np

from mlkata.checks import assert_agrees, fail, msg, results


def test_first_steps(answer, key):
    """gets the first steps from zero right"""
    for case, (_, _, losses) in results(answer, key["small"]):
        if not np.isclose(losses[0], case.expected[2][0]):
            message = msg("Your losses[0] is not the MSE of a line with w and b all 0.")
            advice = msg("Start from zeros, and record their loss before the first step.")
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
