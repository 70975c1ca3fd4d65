"""The checks that every kata starts with, most basic first."""

import numpy as np

from mlkata.grading.judge.crashes import crashed
from mlkata.grading.judge.failure import Failure
from mlkata.grading.judge.forms import misshapen
from mlkata.grading.judge.results import Results
from mlkata.grading.key.contents import Key
from mlkata.grading.key.result import Result
from mlkata.grading.values import close
from mlkata.messages import msg

# No loss of precision explains an error of this share of a part's largest number.
_FAR_OFF = 1e-2


def test_runs(answer: Results, key: Key) -> None:
    """runs, and computes its result from its arguments"""
    # Failing this check earns nothing at all. So it looks at ordinary cases, where a slip at an
    # edge does not show, and fails only in four ways that leave no sign of an attempt.
    ordinary = _ordinary_results(answer)

    # 1. It gives no numbers.
    if not any(result.is_usable for result in ordinary):
        require_usable(answer, answer.results)

    # 2. Its numbers are random, and never right.
    is_ever_right = any(result.case.compare and result.is_right for result in ordinary)
    if not is_ever_right and _unrepeatable(answer):
        test_no_side_effects(answer, key)

    # 3. It gives a constant.
    smallest_wrong = answer.wrong[0] if answer.wrong else None
    is_all_right = bool(answer.compared) and smallest_wrong is None
    if not is_all_right and _ignores_values(answer):
        message = msg("You return the same result for arguments that should give different ones.")
        advice = msg("Are their values unused, or does something overwrite or cancel them?")
        raise Failure("ignores_inputs", message, smallest_wrong, advice, vague=True)

    # 4. It knows the fixed examples by heart.
    fixed = [result for result in answer.compared if result.case.fixed]
    knows_fixed = bool(fixed) and all(result.is_right for result in fixed)
    if key.twins and knows_fixed and all(_is_far_off(result) for result in ordinary):
        message = msg("Your answer is right on the fixed examples, and wrong on random ones.")
        raise Failure(None, message, smallest_wrong, vague=True)


def test_shapes(answer: Results, key: Key) -> None:
    """returns the right types and shapes on every case"""
    _require_right_forms(answer, answer.results)


def test_no_side_effects(answer: Results, key: Key) -> None:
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
    if answer.overwritten:
        raise Failure(
            "overwrites_earlier_result",
            msg("A later call changed the result that this call had returned."),
            answer.overwritten[0],
            msg("Return a new array or list each time, not one that is kept between calls."),
            show_values=False,
        )
    if repeated := _unrepeatable(answer):
        raise Failure(
            "unrepeatable",
            msg("The same arguments gave two different results."),
            answer.wrong[0] if answer.wrong else repeated,
            msg("Is something random, or kept from one call to the next?"),
        )


CHECKS = (test_runs, test_shapes, test_no_side_effects)


def require_usable(answer: Results, chosen: list[Result]) -> None:
    """Fails on the smallest of these calls that crashed, has the wrong form or is not finite."""
    _require_right_forms(answer, chosen)
    for result in chosen:
        if result.not_finite:
            message = msg("Your result holds NaN or infinity where a number is expected.")
            advice = None
            if not _ever_expects_nan(answer.key):  # or the NaN may be on purpose, and misplaced
                advice = msg("Look for 0/0, an overflow, or the mean of nothing.")
            raise Failure("not_finite", message, result, advice, vague=True)


def _require_right_forms(answer: Results, chosen: list[Result]) -> None:
    for result in chosen:
        if result.crash:
            raise crashed(result, result.crash)
        if result.mismatch:
            everywhere = [other.mismatch for other in answer.results if other.mismatch]
            raise misshapen(result, result.mismatch, everywhere)


def _ever_expects_nan(key: Key) -> bool:
    return any(np.isnan(part).any() for case in key.cases for part in case.parts.values())


def _drawn_results(answer: Results) -> list[Result]:
    """Returns the results of the cases that were drawn from the seed, or all if there are none."""
    return [result for result in answer.results if not result.case.fixed] or answer.results


def _ordinary_results(answer: Results) -> list[Result]:
    """Returns the results of the twins, which come from a kata's most general group of cases."""
    twins = [answer[case] for pair in answer.key.twins for case in pair]
    return twins or _drawn_results(answer)


def _ignores_values(answer: Results) -> bool:
    """Tells whether the result is the same for both of every twin, or for all drawn cases."""
    twins = answer.key.twins
    if twins and all(answer[one].packed == answer[other].packed for one, other in twins):
        return True
    usable = [result.packed for result in _drawn_results(answer) if result.is_usable]
    return len(usable) > 2 and all(packed == usable[0] for packed in usable)


def _is_far_off(result: Result) -> bool:
    """Tells whether every part is wrong, by more than lost precision could explain."""
    if result.parts is None:
        return False
    for name, got in result.parts.items():
        want = result.case.parts[name]
        if close(got, want, _FAR_OFF * np.abs(want).max(initial=0)).all():
            return False
    return True


def _unrepeatable(answer: Results) -> Result | None:
    """Returns the result of a case that was run twice, if it differs from the first time's."""
    for case, repeat in answer.key.repeats:
        first = answer[case]
        again = answer[repeat]
        if first.packed == again.packed or not first.parts or not again.parts:
            continue
        for name, got in first.parts.items():
            # Two right results may be off by the tolerance in opposite directions.
            if not close(got, again.parts[name], 2 * case.slack[name]).all():
                return again
    return None
