from mlkata.checks import assert_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random probabilities"""
    assert_agrees(answer, key["random"])


def test_any_weights(answer, key):
    """handles fractional, zero, tiny and huge weights"""
    assert_agrees(answer, key["any_weights"])


def test_ties(answer, key):
    """gives a tie to the smallest label"""
    assert_agrees(answer, key["tied"])


def test_edges(answer, key):
    """handles one model, one sample, one class and negative labels"""
    assert_agrees(answer, key["edges"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's soft VotingClassifier"""
    assert_agrees(answer, key["sklearn"])
