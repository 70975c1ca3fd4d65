from mlkata.checks import assert_new_models

from ..checks import assert_bag_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_bag_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random samples"""
    assert_bag_agrees(answer, key["random"])


def test_other_sizes(answer, key):
    """handles samples that are shorter or longer than the data"""
    assert_bag_agrees(answer, key["other_sizes"])


def test_edges(answer, key):
    """handles one model, one row, equal samples and house prices"""
    assert_bag_agrees(answer, key["edges"])


def test_new_models(answer, key):
    """makes a new model for each sample"""
    assert_new_models(answer, key["remembering"], read="bagging/bagged_models#new-models")


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's BaggingRegressor"""
    assert_bag_agrees(answer, key["sklearn"])
