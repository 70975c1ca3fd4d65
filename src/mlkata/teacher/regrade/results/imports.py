"""The files for Canvas and Moodle to import. They set our marks, and change nothing else.

Canvas (lib/gradebook_importer.rb) and Moodle's gradebook (grade/import/csv) take a blank cell as
"erase", so a learner who gets no mark from us has no row.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mlkata.messages import Message, msg
from mlkata.model.tables import folded
from mlkata.teacher.regrade.book.gradebook import Gradebook, Line
from mlkata.teacher.regrade.people.roster import Member, Roster

Rows = list[Sequence[object]]
_CANVAS_IDS = ("SIS User ID", "SIS Login ID")
_CANVAS_NUMBER = re.compile(r" *\(\d+\)$")
_MOODLE_ITEM = re.compile(r"(?:[^:]+: )?(.*) \(Real\)")
_STAMP = "Last modified (grade)"
_NO_MARK = ("", "-")


@dataclass
class Imports:
    """The rows of each file by its name, what the teacher should know, and each student's total."""

    files: dict[str, Rows] = field(default_factory=dict)
    notices: list[Message] = field(default_factory=list)
    totals: dict[str, float] = field(default_factory=dict)


class _Column(NamedTuple):
    """The platform's own column for this assignment. The roster may not show it, or its maximum."""

    title: str
    place: int | None = None
    maximum: float | None = None


class _Entry(NamedTuple):
    member: Member
    line: Line
    total: str


def imports(book: Gradebook) -> Imports:
    """Returns the import files that the gradebook's roster allows."""
    result = Imports()
    roster = book.roster
    if roster is None:
        return result
    if roster.platform == "canvas":
        column = _canvas_column(book, roster, result)
        entries = _entries(book, roster, column, result)
        result.files["canvas.csv"] = _canvas(book, roster, column, entries)
    elif roster.platform == "moodle" and roster.table.column("Scale") is not None:
        result.notices.append(
            msg("Moodle grades this assignment on a scale of words, so there is no import file.")
        )
    elif roster.platform == "moodle" or any(member.email for member in roster.members):
        entries = _entries(book, roster, _moodle_column(book, roster, result), result)
        if any(member.email for member in roster.members):
            result.files["moodle.csv"] = _moodle_gradebook(book, entries)
        if roster.platform == "moodle":
            result.files["moodle-worksheet.csv"] = _moodle_worksheet(roster, entries)
    return result


def _canvas_column(book: Gradebook, roster: Roster, result: Imports) -> _Column:
    title = book.record.title
    titles = [_CANVAS_NUMBER.sub("", name) for name in roster.table.header]
    places = [place for place, name in enumerate(titles) if name == title]
    places = places or [place for place, name in enumerate(titles) if folded(name) == folded(title)]
    if len(places) != 1:
        result.notices.append(
            msg(
                "The roster has no one column named {title}, so Canvas will offer to make a new "
                "one, out of {points}. For a column that exists, give its name with --title.",
                title=title,
                points=book.max_points,
            )
        )
        return _Column(title)
    place = places[0]
    maximum = _number(roster.points_possible[place]) if roster.points_possible else None
    if not maximum:
        result.notices.append(_unknown_maximum(book))
    return _Column(roster.table.header[place], place, maximum or None)


def _moodle_column(book: Gradebook, roster: Roster, result: Imports) -> _Column:
    table = roster.table
    place = table.column("Grade") if roster.platform == "moodle" else None
    for other, name in enumerate(table.header):  # as the gradebook's export names its items
        item = _MOODLE_ITEM.fullmatch(name)
        if item and folded(item[1]) == folded(book.record.title):
            place = other
    maxima = [_number(table.cell(member.row, "Maximum Grade")) for member in roster.members]
    maximum = next(filter(None, maxima), None)
    if maximum is None:
        result.notices.append(_unknown_maximum(book))
    return _Column(book.record.title, place, maximum)


def _unknown_maximum(book: Gradebook) -> Message:
    return msg(
        "The roster does not give the column's maximum, so the marks to import are out of "
        "{points}. Set that maximum on the platform.",
        points=book.max_points,
    )


def _entries(book: Gradebook, roster: Roster, column: _Column, result: Imports) -> list[_Entry]:
    """Returns those who have a whole mark from us, and none from anyone else."""
    entries = []
    for line in book.lines:
        member = line.person.member
        is_known = line.graded or any(mark.correction for mark in line.marks)
        if member is None or not is_known or not line.is_complete:
            continue
        student = line.person.student
        total = round(line.points * (column.maximum or book.max_points) / book.max_points, 2)
        present = "" if column.place is None else member.row.cells[column.place]
        ours = [total, *book.record.exported.get(student, ())]
        if folded(roster.table.cell(member.row, "Grade can be changed")) == "no":
            notice = msg("{name}: The mark is locked in Moodle, and is not imported.", name=student)
            result.notices.append(notice)
        elif present not in _NO_MARK and _number(present) not in ours:
            notice = msg(
                "{name}: The platform has {present}, which did not come from here and is left as "
                "it is. To import {total}, empty that cell in the roster.",
                name=student,
                present=present[:30],
                total=_written(total),
            )
            result.notices.append(notice)
        else:
            entries.append(_Entry(member, line, _written(total)))
            result.totals[student] = total
    return sorted(entries, key=lambda entry: entry.member.row.line)


def _canvas(book: Gradebook, roster: Roster, column: _Column, entries: Sequence[_Entry]) -> Rows:
    table = roster.table
    ids = _CANVAS_IDS if table.column("SIS Login ID") is not None else ()
    maximum = _written(column.maximum or book.max_points)
    rows: Rows = [
        ["Student", "ID", *ids, "Section", column.title],
        ["Points Possible", "", *[""] * len(ids), "", maximum],
    ]
    for member, _, total in entries:
        cells = [table.cell(member.row, name) for name in (*ids, "Section")]
        rows.append([member.name, member.number, *cells, total])
    return rows


def _moodle_gradebook(book: Gradebook, entries: Sequence[_Entry]) -> Rows:
    rows: Rows = [["Email address", book.record.title, "Feedback"]]
    for member, line, total in entries:
        marks = [f"{mark.kata.name} {mark.points}/{mark.worth}" for mark in line.marks]
        if member.email:  # one row that Moodle cannot place would make it refuse them all
            rows.append([member.email, total, ", ".join(marks)])
    return rows


def _moodle_worksheet(roster: Roster, entries: Sequence[_Entry]) -> Rows:
    rows: Rows = [["Identifier", _STAMP, "Full name", "Grade"]]
    for member, _, total in entries:
        cells = [roster.table.cell(member.row, name) for name in ("Identifier", _STAMP)]
        rows.append([*cells, member.name, total])
    return rows


def _number(cell: str) -> float | None:
    """Reads a number with up to two decimals, in any language: 1,000.00 or 1.000,00."""
    text = "".join(unicodedata.normalize("NFKC", cell).split())
    parts = re.fullmatch(r"(\d+|[1-9]\d{0,2}(?:[.,']\d{3})+)(?:[.,](\d+))?", text)
    if not parts:
        return None
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text):  # thousands or decimals: a mark is small
        return float(text.replace(",", "."))
    whole = re.sub(r"\D", "", parts[1])
    return float(f"{whole}.{parts[2] or 0}")


def _written(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".")
