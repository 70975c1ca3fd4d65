from ..checks import assert_meta_model_is_honest, assert_stack_agrees


def test_no_leak(answer, key):
    """fits the meta model on rows that the base models have not seen"""
    assert_meta_model_is_honest(answer, key["leak"])


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_stack_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_stack_agrees(answer, key["random"])


def test_edges(answer, key):
    """handles one model, one row, and targets from tiny to house prices"""
    assert_stack_agrees(answer, key["edges"])


def test_scikit_learn(answer, key):
    """agrees with the same steps on scikit-learn estimators"""
    assert_stack_agrees(answer, key["sklearn"])
