"""What a learner hands in, and where its answers are."""

import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from mlkata.classroom.candidates import Candidate, Submission, collect, not_graded_note
from mlkata.classroom.entries import Entry, folder_entries
from mlkata.course import Course, Kata
from mlkata.messages import Message, msg, say
from mlkata.report import Problem, Report, Verdict
from mlkata.sources import Source, folder_answers
from mlkata.terminal import printable
from mlkata.work import essence, holds_work

NOTEBOOK = "assignment.ipynb"
PACKED = "submission.zip"


class Checkout:
    """A learner's own folder, where an answer may be in its file or in the notebook."""

    def __init__(self, root: Path, course: Course) -> None:
        self._root = root
        self._course = course
        self._files = folder_answers(root / "exercises")

    def answers(self, kata: Kata) -> Source | None:
        """Returns the answer's file or, while that holds no work, its last cell."""
        source = self._files(kata)
        if source and holds_work(source):
            return source
        cells = self._cells(kata)
        return cells[-1] if cells else source

    def cell_differs(self, kata: Kata) -> bool:
        """Tells whether the file and the notebook both hold work, and not the same."""
        source = self._files(kata)
        cells = self._cells(kata)
        if not source or not holds_work(source) or not cells:
            return False
        return essence(source) != essence(cells[-1])

    def notebook_is_newer(self, kata: Kata) -> bool:
        file = self._root / "exercises" / kata.file
        return (self._root / NOTEBOOK).stat().st_mtime_ns >= file.stat().st_mtime_ns

    def print_notes(self) -> None:
        """Tells the learner of work in the notebook that is not taken as the answer."""
        notes = list(self._notebook.notes)
        for kata in self._course.katas.values():
            source = self.answers(kata)
            others = self._notebook.not_graded.get(kata.name)
            if self.cell_differs(kata):
                notes.append(
                    msg(
                        "{file} and its cell in the saved notebook differ. The file counts.",
                        file=f"exercises/{kata.file}",
                    )
                )
            elif others and not (source and holds_work(source)):
                notes.append(not_graded_note(kata.name, others))
        for note in notes:
            print(printable(say(note)), file=sys.stderr)

    def _cells(self, kata: Kata) -> list[Source]:
        cells = [_source(kata, found) for found in self._notebook.candidates.get(kata.name, ())]
        return [cell for cell in cells if holds_work(cell)]

    @cached_property
    def _notebook(self) -> Submission:
        path = self._root / NOTEBOOK
        if not path.exists():
            return Submission({}, [], {})
        entry = Entry((NOTEBOOK,), "file", lambda: path.open("rb"))
        return collect([entry], self._course, self._course.select([]))


class Upload:
    """Whatever a learner sent: the packed zip, a notebook, loose files or a whole repository."""

    def __init__(self, folder: Path, course: Course, katas: Sequence[Kata]) -> None:
        entries = list(folder_entries(folder, leave_out=folder / ".grader"))
        self._found, self._notes, self._not_graded = collect(entries, course, katas)
        # The file that `kata check` grades comes before a notebook or an older copy beside it.
        places = {f"exercises/{kata.file}" for kata in course.katas.values()}
        in_place = collect([e for e in entries if e.path in places], course, course.select([]))
        for name, found in in_place.candidates.items():
            if found and holds_work(Source(found[0].content)):
                chosen = essence(Source(found[0].content))
                for rival in self._found.get(name, ()):
                    if name in self._not_graded and essence(Source(rival.content)) != chosen:
                        self._not_graded[name].append(rival.where)
                self._found[name] = found

    def answers(self, kata: Kata) -> Source | None:
        found = self._found.get(kata.name, [])
        return _source(kata, found[0]) if len(found) == 1 else None

    def notes(self, report: Report) -> list[Message]:
        """Returns what was not read, and what was not graded where a kata did not pass."""
        notes = list(self._notes)
        for verdict in report.katas:
            if verdict.status != "passed" and self._not_graded[verdict.name]:
                notes.append(not_graded_note(verdict.name, self._not_graded[verdict.name]))
        return notes

    def with_rivals_named(self, report: Report) -> Report:
        """Two answers to one kata are not guessed between: the learner can send one again."""
        return report._replace(katas=[self._explained(verdict) for verdict in report.katas])

    def _explained(self, verdict: Verdict) -> Verdict:
        if len(found := self._found[verdict.name]) < 2:
            return verdict
        message = msg(
            "You sent different answers to this kata: {files}. Send only one.",
            files=", ".join(candidate.where for candidate in found[:3]),
        )
        return verdict._replace(status="failed", problem=Problem("several_answers", message))


def _source(kata: Kata, candidate: Candidate) -> Source:
    return Source(candidate.content, f"exercises/{kata.file}")
