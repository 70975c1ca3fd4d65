from mlkata.checks import assert_new_models, msg

from ..checks import assert_no_leak, assert_stack_agrees


def test_no_leak(answer, key):
    """hands on out-of-fold predictions from every layer"""
    message = msg("A model was trained on predictions for rows that the layer below had seen.")
    advice = msg("Every layer, the first and the last too, hands on out-of-fold predictions.")
    assert_no_leak(answer, key["leak"], message, advice)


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
    """handles one layer, four layers, any folds, and targets of any size"""
    assert_stack_agrees(answer, key["edges"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's StackingRegressor, one inside another"""
    assert_stack_agrees(answer, key["sklearn"])
