"""The checks that every kata starts with, most basic first."""

import numpy as np

from mlkata.judge.answer import Answer, Result
from mlkata.judge.crashes import crashed
from mlkata.judge.failure import Failure
from mlkata.judge.forms import misshapen
from mlkata.judge.values import close
from mlkata.key.model import Key
from mlkata.messages import msg


def test_runs(answer: Answer, key: Key) -> None:
    """runs, and computes its result from its arguments"""
    seeded = [result for result in answer.results if not result.case.fixed] or answer.results
    pairs = [(answer[one], answer[other]) for one, other in key.twins]
    general = [result for pair in pairs for result in pair] or seeded
    if not any(map(_is_usable, general)):
        require_usable(answer, answer.results)
    wrong = next((result for result in answer.compared if not result.is_right), None)
    if _unrepeatable(answer) and not any(r.case.compare and r.is_right for r in general):
        test_no_side_effects(answer, key)
    usable = [result for result in seeded if _is_usable(result)]
    same_for_twins = bool(pairs) and all(a.packed == b.packed for a, b in pairs)
    same_for_all = len(usable) > 2 and all(result.packed == usable[0].packed for result in usable)
    if (same_for_twins or same_for_all) and (wrong or not answer.compared):
        message = msg("Your result stays the same when the values in the arguments change.")
        advice = msg("Compute it from the arguments: the checks use new numbers too.")
        raise Failure("ignores_inputs", message, wrong, advice, vague=True)
    fixed = [result for result in answer.compared if result.case.fixed]
    if pairs and fixed and all(r.is_right for r in fixed) and all(map(_is_far_off, general)):
        message = msg("Your answer is right on the fixed examples, and wrong on random ones.")
        raise Failure(None, message, wrong, vague=True)


def _is_usable(result: Result) -> bool:
    return result.parts is not None and not result.not_finite


def _is_far_off(result: Result) -> bool:
    """Wrong in every part, by more than lost precision could explain."""
    wanted = result.case.parts
    return result.parts is not None and not any(
        close(got, wanted[name], 1e-2 * np.abs(wanted[name]).max(initial=0)).all()
        for name, got in result.parts.items()
    )


def test_shapes(answer: Answer, key: Key) -> None:
    """returns the right types and shapes on every case"""
    require_usable(answer, answer.results, finite=False)


def test_no_side_effects(answer: Answer, key: Key) -> None:
    """leaves its arguments and its earlier results alone"""
    for result in answer.results:
        if result.changed:
            raise Failure(
                "changed_argument",
                msg("Your code changes its argument {name}.", name=result.changed[0]),
                result,
                msg("-=, .sort() and assigning to a slice work in place. Make a new array."),
                show_values=False,
            )
    for result in answer.overwritten:
        raise Failure(
            "overwrites_earlier_result",
            msg("A later call changed the result that this call had returned."),
            result,
            msg("Return a new array or list each time, not one that is kept between calls."),
            show_values=False,
        )
    if again := _unrepeatable(answer):
        raise Failure(
            "unrepeatable",
            msg("The same arguments gave two different results."),
            next((result for result in answer.compared if not result.is_right), again),
            msg("Is something random, or kept from one call to the next?"),
        )


def require_usable(answer: Answer, results: list[Result], *, finite: bool = True) -> None:
    """Fails on the smallest of these calls that crashed, has the wrong form or is not finite."""
    for result in results:
        if result.crash:
            raise crashed(result, result.crash)
        if result.mismatch:
            everywhere = [other.mismatch for other in answer.results if other.mismatch]
            raise misshapen(result, result.mismatch, everywhere)
    for result in results:
        if finite and result.not_finite:
            message = msg("Your result holds NaN or infinity where a number is expected.")
            parts = (part for case in answer.key.cases for part in case.parts.values())
            nan_is_a_result = any(np.isnan(part).any() for part in parts)
            accident = msg("Look for 0/0, an overflow, or the mean of nothing.")
            advice = None if nan_is_a_result else accident
            raise Failure("not_finite", message, result, advice, vague=True)


def _unrepeatable(answer: Answer) -> Result | None:
    for case, repeat in answer.key.repeats:
        first, again = answer[case], answer[repeat]
        if first.packed != again.packed and first.parts and again.parts:
            pairs = ((got, again.parts[n], 2 * case.slack[n]) for n, got in first.parts.items())
            if not all(close(*pair).all() for pair in pairs):
                return again
    return None


CHECKS = (test_runs, test_shapes, test_no_side_effects)
