import numpy as np

from mlkata.checks import assert_agrees, fail, msg, results


def test_first_steps(answer, key):
    """starts from zeros and gets the first steps right"""
    for case, predictions in results(answer, key["no_epochs"]):
        if np.any(predictions):
            message = msg("With epochs=0 your model should predict 0 everywhere, and it does not.")
            advice = msg("Do you start from zeros, and use the epochs that __init__ was given?")
            fail(answer, case, "not_zero", message, advice=advice, read="fitting", vague=True)
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """takes exactly the given steps, on data of every shape and size"""
    assert_agrees(answer, [*key["random"], *key["edges"], *key["magnitudes"]])


def test_defaults(answer, key):
    """uses lr=0.01 and epochs=1000 by default"""
    cases = key["defaults"]
    for case, predictions in results(answer, cases):
        if not np.allclose(predictions, case.expected, rtol=1e-9):
            message = msg("With no settings given, your model must take 1000 steps with lr=0.01.")
            fail(answer, case, "wrong_defaults", message, read="the-class", only_in=cases)


def test_fit_returns_model(answer, key):
    """returns the model itself from fit"""
    for case, is_model in results(answer, key["chaining"]):
        if not is_model:
            message = msg("Your fit does not return the model itself.")
            advice = msg(
                "model.fit(X, y).predict(X_new) should work. What is the model called there?"
            )
            fail(answer, case, "model_not_returned", message, advice=advice, read="the-class")


def test_starts_afresh(answer, key):
    """forgets an earlier fit, and shares nothing with other models"""
    assert_agrees(answer, [*key["refits"], *key["two_models"]])


def test_scikit_learn(answer, key):
    """arrives at the predictions of scikit-learn's LinearRegression"""
    assert_agrees(answer, key["sklearn"])
