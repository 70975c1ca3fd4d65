"""A report with the marks of secret cases and the feedback of public ones.

An answer sees each case that it is called on, and can put it into a print, an exception or its
result. So nothing of a secret run is shown but which checks passed.
"""

from collections.abc import Callable, Sequence

from mlkata.grading.faults import root_fault
from mlkata.grading.grader import Grader
from mlkata.messages import msg
from mlkata.model.course import Kata
from mlkata.model.report import Outcome, Problem, Report, Ungraded, Verdict
from mlkata.model.sources import AnswerReader


def secret_report(
    public: Grader,
    secret: Grader,
    katas: Sequence[Kata],
    answers: AnswerReader,
    tell_staff: Callable[[Ungraded], None] = lambda ungraded: None,
) -> Report:
    """Grades on both seeds, one answer at a time, since a platform may have half a core."""
    # Every public run comes first, or an answer could leave a secret case in a file for it.
    outcomes = [public.grade(kata, answers) for kata in katas]
    for index, shown in enumerate(outcomes):
        # Waiting twice for each endless loop could run the whole submission out of time.
        if not _ran_out_of_time(shown):
            marked = secret.grade(secret.course.katas[shown.name], answers)
            if isinstance(marked, Ungraded):
                tell_staff(marked)
            outcomes[index] = _concealed(marked, shown)
    return Report.of(public.seed, outcomes)


def _ran_out_of_time(outcome: Outcome) -> bool:
    fault = root_fault(outcome.problem) if isinstance(outcome, Verdict) else None
    return fault is not None and fault.out_of_time


def _concealed(marked: Outcome, shown: Outcome) -> Outcome:
    """Returns the secret run's checks, with the public run's problem in place of its own."""
    if isinstance(marked, Ungraded):
        reason = msg("The grader failed on your teacher's cases. This is not your mistake.")
        return shown if isinstance(shown, Ungraded) else marked._replace(reason=reason)
    if marked.problem is None:
        return marked
    if isinstance(shown, Verdict) and shown.problem:
        return marked._replace(problem=shown.problem)
    message = msg("Your answer fails on your teacher's cases, which are not shown.")
    advice = msg("They follow the same docstring with other numbers. Does your code allow for any?")
    return marked._replace(problem=Problem(None, message, advice))
