"""The answers in a learner's own folder, as `kata pack` and a repository's grader take them."""

import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from mlkata.messages import Message, msg, say
from mlkata.model.course import Course, Kata
from mlkata.model.sources import Source, folder_answers, kata_file
from mlkata.model.work import essence, holds_work
from mlkata.output.terminal import printable
from mlkata.submissions.candidates import Submission, collect, shortened
from mlkata.submissions.entries import Entry, folder_entries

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
        """Tells the learner of work in this folder that is not taken as an answer."""
        for note in (*self._notebook.notes, *self._notes_on_katas()):
            print(printable(say(note)), file=sys.stderr)

    def _notes_on_katas(self) -> Iterator[Message]:
        katas = self._course.select([])
        entries = []
        for entry in folder_entries(self._root, leave_out=self._root / ".kata"):
            is_hidden = any(name.startswith(".") for name in entry.parts)
            if not is_hidden and entry.parts[-1].endswith(".py"):
                entries.append(entry)
        everything = collect(entries, self._course, katas)
        for kata in katas:
            file = f"exercises/{kata.file}"
            if self.cell_differs(kata):
                yield msg(
                    "{file} and its cell in the saved notebook differ. The file counts.", file=file
                )
            answer = self.answers(kata)
            others = [*everything.candidates[kata.name], *everything.not_graded[kata.name]]
            if not answer or not holds_work(answer):
                others += self._notebook.not_graded.get(kata.name, [])
            paths = [other.where for other in others if _is_other_work(other.content, answer)]
            if paths:
                yield msg(
                    "Only {file} counts. If your answer is in {names}, copy it there.",
                    file=file,
                    names=shortened(paths),
                )

    def _cells(self, kata: Kata) -> list[Source]:
        found = self._notebook.candidates.get(kata.name, ())
        cells = [kata_file(kata, cell.content) for cell in found]
        return [cell for cell in cells if holds_work(cell)]

    @cached_property
    def _notebook(self) -> Submission:
        path = self._root / NOTEBOOK
        if not path.exists():
            return Submission({}, [], {})
        entry = Entry((NOTEBOOK,), "file", lambda: path.open("rb"))
        return collect([entry], self._course, self._course.select([]))


def _is_other_work(content: bytes, answer: Source | None) -> bool:
    other = Source(content)
    return holds_work(other) and (answer is None or essence(other) != essence(answer))
