from mlkata.checks import assert_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_full_batches(answer, key):
    """takes one step per batch, in the given order"""
    assert_agrees(answer, key["random"])


def test_short_last_batch(answer, key):
    """takes a step on a short last batch too"""
    assert_agrees(answer, key["short_last_batch"])


def test_edges(answer, key):
    """handles one row, one batch, oversized batches and any rate"""
    assert_agrees(answer, key["edges"])


def test_magnitudes(answer, key):
    """stays precise from tiny numbers to house prices"""
    assert_agrees(answer, key["magnitudes"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's SGDRegressor on batches of one row"""
    assert_agrees(answer, key["sklearn"])
