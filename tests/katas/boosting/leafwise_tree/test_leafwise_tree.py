from mlkata.checks import assert_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_best_leaf_first(answer, key):
    """splits the leaf that gains most, however deep it lies"""
    assert_agrees(answer, key["best_leaf_first"])


def test_stopping(answer, key):
    """stops at n_leaves, at min_leaf and where no split gains"""
    assert_agrees(answer, key["stopping"])


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_agrees(answer, key["random"])


def test_extremes(answer, key):
    """handles one new row, tiny gradients and house prices"""
    assert_agrees(answer, key["extremes"])


def test_lightgbm(answer, key):
    """agrees with one tree of LightGBM"""
    assert_agrees(answer, key["lightgbm"])
