import numpy as np

from mlkata.checks import assert_agrees, fail, msg, results


def test_given_step(answer, key):
    """takes central differences with the given h"""
    found = list(results(answer, key["cubics"]))
    if all(np.allclose(slopes, case.facts["exact"], rtol=1e-3) for case, slopes in found):
        message = msg("Your result is the true slope, not the central difference over the given h.")
        advice = msg("Do you use a tiny step of your own, or more than two points?")
        fail(answer, found[0][0], "own_step", message, advice=advice, read="the-step")
    assert_agrees(answer, key["cubics"])


def test_random(answer, key):
    """agrees with the reference on random functions"""
    assert_agrees(answer, key["random"])


def test_edges(answer, key):
    """handles zeros, equal entries, unused entries and corners"""
    assert_agrees(answer, key["edges"])


def test_magnitudes(answer, key):
    """stays precise from tiny steps to huge ones"""
    assert_agrees(answer, key["magnitudes"])


def test_known_derivatives(answer, key):
    """agrees with derivatives known from calculus"""
    assert_agrees(answer, [*key["quadratic"], *key["known_derivatives"]])
