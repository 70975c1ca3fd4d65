from mlkata.checks import assert_agrees


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random samples"""
    assert_agrees(answer, key["random"])


def test_no_model(answer, key):
    """gives NaN to a row that every model has seen"""
    assert_agrees(answer, key["in_every_bag"])


def test_edges(answer, key):
    """handles a full bag, predictions of 0, equal rows and other sample sizes"""
    assert_agrees(answer, key["edges"])


def test_new_models(answer, key):
    """makes a new model for each sample"""
    assert_agrees(answer, key["remembering"])


def test_scikit_learn(answer, key):
    """agrees with the oob_prediction_ of scikit-learn's BaggingRegressor"""
    assert_agrees(answer, key["sklearn"])
