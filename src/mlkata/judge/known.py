"""The first layer of diagnosis: does the answer behave exactly like a known mistake?"""

from typing import Any

import numpy as np

from mlkata.judge.answer import Answer, Result
from mlkata.judge.values import MismatchError, canonical, close, conform, split
from mlkata.key.model import KnownMistake

_MATCH = 1e-7  # looser than the checks: two forms of a mistake may also round differently


def matching_mistake(answer: Answer) -> KnownMistake | None:
    """None also if two different mistakes fit, since either could be the wrong name."""
    wrong = [result for result in answer.compared if not right_in_value(result)]
    fitting = [mistake for mistake in answer.key.mistakes if wrong and _fits(mistake, wrong)]
    return fitting[0] if len({mistake.id for mistake in fitting}) == 1 else None


def _fits(mistake: KnownMistake, wrong: list[Result]) -> bool:
    theirs = {index: outcome for index, outcome in enumerate(mistake.outcomes) if outcome}
    return [result.case.index for result in wrong] == list(theirs) and _behave_alike(
        [(result, Result(result.case, theirs[result.case.index])) for result in wrong]
    )


def right_in_value(result: Result) -> bool:
    """A mistake is the same mistake when its labels come as floats."""
    if result.mismatch and result.mismatch.kind == "floats":
        return _same_values(result, result.case.expected)
    return result.is_right


def _behave_alike(pairs: list[tuple[Result, Result]]) -> bool:
    if all(theirs.crash for _, theirs in pairs):
        return all(a.crash and b.crash and a.crash.kind == b.crash.kind for a, b in pairs)
    # Python raises where NumPy gives NaN or infinity, so next to other evidence those are alike.
    return all(
        _is_broken(yours) and _is_broken(theirs) and bool(yours.crash or theirs.crash)
        if yours.crash or theirs.crash
        else _same_values(yours, canonical(theirs.raw) if theirs.mismatch else theirs.value)
        for yours, theirs in pairs
    ) and any(not yours.crash for yours, _ in pairs)


def _is_broken(result: Result) -> bool:
    return bool(result.crash) or result.not_finite


def _same_values(yours: Result, value: Any) -> bool:
    names = yours.case.part_names
    try:
        got = split(conform(yours.raw, value, any_dtype=True), names)
    except MismatchError:
        return False
    for name, want in split(value, names).items():
        finite = np.isfinite(want)
        floor = np.nanmax(yours.case.slack.get(name, np.zeros(0)), initial=0)
        slack = floor + _MATCH * np.abs(want) + 1e-11 * np.abs(want[finite]).max(initial=0)
        if not np.where(finite, close(got[name], want, slack), ~np.isfinite(got[name])).all():
            return False
    return True
