"""Finds a situation, such as a tie or a single row, that an answer fails in and nowhere else."""

from dataclasses import replace

from mlkata.grading.diagnosis.relations import EVIDENCE
from mlkata.grading.judge.failure import Failure
from mlkata.grading.judge.results import Results
from mlkata.grading.key.result import Result
from mlkata.messages import Message, msg


def only_in_situation(results: Results, failure: Failure) -> Failure | None:
    """Names the narrowest situation that holds every failing case, if most of its cases fail."""
    wrong = results.wrong
    situations = results.key.situations
    for name in sorted(situations, key=lambda name: len(_within(results, name))):
        inside = _within(results, name)
        if not all(result in inside for result in wrong) or 2 * len(wrong) < len(inside):
            continue
        if len(results.compared) - len(inside) < EVIDENCE:  # too few cases show that it is right
            continue
        message = Message.of(situations[name]["message"])
        read = situations[name]["read"]
        if all(result.is_usable for result in wrong):
            return Failure(f"only_{name}", message, wrong[0], read=read)
        # A crash or a wrong shape is told first, and the situation goes into the advice.
        if failure.advice and failure.result and failure.result.crash:
            message = msg("{sentence} {situation}", sentence=failure.advice, situation=message)
        mistake = failure.mistake or f"only_{name}"
        return replace(failure, mistake=mistake, advice=message, read=read)
    return None


def _within(results: Results, situation: str) -> list[Result]:
    return [result for result in results.compared if situation in result.case.situations]
