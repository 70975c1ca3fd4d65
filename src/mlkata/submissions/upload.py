"""The answers in whatever a learner has uploaded to a platform."""

from collections.abc import Sequence
from pathlib import Path

from mlkata.grading.faults import SEVERAL_ANSWERS
from mlkata.messages import Message
from mlkata.model.course import Course, Kata
from mlkata.model.report import Problem, Report, Verdict
from mlkata.model.sources import Source, kata_file
from mlkata.model.work import essence, holds_work
from mlkata.submissions.candidates import Candidate, collect, not_graded_note
from mlkata.submissions.entries import folder_entries


class Upload:
    """The packed zip, a notebook, loose files or a whole repository."""

    def __init__(self, folder: Path, course: Course, katas: Sequence[Kata]) -> None:
        entries = list(folder_entries(folder, leave_out=folder / ".grader"))
        submission = collect(entries, course, katas)
        self._found = dict(submission.candidates)
        self._notes = submission.notes
        self._not_graded = {kata.name: submission.not_graded_paths(kata) for kata in katas}
        # The file that `kata check` grades comes before a notebook or an older copy beside it.
        places = {f"exercises/{kata.file}" for kata in course.katas.values()}
        in_place = [entry for entry in entries if entry.path in places]
        for name, found in collect(in_place, course, course.select([])).candidates.items():
            if found and holds_work(Source(found[0].content)):
                self._prefer(name, found[0])

    def answers(self, kata: Kata) -> Source | None:
        found = self._found.get(kata.name, [])
        return kata_file(kata, found[0].content) if len(found) == 1 else None

    def notes(self, report: Report) -> list[Message]:
        """Returns what was not read, and what was not graded where a kata did not pass."""
        notes = list(self._notes)
        for verdict in report.katas:
            if verdict.status != "passed" and self._not_graded[verdict.name]:
                notes.append(not_graded_note(verdict.name, self._not_graded[verdict.name]))
        return notes

    def with_rivals_named(self, report: Report) -> Report:
        """Fails each kata that has two answers. They are not guessed between: one can be resent."""
        return report._replace(katas=[self._explained(verdict) for verdict in report.katas])

    def _prefer(self, kata: str, chosen: Candidate) -> None:
        for rival in self._found.get(kata, ()):
            differs = essence(Source(rival.content)) != essence(Source(chosen.content))
            if differs and kata in self._not_graded:
                self._not_graded[kata].append(rival.where)
        self._found[kata] = [chosen]

    def _explained(self, verdict: Verdict) -> Verdict:
        found = self._found[verdict.name]
        if len(found) < 2:
            return verdict
        files = ", ".join(candidate.where for candidate in found[:3])
        problem = Problem(SEVERAL_ANSWERS.id, SEVERAL_ANSWERS.saying(files=files))
        return verdict._replace(status="failed", problem=problem)
