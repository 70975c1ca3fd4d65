"""The class list, as Canvas, Moodle or Classroom 50 export it."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mlkata.classroom.names import agree, caseless, tidy
from mlkata.errors import UsageError
from mlkata.messages import msg
from mlkata.tables import Row, Table, folded, read_table

EMAIL = ("Email address", "Email", "E-mail")
_LOGINS = ("Username", "SIS Login ID", "Login", "SIS User ID", "ID number", "Student ID", "ID")
_NAMES = ("Student", "Full name", "Learner", "Name")
_LAYOUTS = [["First name"], ["Identifier"], *([title] for title in (*EMAIL, *_LOGINS, *_NAMES))]
_CANVAS_HEADINGS = ("", "pointspossible")  # the rows between its header and its learners


class Member(NamedTuple):
    """One learner's row. `group` is their team, in a Moodle assignment that teams hand in."""

    row: Row
    name: str
    email: str
    platform: str
    number: str
    logins: Sequence[str]
    group: str = ""
    anonymous_name: str = ""

    @property
    def student(self) -> str:
        """What grades.csv calls a member who sent nothing."""
        if self.number:
            return f"{self.name}_{self.number}"
        return (*self.logins, self.name)[0]

    @property
    def spellings(self) -> list[str]:
        words = self.name.split(",") if "," in self.name else self.name.rsplit(" ", 1)
        return [self.name, " ".join(reversed(words))]

    def may_be_called(self, name: str) -> bool:
        """Tells whether a download with this member's number can have this name."""
        if self.group and agree(name, f"{self.group} {self.name}"):  # as older Moodles write it
            return True
        if not folded(self.name):  # blind marking: there is only the number, unless it is a team's
            return not self.group
        return agree(name, self.name) or agree(name, self.anonymous_name)


class Roster(NamedTuple):
    """`points_possible` is Canvas's row of that name, with a cell for each column."""

    table: Table
    members: list[Member]
    platform: str
    points_possible: Sequence[str] = ()


def read_roster(path: Path) -> Roster:
    table = read_table(path, *_LAYOUTS)
    platform = ""
    if table.column("Identifier") is not None:
        platform = "moodle"
    elif None not in (table.column("ID"), table.column("Student", "LastName")):
        platform = "canvas" if table.column("Section") is not None else ""
    members = [
        _member(table, row, platform)
        for row in table.rows
        if platform != "canvas"
        or table.cell(row, "ID")
        or folded(table.cell(row, "Student", "LastName")) not in _CANVAS_HEADINGS
    ]
    if not members:
        raise UsageError(msg("{file} lists no learners.", file=table.file))
    lines: dict[str, int] = {}
    for member in members:
        first = lines.setdefault(caseless(member.number or member.student), member.row.line)
        if first != member.row.line:
            problem = msg("{name} is on line {other} too.", name=member.student, other=first)
            raise table.error(member.row.line, problem)
    maxima = [row.cells for row in table.rows if "pointspossible" in map(folded, row.cells)]
    return Roster(table, members, platform, maxima[0] if maxima else ())


def _member(table: Table, row: Row, platform: str) -> Member:
    halves = table.cell(row, "First name"), table.cell(row, "Last name", "Surname")
    name = tidy(table.cell(row, *_NAMES) or " ".join(halves))
    email = tidy(table.cell(row, *EMAIL))
    if email and not re.fullmatch(r"[^@\s]+@[^@\s]+[^@\s.]", email):
        raise table.error(row.line, msg("{value} is not an email address.", value=repr(email)))
    given = [tidy(table.cell(row, title)) for title in _LOGINS]
    logins = list(filter(None, [*given, email, email.partition("@")[0]]))
    number = anonymous_name = ""
    if platform:
        column = "ID" if platform == "canvas" else "Identifier"
        value = unicodedata.normalize("NFKC", table.cell(row, column))
        words = "" if platform == "canvas" else r"[^\d.,]*"
        if not (numbered := re.fullmatch(rf"({words})(\d+)(?:\.0+)?", value)):
            problem = msg(
                "{column} should be a number, not {value}.", column=column, value=repr(value)
            )
            raise table.error(row.line, problem)
        anonymous_name, number = numbered.groups()
    elif not folded("".join(logins)) and (
        not folded(name) or table.column(*_LOGINS, *EMAIL) is not None
    ):
        raise table.error(row.line, msg("This row has no username, ID or email address."))
    group = tidy(table.cell(row, "Group")) if platform == "moodle" else ""
    return Member(row, name, email, platform, number, logins, group, anonymous_name)
