"""The teacher's own marks. Every run applies this file, and none writes over it."""

import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from mlkata.messages import msg
from mlkata.model.course import Course
from mlkata.model.errors import UsageError
from mlkata.model.tables import read_table
from mlkata.teacher.regrade.book.gradebook import finding_of
from mlkata.teacher.regrade.people.directory import Directory
from mlkata.teacher.regrade.people.owners import Person
from mlkata.teacher.regrade.record import NO_ANSWER, Corrected, Record

FILE = "corrections.csv"
_COLUMNS = ("kata", "points", "reason")
TEMPLATE = "learner,kata,points,reason\n"


class Correction(NamedTuple):
    points: int
    reason: str


Corrections = dict[tuple[str, str], Correction]
"""By student and kata."""


def read_corrections(
    path: Path, people: Directory, course: Course, points: Mapping[str, int]
) -> Corrections:
    """Returns the rows of corrections.csv, and refuses any that is not certain in its meaning."""
    if not path.exists():
        return {}
    table = read_table(path, ["learner", *_COLUMNS], ["student", *_COLUMNS])
    corrections: Corrections = {}
    for row in table.rows:
        try:
            meant = people.find(table.cell(row, "learner", "student"))
            kata = course.kata(unicodedata.normalize("NFKC", table.cell(row, "kata"))).name
            if kata not in points:
                raise UsageError(msg("{kata} is not among the katas being graded.", kata=kata))
            if any((person.student, kata) in corrections for person in meant):
                raise UsageError(msg("An earlier row corrects the same mark. Keep one of them."))
            mark = _mark(table.cell(row, "points"), points[kata])
        except UsageError as error:
            raise table.error(row.line, error.message) from error
        reason = " ".join(table.cell(row, "reason").split())
        for person in meant:
            corrections[person.student, kata] = Correction(mark, reason)
    return corrections


def with_their_answers(
    corrections: Corrections,
    people: Sequence[Person],
    course: Course,
    now: Record,
    earlier: Record | None,
) -> dict[tuple[str, str], Corrected]:
    """Returns each correction with the answer and the points that it was written for."""
    by_student = {person.student: person for person in people}
    dated = {}
    for (student, kata), (points, reason) in corrections.items():
        person = by_student[student]
        answer = finding_of(person, course.katas[kata], now).answer
        worth = now.points[kata]
        if earlier and student in earlier.marks and kata in earlier.points:
            # A new row was written while the teacher had the earlier run's results before them.
            answer = earlier.answers.get(student, {}).get(kata, NO_ANSWER)
            for old in earlier.corrected:
                is_same_mark = (old.student, old.kata, old.points) == (student, kata, points)
                if is_same_mark and old.reason in (reason, None):
                    answer = old.answer
                    worth = old.worth
        dated[student, kata] = Corrected(student, kata, points, reason, answer, worth)
    return dated


def _mark(text: str, most: int) -> int:
    """Reads a new mark. A sign is refused, as `+2` may mean two points or two more."""
    try:
        value = float(text)
    except ValueError:
        value = -1
    if not text[:1].isdigit() or not value.is_integer() or not 0 <= value <= most:
        message = msg(
            "points is the new mark, a whole number from 0 to {most}, not {value}.",
            most=most,
            value=repr(text),
        )
        raise UsageError(message)
    return int(value)
