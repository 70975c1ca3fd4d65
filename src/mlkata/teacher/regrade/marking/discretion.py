"""Keeps the secret cases out of what a learner is told about a failure.

A worker holds every case, and an answer can hide them in whatever the worker sends: results, names,
shapes, line numbers. So a value is shown only if it is known to tell of no case but the one that
the report shows. To know that, the answer is run again, in a worker that gets only that case.
"""

from collections.abc import Callable

from mlkata.grading import faults
from mlkata.grading.diagnosis.relations import WITH_NUMBERS
from mlkata.grading.judge.results import Results
from mlkata.grading.key.contents import StoredCase
from mlkata.grading.key.result import Result
from mlkata.messages import msg
from mlkata.model.course import Kata
from mlkata.model.report import Problem
from mlkata.teacher.regrade.marking.shown_values import with_only, without_texts
from mlkata.worker.plain import pack


def discreet(
    problem: Problem,
    kata: Kata,
    results: Results,
    run_alone: Callable[[StoredCase], Results],
    problem_of: Callable[[Results], Problem | None],
) -> Problem:
    """Returns the problem without prints, the text of errors, and values that are not confirmed.

    `run_alone` runs the same code on one case, and `problem_of` explains other results.
    """
    problem = problem._replace(printed="")
    if _is_stopped_at_a_limit(results):
        return problem
    case = results.key.cases[problem.example.case if problem.example else 0]
    words_of_the_course = {*kata.defines, *kata.parts, *case.args, *case.parts}
    wordy = with_only(problem, words_of_the_course)
    alone = None if _is_in_the_key(results, case) else run_alone(case)
    if alone and not _behaves_alike(results, alone, case):
        example = problem.example._replace(yours=None) if problem.example else None
        return _without_cause(wordy)._replace(example=example, places=())

    confirmed = without_texts(problem)
    # A relation's numbers hold on every case, so they follow from the one that is shown.
    if results.stop or problem.mistake in WITH_NUMBERS or wordy == confirmed:
        return confirmed
    # A check may have taken its values from other cases. Would it say the same if those were right?
    # The text of an error is not confirmed, so that is taken from the run on this case alone.
    again = problem_of(_right_elsewhere(results, alone.results[0] if alone else results[case]))
    if again and again.advice == problem.advice:
        wordy = wordy._replace(advice=confirmed.advice)
    if again and without_texts(again).message == confirmed.message:
        return wordy._replace(message=confirmed.message)
    return _without_cause(wordy)


def _without_cause(problem: Problem) -> Problem:
    """Returns a crash's problem with only the kind of its error, and any other as it is."""
    if "error" not in problem.message.params:
        return problem
    message = msg("Your code raised {error}", error=problem.message.params["error"])
    return problem._replace(message=message, advice=None)


def _is_stopped_at_a_limit(results: Results) -> bool:
    """Tells whether a limit ended the run, with no word from the worker."""
    stop = results.stop
    if stop is None or stop.text or stop.places:
        return False
    fault = faults.fault_of_kind(stop.kind)
    return fault is not None and fault.of_the_moment


def _is_in_the_key(results: Results, case: StoredCase) -> bool:
    """Tells whether the value on this case is a known mistake's, which needs no second run."""
    if results.stop or results[case].crash:
        return False
    known = [mistake.outcomes[case.index] for mistake in results.key.mistakes]
    return {"value": results[case].packed} in known


def _behaves_alike(results: Results, alone: Results, case: StoredCase) -> bool:
    if results.stop or alone.stop:
        return results.stop == alone.stop
    return _shown_of(results[case]) == _shown_of(alone.results[0])


def _shown_of(result: Result) -> object:
    """Returns all of a result that may be shown. The text of an error never is."""
    return result.crash._replace(text="") if result.crash else result.packed


def _right_elsewhere(results: Results, kept: Result) -> Results:
    """Returns results that hold nothing from a worker but one confirmed value or crash."""
    made_up = Results(results.key)
    made_up.results = [Result(case, {"value": pack(case.expected)}) for case in results.key.cases]
    confirmed = Result(kept.case, {"value": None if kept.crash else kept.packed})
    if kept.crash:
        confirmed.crash = kept.crash
        confirmed.mismatch = None
    made_up.results[kept.case.index] = confirmed
    return made_up
