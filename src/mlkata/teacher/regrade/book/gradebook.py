"""Everyone's marks: the grader's findings, with the teacher's corrections over them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from mlkata.grading.faults import NEEDS_NEWER_PYTHON
from mlkata.model.course import Kata
from mlkata.model.report import Verdict
from mlkata.teacher.regrade.people.owners import Person
from mlkata.teacher.regrade.people.roster import Roster
from mlkata.teacher.regrade.record import Corrected, Finding, Graded, Record

# Every state but the first leaves the mark blank, and all after `ungraded` wait for the teacher.
State = Literal[
    "marked", "ungraded", "owner_in_doubt", "old_correction", "newer_python", "several_answers"
]


@dataclass(frozen=True)
class Mark:
    """One learner's mark for one kata. `verdicts` are at this kata's points, by the files read."""

    kata: Kata
    worth: int
    verdicts: dict[str, Verdict]
    finding: Finding
    correction: Corrected | None
    owner_in_doubt: bool = False

    @cached_property
    def verdict(self) -> Verdict | None:
        """The grader's verdict. Candidates that earn the same leave nothing to guess."""
        earned = {verdict.points for verdict in self.verdicts.values()}
        return next(iter(self.verdicts.values())) if len(earned) == 1 else None

    @cached_property
    def state(self) -> State:
        if self.correction:
            return "old_correction" if self._is_outdated(self.correction) else "marked"
        if self.owner_in_doubt:
            return "owner_in_doubt"
        if self.finding.ungraded:
            return "ungraded"
        if self.verdict is None:
            return "several_answers"
        problem = self.verdict.problem
        if problem and NEEDS_NEWER_PYTHON in (problem.mistake, problem.root):
            return "newer_python"
        return "marked"

    @property
    def points(self) -> int | None:
        decided = self.correction or self.verdict
        return decided.points if decided and self.state == "marked" else None

    def _is_outdated(self, correction: Corrected) -> bool:
        """Tells whether it was written for other work or other points, and that matters."""
        if (correction.answer, correction.worth) == (self.finding.answer, self.worth):
            return False
        return self.verdict is None or self.verdict.points != correction.points


@dataclass
class Line:
    """One learner's marks. `graded` is their submission, if they have one."""

    person: Person
    graded: Graded | None
    marks: list[Mark]

    @property
    def points(self) -> int:
        return sum(mark.points or 0 for mark in self.marks)

    @property
    def max_points(self) -> int:
        """An undecided kata stays in, or a second file would be a way to skip it."""
        return sum(mark.worth for mark in self.marks if mark.state != "ungraded")

    @property
    def is_complete(self) -> bool:
        return all(mark.state == "marked" for mark in self.marks)

    @property
    def is_in_doubt(self) -> bool:
        return any(mark.state == "owner_in_doubt" for mark in self.marks)

    @property
    def name(self) -> str:
        member = self.person.member
        return member.name if member and member.name else self.person.student


@dataclass
class Gradebook:
    record: Record
    katas: Sequence[Kata]
    roster: Roster | None
    lines: list[Line]

    @property
    def max_points(self) -> int:
        return sum(self.record.points.values())

    @property
    def handed_in(self) -> list[Line]:
        return [line for line in self.lines if line.graded]

    @property
    def totals(self) -> list[int]:
        """The total of each learner who handed in and has every mark that can be given."""
        return [
            line.points
            for line in self.handed_in
            if all(mark.state in ("marked", "ungraded") for mark in line.marks)
        ]


def finding_of(person: Person, kata: Kata, record: Record) -> Finding:
    if person.sender is None:
        return Finding({"": Verdict(kata.name, kata.track, "not_started")})
    return record.graded[person.sender.student].findings[kata.name]


def line_of(
    person: Person,
    record: Record,
    katas: Sequence[Kata],
    corrections: Mapping[tuple[str, str], Corrected],
) -> Line:
    """Returns one learner's marks. `corrections` are by student and kata."""
    marks = []
    for kata in katas:
        finding = finding_of(person, kata, record)
        worth = record.points[kata.name]
        verdicts = {label: v._replace(max_points=worth) for label, v in finding.verdicts.items()}
        correction = corrections.get((person.student, kata.name))
        marks.append(Mark(kata, worth, verdicts, finding, correction, person.doubt is not None))
    graded = record.graded[person.sender.student] if person.sender else None
    return Line(person, graded, marks)
