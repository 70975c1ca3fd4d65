from mlkata.checks import assert_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_agrees(answer, key["random"])


def test_repeated_values(answer, key):
    """never splits between equal values"""
    assert_agrees(answer, key["repeated_values"])


def test_leaf_sizes(answer, key):
    """keeps min_leaf rows on each side"""
    assert_agrees(answer, key["leaf_sizes"])


def test_no_split(answer, key):
    """says so when no split helps"""
    assert_agrees(answer, key["no_split"])


def test_extremes(answer, key):
    """handles two rows, wide X, tiny numbers and house prices"""
    assert_agrees(answer, key["extremes"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's DecisionTreeRegressor(max_depth=1)"""
    assert_agrees(answer, key["sklearn"])
