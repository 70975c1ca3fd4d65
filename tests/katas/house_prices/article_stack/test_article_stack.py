from mlkata.checks import assert_agrees, fail, msg, results

PARTS = ("linear", "lightgbm", "knn", "stack")


def test_samples(answer, key):
    """follows the recipe on a few hundred houses, with any seed"""
    assert_agrees(answer, key["samples"])


def test_thousands(answer, key):
    """follows it when prices are in thousands, and the seed is 0"""
    assert_agrees(answer, key["thousands"])


def test_all_houses(answer, key):
    """gets the four errors on all 2,930 houses with the article's seed"""
    for case, _ in results(answer, key["all_houses"]):
        if wrong := answer[case].wrong_parts:
            message = msg(
                "On all the houses, your {part} error should be {expected}.",
                part=wrong[0],
                expected=f"{case.expected[PARTS.index(wrong[0])]:.6g}",
            )
            mistake, advice, read = likely_cause(set(wrong) - {"stack"})
            fail(answer, case, mistake, message, advice=advice, read=read, only_in=[case])


def likely_cause(wrong):
    """For an answer that is right on a few columns, and wrong on all 304."""
    if wrong == {"linear"}:
        advice = msg("The other base models are right. Does this one have tol=1e-10?")
        return "default_tol", advice, "libraries"
    if wrong == {"lightgbm"}:
        advice = msg("The other base models are right. Are the columns in the order of step 2?")
        return "only_lightgbm_differs", advice, "mistakes"
    return None, None, None
