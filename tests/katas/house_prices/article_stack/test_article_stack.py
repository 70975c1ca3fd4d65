from mlkata.checks import assert_agrees


def test_samples(answer, key):
    """follows the recipe on a few hundred houses, with any seed"""
    assert_agrees(answer, key["samples"])


def test_thousands(answer, key):
    """follows it when prices are in thousands, and the seed is 0"""
    assert_agrees(answer, key["thousands"])


def test_all_houses(answer, key):
    """gets the four errors on all 2,930 houses with the article's seed"""
    assert_agrees(answer, key["all_houses"])
