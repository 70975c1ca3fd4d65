from mlkata.checks import assert_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random error rates"""
    assert_agrees(answer, key["random"])


def test_poor_models(answer, key):
    """handles models that are no better than a coin"""
    assert_agrees(answer, key["poor_models"])


def test_extremes(answer, key):
    """handles error rates at and near 0 and 1"""
    assert_agrees(answer, key["extremes"])


def test_many_models(answer, key):
    """stays exact with hundreds of models"""
    assert_agrees(answer, key["many_models"])


def test_scipy(answer, key):
    """agrees with SciPy's binomial distribution"""
    assert_agrees(answer, key["scipy"])
