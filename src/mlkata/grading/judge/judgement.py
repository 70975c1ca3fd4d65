"""The second step: decides which checks a run passes. It never sees the answer's text.

Checks are pytest functions, and `pytest tests/katas` runs the same ones. Here they are simply
called: importing pytest would take longer than all the grading.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from mlkata.grading.judge import common
from mlkata.grading.judge.failure import Failure
from mlkata.grading.judge.results import Results
from mlkata.grading.key import course_code
from mlkata.messages import Message, msg
from mlkata.model.course import Kata
from mlkata.model.report import CheckResult, CheckStatus

Check = Callable[..., None]


@dataclass(frozen=True, eq=False)
class Judgement:
    """How each check went. `failures` are those of the checks that failed, the most basic first.

    `skipped` are the checks that did not count, since the first one failed.
    """

    results: Results
    checks: list[CheckResult]
    failures: list[Failure]
    skipped: list[Check]

    @property
    def passed(self) -> bool:
        return all(check.status == "passed" for check in self.checks)


def judge(kata: Kata, results: Results) -> Judgement:
    """Runs a kata's checks. All the others depend on the first, and earn nothing if it fails."""
    first, *others = checks_of(kata)
    if results.stop or results.not_implemented:
        return _failed_at_once(results, first, others, [])
    if failure := failure_of(first, results):
        return _failed_at_once(results, first, others, [failure])
    checks = [_outcome(first, "passed")]
    failures = []
    for check in others:
        if failure := failure_of(check, results):
            checks.append(_outcome(check, "failed"))
            failures.append(failure)
        else:
            checks.append(_outcome(check, "passed"))
    return Judgement(results, checks, failures, [])


def checks_of(kata: Kata) -> list[Check]:
    """Returns the common checks, and then the kata's own in the order of their file."""
    names = vars(course_code.load(kata, f"test_{kata.name}"))
    own = [check for name, check in names.items() if name.startswith("test_")]
    return [*common.CHECKS, *own]


def label(check: Check) -> Message:
    """Returns what a report calls a check: the first line of its docstring."""
    text = check.__doc__ or check.__name__
    return Message.of(text.strip().splitlines()[0])


def failure_of(check: Check, results: Results) -> Failure | None:
    """Calls one check, and returns its failure if it has one."""
    try:
        with np.errstate(all="ignore"):
            check(results, results.key)
    except Failure as failure:
        return failure
    except AssertionError:
        return Failure(None, msg("This check fails: {check}.", check=label(check)), vague=True)
    return None


def _failed_at_once(
    results: Results, first: Check, others: list[Check], failures: list[Failure]
) -> Judgement:
    checks = [_outcome(first, "failed")]
    checks += [_outcome(check, "skipped") for check in others]
    return Judgement(results, checks, failures, others)


def _outcome(check: Check, status: CheckStatus) -> CheckResult:
    return CheckResult(check.__name__.removeprefix("test_"), label(check), status)
