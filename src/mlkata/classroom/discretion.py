"""Keeps the secret cases out of what a learner is told about a failure.

A worker holds every case, and an answer can hide them in whatever the worker sends: results, names,
shapes, line numbers. So a value is shown only if it is known to tell of no case but the one that
the report shows. To know that, the answer is run again, in a worker that gets only that case.
"""

import copy
from collections.abc import Callable, Collection

from mlkata.classroom.shown_values import with_only, without_texts
from mlkata.course import Kata
from mlkata.judge.answer import Answer, Result
from mlkata.key.model import StoredCase
from mlkata.plain import pack
from mlkata.report import Problem

_PLAIN_STOPS = ("rule:time", "rule:flood", "rule:memory", "rule:disk", "rule:threads")
# Their numbers hold on every case, so they follow from the one that is shown.
_RELATIONS = ("constant_factor", "size_factor", "constant_offset", "rounded")


def discreet(
    problem: Problem,
    kata: Kata,
    answer: Answer,
    run_alone: Callable[[StoredCase], Answer],
    problem_of: Callable[[Answer], Problem | None],
) -> Problem:
    """Returns the problem without prints, the text of errors, and values that are not confirmed.

    `run_alone` runs the same code on one case, and `problem_of` judges other results.
    """
    problem = problem._replace(printed="")
    case = _witness(problem, answer)
    words = {*kata.defines, *kata.parts, *case.args, *case.parts}  # the course's own
    if _is_plain_stop(answer):
        return problem
    alone = run_alone(case)
    if not _behaves_alike(answer, alone, case):
        example = problem.example._replace(yours=None) if problem.example else None
        return with_only(problem._replace(example=example, places=()), words)
    if answer.stop or problem.mistake in _RELATIONS or _has_only(words, problem):
        return without_texts(problem)
    # A check may have taken its values from other cases. Would it say the same if those were right?
    again = problem_of(_right_elsewhere(answer, alone[case]))
    filtered = with_only(problem, words)
    if again and again.message == problem.message:
        filtered = filtered._replace(message=problem.message)
    if again and again.advice == problem.advice:
        filtered = filtered._replace(advice=problem.advice)
    return without_texts(filtered)


def _witness(problem: Problem, answer: Answer) -> StoredCase:
    """Returns the one case that the report may tell of."""
    if problem.example:
        return answer.key.cases[problem.example.case]
    return answer.key.cases[0]


def _is_plain_stop(answer: Answer) -> bool:
    """Tells whether the run was ended by a limit or a rule, with no word from the worker."""
    stop = answer.stop
    return bool(stop and stop.kind in _PLAIN_STOPS and not stop.text and not stop.places)


def _behaves_alike(answer: Answer, alone: Answer, case: StoredCase) -> bool:
    if answer.stop or alone.stop:
        return answer.stop == alone.stop
    return _outcome(answer[case]) == _outcome(alone[case])


def _outcome(result: Result) -> object:
    """Returns all of a result that may be shown. The text of an error never is."""
    return result.crash._replace(text="") if result.crash else result.packed


def _right_elsewhere(answer: Answer, result: Result) -> Answer:
    """Returns results that hold nothing from a worker but this one."""
    made_up = copy.copy(answer)
    made_up.overwritten = []
    made_up.results = [Result(case, {"value": pack(case.expected)}) for case in answer.key.cases]
    made_up.results[result.case.index] = result
    return made_up


def _has_only(words: Collection[str], problem: Problem) -> bool:
    return with_only(problem, words) == without_texts(problem)
