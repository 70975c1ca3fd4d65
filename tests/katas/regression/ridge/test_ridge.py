from mlkata.checks import assert_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference for penalties from 0 to large"""
    assert_agrees(answer, [*key["random"], *key["penalties"]])


def test_edges(answer, key):
    """handles one row, wide X, and constant or repeated columns"""
    assert_agrees(answer, key["edges"])


def test_magnitudes(answer, key):
    """stays precise from tiny numbers to house prices"""
    assert_agrees(answer, key["magnitudes"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's Ridge"""
    assert_agrees(answer, key["sklearn"])
