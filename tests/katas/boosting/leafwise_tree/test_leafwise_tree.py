import numpy as np

from mlkata.checks import assert_agrees, fail, msg, results


def grouping(values):
    """Which pairs of rows share a value."""
    return np.isclose(values[:, None], values, rtol=1e-9, atol=0)


def test_leaves(answer, key):
    """has at most n_leaves leaves, and gives them the right values"""
    trees = list(results(answer, [*key["small"], *key["best_leaf_first"], *key["random"]]))
    for case, values in trees:
        if len(np.unique(grouping(values), axis=0)) > case.args["n_leaves"]:
            message = msg("Your result has more different values than the tree may have leaves.")
            advice = msg("A split replaces its leaf, and all rows of a leaf get one value.")
            fail(
                answer, case, "too_many_values", message, advice=advice, read="stopping", vague=True
            )
    simplest = trees[0][0]
    if not answer[simplest].is_right and all(
        np.array_equal(grouping(values), grouping(case.expected)) for case, values in trees
    ):
        message = msg("Your tree groups the rows rightly, but gives the groups wrong values.")
        advice = msg("Each value comes from the training rows of that same leaf.")
        fail(
            answer,
            simplest,
            "leaf_values_wrong",
            message,
            advice=advice,
            read="predicting",
            vague=True,
        )


def test_small_examples(answer, key):
    """gets small examples right"""
    assert_agrees(answer, key["small"])


def test_best_leaf_first(answer, key):
    """splits the leaf that gains most, however deep it lies"""
    assert_agrees(answer, key["best_leaf_first"])


def test_stopping(answer, key):
    """stops at n_leaves, at min_leaf and where no split gains"""
    assert_agrees(answer, key["stopping"])


def test_random(answer, key):
    """agrees with the reference on random data"""
    assert_agrees(answer, key["random"])


def test_extremes(answer, key):
    """handles one new row, tiny gradients and house prices"""
    assert_agrees(answer, key["extremes"])


def test_lightgbm(answer, key):
    """agrees with one tree of LightGBM"""
    assert_agrees(answer, key["lightgbm"])
