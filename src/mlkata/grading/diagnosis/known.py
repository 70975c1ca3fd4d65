"""Finds the known mistake that an answer behaves exactly like."""

from mlkata.grading.judge.failure import Failure
from mlkata.grading.judge.results import Results
from mlkata.grading.key.contents import KnownMistake
from mlkata.grading.key.result import Result
from mlkata.grading.values import canonical
from mlkata.messages import Message


def known_mistake(results: Results, failure: Failure) -> Failure | None:
    """Names the known mistake whose results are the answer's on every case."""
    known = matching_mistake(results)
    if known is None:
        return None
    return failure_for(known, results.wrong[0])


def failure_for(known: KnownMistake, example: Result) -> Failure:
    """Returns the failure that says a known mistake's sentences."""
    advice = Message.of(known.advice) if known.advice else None
    return Failure(known.id, Message.of(known.message), example, advice, known.read)


def has_same_values(yours: Result, theirs: Result) -> bool:
    """Tells whether an answer returned the numbers that a mistake did, even in a wrong form."""
    return yours.has_values_of(canonical(theirs.raw) if theirs.mismatch else theirs.value)


def matching_mistake(results: Results) -> KnownMistake | None:
    """Returns the one mistake that fits. If two fit, either could be the wrong name."""
    wrong = [result for result in results.compared if not result.has_right_values]
    if not wrong:
        return None
    fitting = [mistake for mistake in results.key.mistakes if _fits(mistake, wrong)]
    ids = {mistake.id for mistake in fitting}
    return fitting[0] if len(ids) == 1 else None


def _fits(mistake: KnownMistake, wrong: list[Result]) -> bool:
    """Tells whether the mistake is wrong on the same cases, and in the same way."""
    outcomes = {index: outcome for index, outcome in enumerate(mistake.outcomes) if outcome}
    if [result.case.index for result in wrong] != list(outcomes):
        return False
    pairs = [(yours, Result(yours.case, outcomes[yours.case.index])) for yours in wrong]
    if all(theirs.crash for _, theirs in pairs):
        return all(_raise_alike(yours, theirs) for yours, theirs in pairs)
    if all(yours.crash for yours in wrong):  # crashes alone are no evidence of wrong values
        return False
    return all(_end_alike(yours, theirs) for yours, theirs in pairs)


def _raise_alike(yours: Result, theirs: Result) -> bool:
    if yours.crash is None or theirs.crash is None:
        return False
    return yours.crash.kind == theirs.crash.kind


def _end_alike(yours: Result, theirs: Result) -> bool:
    if yours.crash or theirs.crash:
        # Python raises where NumPy gives NaN or infinity, so those two are alike.
        return _is_broken(yours) and _is_broken(theirs)
    return has_same_values(yours, theirs)


def _is_broken(result: Result) -> bool:
    return result.crash is not None or result.not_finite
