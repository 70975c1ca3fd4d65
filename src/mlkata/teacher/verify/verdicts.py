"""Grades every answer that a kata's author has supplied, and compares with what should be said."""

from collections.abc import Iterator

from mlkata.authoring import Label
from mlkata.grading.grader import Grader
from mlkata.grading.key.variants import Variant, right_answers, wrong_answers
from mlkata.messages import say
from mlkata.model.course import Course, Kata
from mlkata.model.report import Ungraded, Verdict
from mlkata.model.sources import solutions, text_answers


def supplied_answers(course: Course, kata: Kata) -> list[Variant]:
    """Returns the solution, the other right answers and the wrong ones."""
    solution = Variant("the solution", Label(None), kata.solution.read_text(encoding="utf-8-sig"))
    return [solution, *right_answers(course, kata), *wrong_answers(course, kata)]


def wrong_verdicts(grader: Grader, kata: Kata, variants: list[Variant]) -> Iterator[str]:
    """Yields a fault for each answer whose verdict is not the one that its label asks for."""
    for name, label, text in variants:
        outcome = grader.grade(kata, text_answers({kata.name: text}, otherwise=solutions))
        if isinstance(outcome, Ungraded):
            yield f"could not be graded: {say(outcome.reason)}"
            return
        said = _said(outcome)
        wanted = f"failed as {label.id}" if label.id else "passed"
        if said != wanted:
            why = f" ({say(outcome.problem.message)})" if outcome.problem else ""
            yield f"{name} should have {wanted}, but {said}{why}"
    if grader.keys.get(kata).redraws:
        yield "the reference and the second opinion disagreed, and the cases were drawn again"


def _said(verdict: Verdict) -> str:
    if verdict.problem:
        return f"failed as {verdict.problem.mistake}"
    return "passed" if verdict.status == "passed" else "was not started"
