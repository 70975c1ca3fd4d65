from mlkata.checks import assert_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_agrees(answer, key["random"])


def test_zero_rounds(answer, key):
    """predicts the mean when there are no rounds"""
    assert_agrees(answer, key["zero_rounds"])


def test_edges(answer, key):
    """handles one row, many rounds, and rates from 0 to above 1"""
    assert_agrees(answer, key["edges"])


def test_magnitudes(answer, key):
    """stays precise from tiny targets to house prices"""
    assert_agrees(answer, key["magnitudes"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's GradientBoostingRegressor"""
    assert_agrees(answer, key["sklearn"])
