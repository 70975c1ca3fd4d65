"""The marks as CSV files: for the teacher's spreadsheet, and for Canvas and Moodle to import."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from mlkata.classroom.gradebook import Change, Gradebook, Line
from mlkata.classroom.roster import Member, Roster
from mlkata.tables import Row

GRADES, CHANGES = "grades.csv", "changes.csv"
_CANVAS_COLUMNS = ("SIS User ID", "SIS Login ID")
_STAMP = "Last modified (grade)"
# A spreadsheet that splits at semicolons starts a cell there too.
_FORMULA = re.compile(r"(^|;)(?=\s*[=+@-].)")


def sheets(book: Gradebook) -> dict[str, str]:
    files = {GRADES: _grades(book), CHANGES: _csv([Change._fields, *book.record.changes])}
    if roster := book.roster:
        listed = [(line.person.member, line) for line in book.lines if line.person.member]
        listed.sort(key=lambda pair: pair[0].row.line)
        if roster.platform == "canvas":
            files["canvas.csv"] = _canvas(book, roster, listed)
        elif any(member.email for member in roster.members):
            files["moodle.csv"] = _moodle(book, listed)
        if roster.platform == "moodle":
            files["moodle-worksheet.csv"] = _worksheet(roster, listed)
    return files


def _grades(book: Gradebook) -> str:
    """The columns that only some classes have come last."""
    rows: list[list[object]] = [["student", "points", "max_points", *book.record.points]]
    senders = [line.person.sender for line in book.lines]
    has_lateness = any(sender and sender.late is not None for sender in senders)
    rows[0] += ["late"] * has_lateness + ["name", "status"] * bool(book.roster)
    for line, sender in zip(book.lines, senders, strict=True):
        row: list[object] = [line.person.student, line.points, line.max_points]
        row += [mark.points for mark in line.marks]
        if has_lateness:
            row.append({True: "yes", False: "no", None: ""}[sender.late if sender else None])
        if book.roster:
            member = line.person.member
            row += [line.name, "graded" if sender else "missing"] if member else ["", "unknown"]
        rows.append(row)
    return _csv(rows)


def _canvas(book: Gradebook, roster: Roster, listed: Sequence[tuple[Member, Line]]) -> str:
    table, title = roster.table, book.record.title
    # A column that Canvas already has carries its number, and keeps the points set there.
    existing = [name for name in table.header if re.sub(r" \(\d+\)$", "", name) == title]
    ids = _CANVAS_COLUMNS if table.column("SIS Login ID") is not None else ()
    rows: list[Sequence[object]] = [
        ["Student", "ID", *ids, "Section", existing[0] if len(existing) == 1 else title],
        ["Points Possible", "", *[""] * len(ids), "", book.max_points],
    ]
    for member, line in listed:
        rest = _cells(roster, member.row, *ids, "Section")
        rows.append([member.name, member.number, *rest, _total(line)])
    return _csv(rows)


def _moodle(book: Gradebook, listed: Sequence[tuple[Member, Line]]) -> str:
    """One row that Moodle cannot place would make it refuse them all."""
    rows = [[member.email, _total(line), _summary(line)] for member, line in listed if member.email]
    return _csv([["Email address", book.record.title, "Feedback"], *rows])


def _worksheet(roster: Roster, listed: Sequence[tuple[Member, Line]]) -> str:
    rows = [
        [*_cells(roster, member.row, "Identifier", _STAMP), member.name, _total(line)]
        for member, line in listed
    ]
    return _csv([["Identifier", _STAMP, "Full name", "Grade"], *rows])


def _cells(roster: Roster, row: Row, *columns: str) -> list[str]:
    return [roster.table.cell(row, column) for column in columns]


def _total(line: Line) -> int | None:
    """Blank is no grade: a missing learner may be excused, and half a mark is a wrong one."""
    is_known = line.graded or any(mark.correction for mark in line.marks)
    return line.points if is_known and line.is_complete else None


def _summary(line: Line) -> str:
    marks = (f"{mark.kata.name} {mark.points}/{mark.worth}" for mark in line.marks)
    return "" if _total(line) is None else ", ".join(marks)


def _csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows([_inert(c) if isinstance(c, str) else c for c in row] for row in rows)
    return text.getvalue()


def _inert(cell: str) -> str:
    """Text that no spreadsheet takes for a formula."""
    return _FORMULA.sub(r"\1'", "".join(c if c.isprintable() else " " for c in cell))
