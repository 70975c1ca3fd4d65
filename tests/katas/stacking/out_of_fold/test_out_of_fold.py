from mlkata.checks import assert_agrees, assert_new_models, msg

from ..checks import assert_no_leak


def test_no_leak(answer, key):
    """predicts each row with a model that has not seen it"""
    message = msg("Your result uses predictions for rows that the model had been fitted on.")
    advice = msg("A fold's model learns from train_idx, and speaks only for valid_idx.")
    assert_no_leak(answer, key["leak"], message, advice)


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_new_models(answer, key):
    """makes a new model for each fold"""
    assert_new_models(answer, key["warm"], read="stacking/out_of_fold#a-new-model")


def test_random(answer, key):
    """puts every prediction at its own row, whatever the order of the folds"""
    assert_agrees(answer, key["random"])


def test_training_rows(answer, key):
    """fits on train_idx, even when that is not all the other rows"""
    assert_agrees(answer, key["gaps"])


def test_edges(answer, key):
    """handles single rows, equal rows, and targets from tiny to house prices"""
    assert_agrees(answer, key["edges"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's cross_val_predict"""
    assert_agrees(answer, key["sklearn"])
