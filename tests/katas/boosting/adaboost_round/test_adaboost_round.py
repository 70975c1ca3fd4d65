from mlkata.checks import assert_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_agrees(answer, key["random"])


def test_edges(answer, key):
    """handles two rows, one class, zero weights and many light mistakes"""
    assert_agrees(answer, key["edges"])


def test_extreme_errors(answer, key):
    """stays precise when err is near 0 or near 0.5"""
    assert_agrees(answer, key["extreme_errors"])
    assert_agrees(answer, key["tiny_error"])


def test_scikit_learn(answer, key):
    """agrees with a round of scikit-learn's AdaBoostClassifier"""
    assert_agrees(answer, key["sklearn"])
