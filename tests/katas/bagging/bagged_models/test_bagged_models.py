from ..checks import assert_bag_agrees, assert_new_models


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
    assert_new_models(answer, key["remembering"])
    assert_bag_agrees(answer, key["remembering"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's BaggingRegressor"""
    assert_bag_agrees(answer, key["sklearn"])
