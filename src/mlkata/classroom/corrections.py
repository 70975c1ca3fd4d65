"""The teacher's own marks. Every run applies this file, and none writes over it."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from mlkata.classroom.roster import Directory
from mlkata.course import Course
from mlkata.errors import UsageError
from mlkata.messages import msg
from mlkata.tables import read_table

FILE = "corrections.csv"
TEMPLATE = "learner,kata,points,reason\n"


class Correction(NamedTuple):
    points: int
    reason: str


Corrections = dict[tuple[str, str], Correction]
"""By student and kata."""


def read_corrections(
    path: Path, people: Directory, course: Course, points: Mapping[str, int]
) -> Corrections:
    if not path.exists():
        return {}
    table = read_table(path, *([who, "kata", "points", "reason"] for who in ("learner", "student")))
    corrections: Corrections = {}
    for row in table.rows:
        try:
            student = people.find(table.cell(row, "learner", "student")).student
            kata = course.kata(unicodedata.normalize("NFKC", table.cell(row, "kata"))).name
            if kata not in points:
                raise UsageError(msg("{kata} is not among the katas being graded.", kata=kata))
            if (student, kata) in corrections:
                raise UsageError(msg("An earlier row corrects the same mark. Keep one of them."))
            mark = _mark(table.cell(row, "points"), points[kata])
        except UsageError as error:
            raise table.error(row.line, error.message) from error
        corrections[student, kata] = Correction(mark, " ".join(table.cell(row, "reason").split()))
    return corrections


def _mark(text: str, most: int) -> int:
    """A sign is refused, as `+2` may mean two points or two more."""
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
