import numpy as np

from mlkata.checks import assert_agrees, fail, msg, results


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on noisy data, exact fits and flat targets"""
    assert_agrees(answer, [*key["random"], *key["edges"]])


def test_collinear(answer, key):
    """finds a best fit when columns are collinear or outnumber the rows"""
    assert_agrees(answer, key["collinear"])
    special = [
        *key["collinear"],
        *key["hidden_collinear"],
        *key["nearly_collinear"],
        *key["magnitudes"],
    ]
    for case, fitted in results(answer, key["hidden_collinear"]):
        if np.abs(fitted - case.expected).max() > 1e-6 * np.abs(case.args["y"]).max():
            message = msg("Your fit is not the best one when a column is a combination of others.")
            advice = msg(
                "Rounding can hide a singular matrix: inv then returns noise, not an error."
            )
            fail(
                answer,
                case,
                "hidden_singular",
                message,
                advice=advice,
                read="collinear-columns",
                only_in=special,
            )


def test_magnitudes(answer, key):
    """stays precise from tiny numbers to house prices, and on similar columns"""
    assert_agrees(answer, [*key["magnitudes"], *key["nearly_collinear"]])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's LinearRegression"""
    assert_agrees(answer, key["sklearn"])
