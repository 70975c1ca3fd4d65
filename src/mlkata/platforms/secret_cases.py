"""A report with the marks of secret cases and the feedback of public ones.

An answer sees each case that it is called on, and can put it into a print, an exception or its
result. So nothing of a secret run is shown but which checks passed.
"""

from collections.abc import Callable, Sequence

from mlkata.course import Kata
from mlkata.grader import Grader
from mlkata.messages import msg
from mlkata.report import Problem, Report, Ungraded, Verdict
from mlkata.sources import Answers


def secret_report(
    public: Grader,
    secret: Grader,
    katas: Sequence[Kata],
    answers: Answers,
    tell_staff: Callable[[Ungraded], None] = lambda ungraded: None,
) -> Report:
    """Runs one answer at a time, since a platform may have little memory and half a core."""
    # Every public run comes first, or an answer could leave a secret case in a file for it.
    outcomes = [public.grade(kata, answers) for kata in katas]
    for index, shown in enumerate(outcomes):
        if not _would_only_waste_time(shown):
            marked = secret.grade(secret.course.katas[shown.name], answers)
            if isinstance(marked, Ungraded):
                tell_staff(marked)
            outcomes[index] = _concealed(marked, shown)
    return Report(
        public.seed,
        [outcome for outcome in outcomes if isinstance(outcome, Verdict)],
        [outcome for outcome in outcomes if isinstance(outcome, Ungraded)],
    )


def _would_only_waste_time(shown: Verdict | Ungraded) -> bool:
    """Waiting twice for each endless loop could run the whole submission out of time."""
    return isinstance(shown, Verdict) and bool(shown.problem and shown.problem.is_timeout)


def _concealed(marked: Verdict | Ungraded, shown: Verdict | Ungraded) -> Verdict | Ungraded:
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
