"""The marks as CSV files, in which no learner's text is a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from mlkata.teacher.regrade.book.gradebook import Gradebook, Line
from mlkata.teacher.regrade.record import Change
from mlkata.teacher.regrade.results.imports import Imports, Rows

GRADES = "grades.csv"
CHANGES = "changes.csv"
# A spreadsheet that splits at semicolons starts a cell there too.
_FORMULA = re.compile(r"(^|;)(?=\s*[=+@-].)")
_LATENESS = {True: "yes", False: "no", None: ""}


def sheets(book: Gradebook, imports: Imports) -> dict[str, str]:
    """Returns the text of each file, by its name."""
    files: dict[str, Rows] = {
        GRADES: _grades(book),
        CHANGES: [Change._fields, *book.record.changes],
        **imports.files,
    }
    return {name: _csv(rows) for name, rows in files.items()}


def _grades(book: Gradebook) -> Rows:
    """Returns the rows of grades.csv. The columns that only some classes have come last."""
    has_lateness = any(_is_late(line) is not None for line in book.lines)
    header = ["student", "points", "max_points", *book.record.points]
    if has_lateness:
        header.append("late")
    if book.roster:
        header += ["name", "status"]
    rows: Rows = [header]
    for line in book.lines:
        total = None if line.is_in_doubt else line.points
        row: list[object] = [line.person.student, total, line.max_points]
        row += [mark.points for mark in line.marks]
        if has_lateness:
            row.append(_LATENESS[_is_late(line)])
        if book.roster:
            row += [line.name if line.person.member else "", _status(line)]
        rows.append(row)
    return rows


def _is_late(line: Line) -> bool | None:
    return line.person.sender.late if line.person.sender else None


def _status(line: Line) -> str:
    if line.person.member is None or line.is_in_doubt:
        return "unknown"
    return "graded" if line.person.sender else "missing"


def _csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows([_inert(c) if isinstance(c, str) else c for c in row] for row in rows)
    return text.getvalue()


def _inert(cell: str) -> str:
    """Returns text that no spreadsheet takes for a formula."""
    return _FORMULA.sub(r"\1'", "".join(c if c.isprintable() else " " for c in cell))
