"""What a learner hands in, and where its answers are."""

import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from mlkata.classroom.candidates import Candidate, collect
from mlkata.classroom.entries import Entry, folder_entries
from mlkata.course import Course, Kata
from mlkata.messages import msg, say
from mlkata.report import Problem, Report, Verdict
from mlkata.sources import Answers, Source, folder_answers, holds_no_work

NOTEBOOK = "assignment.ipynb"
PACKED = "submission.zip"


def checked_out(root: Path, course: Course) -> Answers:
    """Each answer's file or, while that is still a stub, its last cell in the notebook."""
    files = folder_answers(root / "exercises")

    @cache
    def cells() -> dict[str, list[Candidate]]:
        notebook = Entry((NOTEBOOK,), "file", lambda: (root / NOTEBOOK).open("rb"))
        candidates, notes = collect([notebook], course, course.select([]))
        for note in notes if (root / NOTEBOOK).exists() else ():
            print(say(note), file=sys.stderr)
        return candidates

    def read(kata: Kata) -> Source | None:
        source = files(kata)
        if (source is None or holds_no_work(source)) and (found := cells()[kata.name]):
            return _source(kata, found[-1])
        return source

    return read


class Upload:
    """Whatever a learner sent: the packed zip, a notebook, loose files or a whole repository."""

    def __init__(self, folder: Path, course: Course, katas: Sequence[Kata]) -> None:
        entries = list(folder_entries(folder, leave_out=folder / ".grader"))
        self._found, self.notes = collect(entries, course, katas)
        # The file that `kata check` grades comes before a notebook or an older copy beside it.
        places = {f"exercises/{kata.file}" for kata in course.katas.values()}
        in_place = collect([e for e in entries if e.path in places], course, course.select([]))
        for name, found in in_place.candidates.items():
            if found and not holds_no_work(Source(found[0].content)):
                self._found[name] = found

    def answers(self, kata: Kata) -> Source | None:
        found = self._found.get(kata.name, [])
        return _source(kata, found[0]) if len(found) == 1 else None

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
