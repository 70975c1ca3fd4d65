"""Checks that the stacking katas share."""

import numpy as np

from mlkata.checks import assert_agrees, fail, msg, results, wrong_notes


def assert_no_leak(answer, pair, message, advice):
    """The two cases differ only in what the models say about rows that they were fitted on."""
    (case, plain), (_, by_heart) = results(answer, pair)
    if not np.allclose(plain, by_heart, rtol=1e-7, atol=1e-9):
        fail(answer, case, "leak", message, advice=advice, read="the-leak", vague=True)
    assert_agrees(answer, pair)


def assert_meta_model_is_honest(answer, pair):
    message = msg(
        "The meta model was trained on predictions for rows that the base models had seen."
    )
    advice = msg("Such predictions are too good, so it learns to trust whoever memorises most.")
    assert_no_leak(answer, pair, message, advice)


def assert_new_models(answer, warm_cases):
    """In these cases a model keeps the rows of its earlier fits."""
    for case, notes in wrong_notes(answer):
        if case in warm_cases and any(fit["again"] for fit in notes.get("fits", ())):
            message = msg("You fit one model more than once, and it remembers its earlier rows.")
            advice = msg("Ask for a new model before every fit.")
            read = "stacking/out_of_fold#a-new-model"
            fail(answer, case, "model_reused", message, advice=advice, read=read)
    assert_agrees(answer, warm_cases)
