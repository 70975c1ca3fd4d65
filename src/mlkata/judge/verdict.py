"""Runs a kata's checks on an answer, and picks the one failure to show.

Checks are pytest functions, and `pytest tests/katas` runs the same ones. Here they are simply
called: importing pytest would take longer than all the grading.
"""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain, repeat

import numpy as np

from mlkata import course_code
from mlkata.course import Kata
from mlkata.judge import common
from mlkata.judge.answer import Answer
from mlkata.judge.diagnosis import diagnose
from mlkata.judge.examples import example_of
from mlkata.judge.failure import Failure
from mlkata.messages import Message, msg
from mlkata.report import CheckResult, CheckStatus, Place, Problem, Verdict
from mlkata.sources import Source

Check = Callable[..., None]
_SKIPPED: CheckStatus = "skipped"


def checks_of(kata: Kata) -> list[Check]:
    own = vars(course_code.load(kata, f"test_{kata.name}"))
    return [*common.CHECKS, *(check for name, check in own.items() if name.startswith("test_"))]


def label(check: Check) -> Message:
    return Message((check.__doc__ or check.__name__).strip().splitlines()[0], {})


def judge(
    kata: Kata, answer: Answer, sources: Mapping[str, Source], stop: Failure | None = None
) -> Verdict:
    """If the run was stopped or the first check fails, the rest are skipped and earn nothing."""
    first, *rest = checks = checks_of(kata)
    with np.errstate(all="ignore"):
        gate = stop or failure_of(first, answer)
        # Skipped checks may still name the mistake. They run only if it comes to that.
        later = (failure_of(check, answer) for check in ([] if stop else rest))
        if gate:
            outcomes: list[Failure | None] = [gate]
            shown = _most_telling(answer, chain(outcomes, later))
        else:
            outcomes = [None, *later]
            shown = _most_telling(answer, outcomes)
        problem = _problem(kata, answer, sources, shown) if shown else None
    statuses: list[CheckStatus] = ["failed" if failure else "passed" for failure in outcomes]
    results = [
        CheckResult(check.__name__.removeprefix("test_"), label(check), status)
        for check, status in zip(checks, chain(statuses, repeat(_SKIPPED)), strict=False)
    ]
    return Verdict(kata.name, kata.track, "failed" if problem else "passed", results, problem)


def _most_telling(answer: Answer, outcomes: Iterable[Failure | None]) -> Failure | None:
    """The most basic failure, unless it only says that values differ and another says more."""
    failures = filter(None, outcomes)
    if (basic := next(failures, None)) is None:
        return None
    basic = diagnose(answer, basic)
    if basic.mistake or not basic.vague or any(result.crash for result in answer.results):
        return basic
    return next((failure for failure in failures if failure.mistake), basic)


def failure_of(check: Check, answer: Answer) -> Failure | None:
    try:
        check(answer, answer.key)
    except Failure as failure:
        return failure
    except AssertionError:
        return Failure(None, msg("This check fails: {check}.", check=label(check)), vague=True)
    return None


def _problem(
    kata: Kata, answer: Answer, sources: Mapping[str, Source], failure: Failure
) -> Problem:
    key, result = answer.key, failure.result
    example, printed = None, answer.printed_last
    if result:
        shown = result if failure.show_values else None
        example, printed = example_of(key, kata.defines[0], result.case, shown), result.printed
    elif answer.stop and answer.loaded and len(answer.results) < len(key.cases):
        example = example_of(key, kata.defines[0], key.cases[len(answer.results)])
    frames = failure.places or (result.crash.places if result and result.crash else ())
    places = [
        Place("/".join(module.split(".")[1:]) + ".py", line, sources[module].line(line)[:200])
        for module, line in dict.fromkeys(reversed(frames))
        if module in sources and sources[module].line(line)  # a worker may send any number
    ]
    return Problem(
        failure.mistake,
        failure.message,
        failure.advice,
        None if answer.stop else kata.link(failure.read),
        example,
        places[2::-1],
        printed,
    )
