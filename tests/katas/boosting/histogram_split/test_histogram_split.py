from mlkata.checks import assert_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_agrees(answer, key["random"])


def test_empty_bins(answer, key):
    """takes the highest threshold across empty bins"""
    assert_agrees(answer, key["empty_bins"])


def test_leaf_sizes(answer, key):
    """keeps min_leaf rows on each side"""
    assert_agrees(answer, key["leaf_sizes"])


def test_no_split(answer, key):
    """says so when no split gains"""
    assert_agrees(answer, key["no_split"])


def test_extremes(answer, key):
    """handles wide and tall data, tiny numbers and house prices"""
    assert_agrees(answer, key["extremes"])


def test_lightgbm(answer, key):
    """agrees with LightGBM's first split"""
    assert_agrees(answer, key["lightgbm"])
