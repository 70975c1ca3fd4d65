"""Tells whether an edited copy does better than the answer, from its results on a few cases."""

from collections.abc import Sequence

import numpy as np

from mlkata.grading.judge.judgement import Check, failure_of
from mlkata.grading.judge.results import Results
from mlkata.grading.key.contents import Key, StoredCase
from mlkata.grading.key.result import Result

Flaws = frozenset[tuple[int, str]]
"""What is wrong on each case, by its index: a part's name, or one of the words below."""

CRASH = "<crash>"
FORM = "<form>"
CHANGED = "<changed argument>"


def flaws_of(results: Results, cases: Sequence[StoredCase]) -> Flaws:
    """Returns all that is wrong with the values on these cases. No result counts as a crash."""
    by_case = {result.case: result for result in results.results}
    flaws = set()
    for case in cases:
        for name in _wrong_with(case, by_case.get(case)):
            flaws.add((case.index, name))
    return frozenset(flaws)


def _wrong_with(case: StoredCase, result: Result | None) -> list[str]:
    parts = list(case.parts) if case.compare else []
    if result is None or result.crash:
        return [CRASH, FORM, CHANGED, *parts]
    changed = [CHANGED] if result.changed else []
    if result.mismatch or (result.not_finite and not case.compare):
        return [FORM, *changed, *parts]
    return [*changed, *result.wrong_parts] if case.compare else changed


def checks_fail_on(own: Results, others: Results, checks: Sequence[Check]) -> bool:
    """Tells whether a check fails on a copy's `own` results. The `others` fill the other cases."""
    mixed = Results(others.key)
    mixed.results = list(others.results)
    mixed.overwritten = own.overwritten
    for result in own.results:
        mixed.results[result.case.index] = result
    has_every_case = len(own.results) == len(mixed.results)
    for check in checks:
        failure = failure_of(check, mixed)
        if failure and (has_every_case or failure.result in own.results):
            return True
    return False


class KnownResults:
    """What a key's known mistakes give on one case."""

    def __init__(self, key: Key, case: StoredCase) -> None:
        self._values = set()
        for mistake in key.mistakes:
            if outcome := mistake.outcomes[case.index]:
                self._values.add(_rounded(Result(case, outcome)))
        self._values.discard(None)

    def __contains__(self, result: Result) -> bool:
        return _rounded(result) in self._values


def _rounded(result: Result) -> bytes | None:
    if not result.parts or not result.is_usable:
        return None
    numbers = np.concatenate(list(result.parts.values()))
    with np.errstate(all="ignore"):
        return numbers.astype(np.float32).tobytes() if numbers.any() else None
