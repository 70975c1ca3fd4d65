import numpy as np

from mlkata.checks import assert_agrees, fail, msg, results


def test_step_length(answer, key):
    """moves by lr times the gradient"""
    steps = list(results(answer, key["random"]))
    given = np.array([case.args["lr"] for case, _ in steps])
    used = [(case.args["w"] - new_w) / case.args["grad_w"] for case, (new_w, _) in steps]
    if all(np.allclose(rates, rates[0], rtol=1e-6) and rates[0] > 0 for rates in used):
        rates, example = np.array([rates[0] for rates in used]), key["small"][0]
        if np.allclose(rates, rates[0], rtol=1e-6):
            message = msg("You move w at a rate of {rate}, whatever lr is.", rate=f"{rates[0]:.4g}")
            fail(answer, example, "constant_rate", message, read="the-learning-rate", vague=True)
        factor = rates[0] / given[0]
        if abs(factor - 1) > 1e-3 and np.allclose(rates, factor * given, rtol=1e-6):
            message = msg(
                "Your step for w is {factor} times as long as it should be.", factor=f"{factor:.4g}"
            )
            fail(answer, example, "step_scaled", message, read="the-step")
    assert_agrees(answer, key["random"])


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_edges(answer, key):
    """handles zero gradients, and learning rates of 0, 1 and more"""
    assert_agrees(answer, key["edges"])


def test_magnitudes(answer, key):
    """stays precise from tiny numbers to house prices"""
    assert_agrees(answer, key["magnitudes"])


def test_scikit_learn(answer, key):
    """agrees with one step of scikit-learn's SGDRegressor"""
    assert_agrees(answer, key["sklearn"])
