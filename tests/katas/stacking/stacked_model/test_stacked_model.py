from mlkata.checks import assert_new_models

from ..checks import assert_meta_model_is_honest, assert_stack_agrees


def test_no_leak(answer, key):
    """fits the meta model on out-of-fold predictions"""
    assert_meta_model_is_honest(answer, key["leak"])


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_stack_agrees(answer, key["small"])


def test_new_models(answer, key):
    """makes a new model for each fit"""
    assert_new_models(answer, key["warm"], read="stacking/out_of_fold#a-new-model")


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_stack_agrees(answer, key["random"])


def test_edges(answer, key):
    """handles one model, one new row, any folds, and targets of any size"""
    assert_stack_agrees(answer, key["edges"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's StackingRegressor"""
    assert_stack_agrees(answer, key["sklearn"])
