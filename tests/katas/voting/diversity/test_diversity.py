from mlkata.checks import assert_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random predictions"""
    assert_agrees(answer, key["random"])


def test_edges(answer, key):
    """handles one model, identical models, tiny values and house prices"""
    assert_agrees(answer, key["edges"])


def test_identity(answer, key):
    """agrees with scikit-learn's errors, and their difference is the spread"""
    assert_agrees(answer, key["identity"])
