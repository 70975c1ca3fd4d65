from mlkata.checks import assert_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_weights(answer, key):
    """lets the weights decide the split and the labels"""
    assert_agrees(answer, key["weighted"])


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_agrees(answer, key["random"])


def test_gini(answer, key):
    """follows the Gini impurity where other scores choose differently"""
    assert_agrees(answer, key["unlike_other_scores"])


def test_extremes(answer, key):
    """handles two rows, repeated values, and tiny and huge weights"""
    assert_agrees(answer, key["extremes"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's DecisionTreeClassifier(max_depth=1)"""
    assert_agrees(answer, key["sklearn"])
