from mlkata.checks import assert_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_agrees(answer, key["random"])


def test_edges(answer, key):
    """handles one row, one column, distance 0 and both ends of k"""
    assert_agrees(answer, key["edges"])


def test_ties(answer, key):
    """prefers the earlier of two rows that are equally far"""
    assert_agrees(answer, key["ties"])


def test_magnitudes(answer, key):
    """stays precise from tiny numbers to house prices"""
    assert_agrees(answer, key["magnitudes"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's KNeighborsRegressor"""
    assert_agrees(answer, key["sklearn"])
