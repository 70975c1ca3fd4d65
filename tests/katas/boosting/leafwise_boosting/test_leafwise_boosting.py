from mlkata.checks import assert_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_binning(answer, key):
    """bins new values by the edges of the training rows"""
    assert_agrees(answer, key["binning"])


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_agrees(answer, key["random"])


def test_edges(answer, key):
    """handles no rounds, one row, one leaf, tiny numbers and house prices"""
    assert_agrees(answer, key["edges"])


def test_lightgbm(answer, key):
    """matches LGBMRegressor's predictions to 1e-5"""
    assert_agrees(answer, key["lightgbm"])
