import numpy as np

from mlkata.checks import assert_new_models, fail, msg

from ..checks import assert_bag_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_rows_agree(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random samples"""
    assert_rows_agree(answer, key["random"])


def test_no_model(answer, key):
    """gives NaN to a row that every model has seen"""
    assert_rows_agree(answer, key["in_every_bag"])


def test_edges(answer, key):
    """handles a full bag, predictions of 0, equal rows and other sample sizes"""
    assert_rows_agree(answer, key["edges"])


def test_new_models(answer, key):
    """makes a new model for each sample"""
    assert_new_models(answer, key["remembering"], read="bagging/bagged_models#new-models")


def test_scikit_learn(answer, key):
    """agrees with the oob_prediction_ of scikit-learn's BaggingRegressor"""
    assert_rows_agree(answer, key["sklearn"])


def assert_rows_agree(answer, cases):
    """NaN is a proper result here, so a misplaced one is no sign of bad arithmetic."""
    for case in cases:
        if answer[case].parts is None:
            break
        predictions, unjudged = answer[case].value, np.isnan(case.expected)
        for row in np.flatnonzero(np.isnan(predictions) & ~unjudged):
            message = msg("Row {row} gets NaN, although some sample lacks it.", row=int(row))
            advice = msg(
                "Does the model of each such sample predict it? Does NaN get into its total?"
            )
            fail(
                answer,
                case,
                "nan_for_unseen_row",
                message,
                advice=advice,
                read="the-rule",
                vague=True,
            )
    assert_bag_agrees(answer, cases)
