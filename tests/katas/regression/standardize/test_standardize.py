import numpy as np

from mlkata.checks import assert_agrees, fail, msg, results


def differing(answer, cases):
    for case, tables in results(answer, cases):
        for got, want in zip(tables, case.expected, strict=True):
            if got.shape != want.shape or not np.allclose(got, want, rtol=1e-9, atol=1e-9):
                yield case


def delicate(key):
    """The cases where rounding, a threshold or an added constant shows."""
    return [*key["inexact_means"], *key["tiny_spreads"], *key["magnitudes"]]


def test_small_examples(answer, key):
    """gets small examples right"""
    for case, (_, Z_test) in results(answer, key["constant_column"]):
        if np.abs(Z_test).min() > 20:
            message = msg("You divide a constant column by 0 or a tiny number. Divide it by 1.")
            advice = msg("Its training rows may come out as 0, but its test rows blow up.")
            fail(answer, case, "tiny_divisor", message, advice=advice, read="constant-columns")
    assert_agrees(answer, key["small"])


def test_random(answer, key):
    """agrees with the reference on random tables of every shape"""
    assert_agrees(answer, [*key["random"], *key["edges"]])


def test_constant_columns(answer, key):
    """centres a constant column and divides it by 1"""
    assert_agrees(answer, [*key["constant_column"], *key["constant_columns"]])
    for case in differing(answer, key["inexact_means"]):
        message = msg("You miss a constant column whose deviation is not exactly 0 in floats.")
        advice = msg("np.std([0.1, 0.1, 0.1]) is 1.4e-17. Compare the values themselves.")
        fail(
            answer,
            case,
            "constant_missed",
            message,
            advice=advice,
            read="constant-columns",
            only_in=delicate(key),
        )


def test_magnitudes(answer, key):
    """stays precise from tiny spreads to house prices"""
    assert_agrees(answer, key["magnitudes"])
    for case in differing(answer, key["tiny_spreads"]):
        message = msg("A column with a tiny spread does not come out with a deviation of 1.")
        advice = msg("Use no threshold and add no constant: only equal values are special.")
        fail(
            answer,
            case,
            "tiny_spread",
            message,
            advice=advice,
            read="constant-columns",
            only_in=delicate(key),
        )


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's StandardScaler"""
    assert_agrees(answer, key["sklearn"])
