from mlkata.checks import assert_agrees


def test_first_steps(answer, key):
    """gets the first steps from zero right"""
    assert_agrees(answer, key["small"])


def test_whole_path(answer, key):
    """follows the whole path, loss by loss"""
    assert_agrees(answer, [*key["random"], *key["whole_path"]])


def test_stop_rule(answer, key):
    """stops when the norm of the whole gradient is below tol"""
    assert_agrees(answer, [*key["whole_norm"], *key["stop_rule"]])


def test_edges(answer, key):
    """handles no epochs, flat ground, and rates from 0 to far too large"""
    assert_agrees(answer, [*key["edges"], *key["too_fast"]])


def test_magnitudes(answer, key):
    """stays precise from tiny numbers to house prices"""
    assert_agrees(answer, key["magnitudes"])


def test_scikit_learn(answer, key):
    """arrives at scikit-learn's LinearRegression"""
    assert_agrees(answer, key["sklearn"])
