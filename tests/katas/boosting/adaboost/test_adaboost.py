from mlkata.checks import assert_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_agrees(answer, key["random"])


def test_close_votes(answer, key):
    """lets the alphas decide close votes"""
    assert_agrees(answer, key["close_votes"])


def test_perfect_stump(answer, key):
    """stops at a stump that gets every row right"""
    assert_agrees(answer, key["perfect_stump"])


def test_extremes(answer, key):
    """handles one new row, many rounds, and tiny and large features"""
    assert_agrees(answer, key["extremes"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's AdaBoostClassifier"""
    assert_agrees(answer, key["sklearn"])
