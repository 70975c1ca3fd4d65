"""Where a learner is in the course, and so which kata a command means when none is named."""

from contextlib import suppress
from dataclasses import dataclass

from mlkata.course import Course, Kata
from mlkata.errors import UngradableError
from mlkata.formats import View
from mlkata.grader import Grader
from mlkata.points import katas_that_count
from mlkata.report import Ungraded, Verdict
from mlkata.sources import folder_answers
from mlkata.state import State
from mlkata.work import is_untouched
from mlkata.workspace import Workspace

Outcome = Verdict | Ungraded


def status_of(outcome: Outcome | None) -> str:
    if outcome is None:
        return "not_started"
    return outcome.status if isinstance(outcome, Verdict) else "ungraded"


def to_mend(course: Course, outcome: Outcome) -> Kata:
    """The kata whose file is at fault, which may be an earlier one that the answer imports."""
    problem = outcome.problem if isinstance(outcome, Verdict) else None
    return course.katas[(problem and problem.blames) or outcome.name]


def has_experiment(kata: Kata) -> bool:
    return (kata.folder / "show.py").exists()


@dataclass
class Progress:
    workspace: Workspace
    view: View
    grader: Grader

    @property
    def required(self) -> list[Kata]:
        """An assignment's other katas are graded when saved or named, but never proposed."""
        return katas_that_count(self.view.course, self.workspace.points)

    def onward(self, kata: Kata) -> list[Kata]:
        """The required katas after this one, and then round from the start."""
        names = list(self.view.course.katas)
        after = names.index(kata.name) + 1
        return sorted(self.required, key=lambda other: names.index(other.name) < after)

    def outcome(self, kata: Kata) -> Outcome:
        return self.grader.grade(kata, folder_answers(self.view.answers))

    def has_passed(self, kata: Kata) -> bool:
        return status_of(self.outcome(kata)) == "passed"

    def outcomes(self, katas: list[Kata]) -> dict[str, Outcome]:
        report = self.grader.report(katas, folder_answers(self.view.answers))
        return {o.name: o for part in (report.katas, report.ungraded) for o in part}

    def last_touched(self) -> Kata:
        """The kata that was saved or chosen last, and at the very start the first one."""
        katas, state = self.view.course.katas, self.workspace.state.read()
        saved_at, saved = self._last_saved()
        if state.chosen in katas and saved_at <= state.chosen_at:
            return katas[state.chosen]
        return saved or self.required[0]

    def current(self) -> Kata:
        """The kata last touched or, once that has passed, the next one that has not."""
        last = self.last_touched()
        candidates = [last, *self.onward(last)]
        return next((kata for kata in candidates if not self.has_passed(kata)), last)

    def named_or_current(self, name: str | None) -> Kata:
        return self.view.course.kata(name) if name else self.current()

    def last_written(self) -> Kata:
        """The current kata or, while that is still a stub, the one that was saved last."""
        kata = self.current()
        return kata if self._is_started(kata) else self._last_saved()[1] or kata

    def choose(self, kata: Kata) -> None:
        """Holds until an answer is saved. Only files' dates are compared, never with a clock."""

        def record(state: State) -> None:
            state.chosen, state.chosen_at = kata.name, self._last_saved()[0]

        self.workspace.state.update(record)

    def _last_saved(self) -> tuple[int, Kata | None]:
        dated = []
        for kata in self.view.course.katas.values():
            with suppress(OSError):
                dated.append(((self.view.answers / kata.file).stat().st_mtime_ns, kata))
        dated.sort(key=lambda pair: pair[0], reverse=True)
        return next(((date, kata) for date, kata in dated if self._is_started(kata)), (0, None))

    def _is_started(self, kata: Kata) -> bool:
        try:
            source = folder_answers(self.view.answers)(kata)
        except UngradableError:
            return False
        return source is not None and not is_untouched(kata, source)
