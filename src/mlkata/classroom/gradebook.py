"""Everyone's marks: the grader's findings, with the teacher's corrections over them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from mlkata.classroom.corrections import Correction, Corrections
from mlkata.classroom.record import Finding, Graded, Record
from mlkata.classroom.roster import Person, Roster
from mlkata.course import Kata
from mlkata.messages import tr
from mlkata.report import Verdict


class Mark(NamedTuple):
    """`verdicts` are at this kata's points, by the files that were read."""

    kata: Kata
    worth: int
    verdicts: dict[str, Verdict]
    finding: Finding
    correction: Correction | None

    @property
    def verdict(self) -> Verdict | None:
        """Candidates that earn the same leave nothing to guess."""
        earned = {verdict.points for verdict in self.verdicts.values()}
        return next(iter(self.verdicts.values())) if len(earned) == 1 else None

    @property
    def points(self) -> int | None:
        decided = self.correction or self.verdict
        return decided.points if decided else None

    @property
    def state(self) -> Literal["marked", "ungraded", "undecided"]:
        if self.points is not None:
            return "marked"
        return "ungraded" if self.finding.ungraded else "undecided"


@dataclass
class Line:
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
    def name(self) -> str:
        return (self.person.member and self.person.member.name) or self.person.student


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


def line_of(
    person: Person, record: Record, katas: Sequence[Kata], corrections: Corrections
) -> Line:
    graded, marks = record.graded.get(person.student), []
    for kata in katas:
        absent = Finding({"": Verdict(kata.name, kata.track, "not_started")})
        finding, worth = graded.findings[kata.name] if graded else absent, record.points[kata.name]
        verdicts = {label: v._replace(max_points=worth) for label, v in finding.verdicts.items()}
        correction = corrections.get((person.student, kata.name))
        marks.append(Mark(kata, worth, verdicts, finding, correction))
    return Line(person, graded, marks)


class Change(NamedTuple):
    time: str
    student: str
    kata: str
    before: int | None
    after: int | None
    why: str

    @property
    def step(self) -> str:
        return " -> ".join("-" if n is None else str(n) for n in (self.before, self.after))


def changes(earlier: Record, now: Record) -> Iterator[Change]:
    for student in dict.fromkeys([*now.marks, *earlier.marks]):
        before, after = earlier.marks.get(student, {}), now.marks.get(student, {})
        for kata in dict.fromkeys([*after, *before]):
            if before.get(kata) != after.get(kata):
                why = _why(earlier, now, student, kata)
                yield Change(now.time, student, kata, before.get(kata), after.get(kata), why)


def _why(earlier: Record, now: Record, student: str, kata: str) -> str:
    old, new = earlier.graded.get(student), now.graded.get(student)
    if [student, kata] in now.corrected:
        return tr("corrected")
    if student not in now.marks or (old and not new):
        return tr("no longer among the submissions")
    if [student, kata] in earlier.corrected:
        return tr("correction removed")
    if earlier.points.get(kata) != now.points.get(kata):
        return tr("other katas or points")
    if not old or not new:
        return tr("new learner or submission")
    if old.hash != new.hash:
        return tr("changed submission")
    if earlier.keys[kata] != now.keys[kata]:
        return tr("other seed or checks")
    return tr("same code, another result")
