from mlkata.checks import assert_agrees


def test_even(answer, key):
    """cuts rows that divide evenly"""
    assert_agrees(answer, key["even"])


def test_leftovers(answer, key):
    """gives one leftover row to each of the first folds"""
    assert_agrees(answer, key["leftovers"])


def test_edges(answer, key):
    """handles two folds, one row per fold and many rows"""
    assert_agrees(answer, key["edges"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's KFold on random sizes"""
    assert_agrees(answer, key["random"])
