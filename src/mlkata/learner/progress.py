"""Where a learner is in the course, and so which kata a command means when none is named."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from mlkata.grading.grader import Grader
from mlkata.grading.search.lead import Lead
from mlkata.model.course import Course, Kata
from mlkata.model.errors import UngradableError
from mlkata.model.points import katas_that_count
from mlkata.model.report import Outcome, Verdict
from mlkata.model.sources import folder_answers
from mlkata.model.state import State
from mlkata.model.work import is_untouched
from mlkata.model.workspace import Workspace
from mlkata.output.view import View


def status_of(outcome: Outcome | None) -> str:
    if outcome is None:
        return "not_started"
    return outcome.status if isinstance(outcome, Verdict) else "ungraded"


def to_mend(course: Course, outcome: Outcome) -> Kata:
    """Returns the kata whose file is at fault, which may be one that the answer imports."""
    return course.katas[outcome.to_mend if isinstance(outcome, Verdict) else outcome.name]


def has_experiment(kata: Kata) -> bool:
    return (kata.folder / "show.py").exists()


@dataclass
class Progress:
    """One learner's way through a course. A kata has passed if its file does."""

    workspace: Workspace
    view: View
    grader: Grader

    @property
    def required(self) -> list[Kata]:
        """The katas that count. The others are graded when saved, but never proposed."""
        return katas_that_count(self.view.course, self.workspace.points)

    def onward(self, kata: Kata) -> list[Kata]:
        """Returns the required katas after this one, and then round from the start."""
        names = list(self.view.course.katas)
        place = names.index(kata.name)
        later = [other for other in self.required if names.index(other.name) > place]
        return later + [other for other in self.required if other not in later]

    def outcome(self, kata: Kata) -> Outcome:
        return self.grader.grade(kata, folder_answers(self.view.answers))

    def lead(self, outcome: Outcome) -> Lead:
        """Returns what a search finds in the file that this outcome blames."""
        if not isinstance(outcome, Verdict):
            return Lead()
        kata = self.view.course.katas[outcome.name]
        return self.grader.search(kata, folder_answers(self.view.answers), outcome)

    def has_passed(self, kata: Kata) -> bool:
        return status_of(self.outcome(kata)) == "passed"

    def outcomes(self, katas: list[Kata]) -> dict[str, Outcome]:
        report = self.grader.report(katas, folder_answers(self.view.answers))
        outcomes: list[Outcome] = [*report.katas, *report.ungraded]
        return {outcome.name: outcome for outcome in outcomes}

    def last_touched(self) -> Kata:
        """Returns the kata that was saved or chosen last, and at the very start the first one."""
        katas = self.view.course.katas
        state = self.workspace.state.read()
        saved_at, saved = self._last_saved()
        if state.chosen in katas and saved_at <= state.chosen_at:
            return katas[state.chosen]
        return saved or self.required[0]

    def current(self, known: Mapping[str, Outcome] | None = None) -> Kata:
        """Returns the kata last touched or, once that has passed, the next one that has not."""
        last = self.last_touched()
        for kata in (last, *self.onward(last)):
            outcome = known[kata.name] if known and kata.name in known else self.outcome(kata)
            if status_of(outcome) != "passed":
                return kata
        return last

    def named_or_current(self, name: str | None) -> Kata:
        return self.view.course.kata(name) if name else self.current()

    def last_written(self) -> Kata:
        """Returns the current kata or, while that is still a stub, the one that was saved last."""
        kata = self.current()
        if self._is_started(kata):
            return kata
        _, saved = self._last_saved()
        return saved or kata

    def choose(self, kata: Kata) -> None:
        """Makes this the current kata until an answer is saved. Only files' dates are compared."""

        def record(state: State) -> None:
            state.chosen = kata.name
            state.chosen_at, _ = self._last_saved()

        self.workspace.state.update(record)

    def _last_saved(self) -> tuple[int, Kata | None]:
        """Returns the date and the kata of the newest file that is not a stub."""
        dated = []
        for kata in self.view.course.katas.values():
            with suppress(OSError):
                dated.append(((self.view.answers / kata.file).stat().st_mtime_ns, kata))
        dated.sort(key=lambda pair: pair[0], reverse=True)
        for date, kata in dated:
            if self._is_started(kata):
                return date, kata
        return 0, None

    def _is_started(self, kata: Kata) -> bool:
        try:
            source = folder_answers(self.view.answers)(kata)
        except UngradableError:
            return False
        return source is not None and not is_untouched(kata, source)
