"""Checks that the stacking katas share."""

import numpy as np

from mlkata.checks import assert_agrees, fail, msg, results, wrong_notes


def assert_no_leak(answer, pair, message, advice):
    """The two cases differ only in what the models say about rows that they were fitted on."""
    (case, plain), (_, by_heart) = results(answer, pair)
    if not np.allclose(plain, by_heart, rtol=1e-7, atol=1e-9):
        fail(answer, case, "leak", message, advice=advice, read="the-leak", vague=True)
    assert_stack_agrees(answer, pair)


def assert_meta_model_is_honest(answer, pair):
    message = msg(
        "The meta model was trained on predictions for rows that the base models had seen."
    )
    advice = msg("Such predictions are too good, so it learns to trust whoever memorises most.")
    assert_no_leak(answer, pair, message, advice)


def assert_stack_agrees(answer, cases):
    """Like assert_agrees, but names the first wrong step if the spies saw one."""
    if any(not answer[case].is_right for case, _ in results(answer, cases)):
        name_wrong_step(answer)
    assert_agrees(answer, cases)


def name_wrong_step(answer):
    for case, notes in wrong_notes(answer):
        fitted = {fit["name"] for fit in notes.get("fits", ())}
        for step in case.facts.get("steps", ()):
            if step["name"] not in fitted:
                message = msg("You never fit the model {model}.", model=step["taker"])
                fail(answer, case, "model_not_fitted", message, vague=True)
            given = [table for table in notes.get("tables", ()) if table["name"] == step["name"]]
            if given and (fault := training_fault(step, given) or asking_fault(step, given)):
                mistake, message, advice = fault
                fail(answer, case, mistake, message, advice=advice, vague=True)


def training_fault(step, given):
    """Judges the model's largest and latest fit, whatever the order of its rows."""
    fit = max(reversed(given), key=lambda table: len(table["y"] or ()))
    Z, y, model = np.array(fit["X"]), np.array(fit["y"]), step["taker"]
    if Z.shape != step["Z"].shape:
        message = msg(
            "You fit {model} on a table of shape {got}. It should be {want}.",
            model=model,
            got=str(Z.shape),
            want=str(step["Z"].shape),
        )
        advice = msg("It needs a row for each of its houses, and a column for each model below it.")
        return "table_shape", message, advice
    if not np.allclose(np.sort(y), np.sort(step["y"])):
        return "wrong_targets", msg("You fit {model} to the wrong targets.", model=model), None
    same = np.isclose(Z[np.argsort(y)], step["Z"][np.argsort(step["y"])])
    for column in np.flatnonzero(~same.all(axis=0)):
        message = msg(
            "Column {column} is wrong in the table that {model} learns from.",
            column=int(column),
            model=model,
        )
        advice = msg(
            "It should hold what {model} predicts for each house, beside that house's target.",
            model=step["givers"][column],
        )
        return "training_column", message, advice
    return None


def asking_fault(step, given):
    """The model may be asked about other rows too, and about one row at a time."""
    wanted, model = step["Z_new"], step["taker"]
    rows = [row for table in given if table["y"] is None for row in table["X"]]
    asked = np.array([row for row in rows if len(row) == wanted.shape[1]])
    if not len(asked):
        return "model_not_asked", msg("You fit {model}, and never use it.", model=model), None
    found = np.isclose(wanted[:, None], asked).any(axis=1).all(axis=0)
    for column in np.flatnonzero(~found):
        message = msg(
            "{model} learns from the right table, but column {column} is wrong for the new rows.",
            column=int(column),
            model=model,
        )
        advice = msg(
            "It should hold what {model} predicts for each new row.", model=step["givers"][column]
        )
        return "new_rows_column", message, advice
    return None
