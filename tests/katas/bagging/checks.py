"""What the checks of this track share."""

import numpy as np

from mlkata.checks import assert_agrees, fail, msg, wrong_notes


def within(counts, bounds):
    return bool(np.all((bounds[0] <= counts) & (counts <= bounds[1])))


def assert_bag_agrees(answer, cases):
    """Like assert_agrees, but first asks the spies whether they were given whole samples."""
    chosen = {case.index for case in cases}
    for case, notes in wrong_notes(answer):
        sizes = [fit["rows"] for fit in notes.get("fits", ())]
        n_draws = case.args["samples"].shape[1]
        if case.index in chosen and sizes and n_draws not in sizes:
            message = msg(
                "You fit a model on a set of size {got}, but each sample has size {wanted}.",
                got=sizes[0],
                wanted=n_draws,
            )
            advice = msg(
                "Model m is fitted on all the rows that samples[m] lists, repeats included."
            )
            read = "bagging/bagged_models#the-samples"
            fail(answer, case, "wrong_sample_size", message, advice=advice, read=read, vague=True)
    assert_agrees(answer, cases)
