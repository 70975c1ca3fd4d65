"""The class list, as Canvas, Moodle or Classroom 50 export it."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mlkata.messages import msg
from mlkata.model.errors import UsageError
from mlkata.model.tables import Row, Table, folded, read_table
from mlkata.teacher.regrade.people.names import agree, caseless, tidy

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
        return self.logins[0] if self.logins else self.name

    @property
    def spellings(self) -> list[str]:
        """The name as it is, and with the family name at the other end."""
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
    """Returns the class list in a CSV file, and refuses one that lists a learner twice."""
    table = read_table(path, *_LAYOUTS)
    platform = _platform_of(table)
    members = []
    for row in table.rows:
        if platform != "canvas" or not _is_canvas_heading(table, row):
            members.append(_member(table, row, platform))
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


def _platform_of(table: Table) -> str:
    if table.column("Identifier") is not None:
        return "moodle"
    canvas_columns = [
        table.column("ID"),
        table.column("Student", "LastName"),
        table.column("Section"),
    ]
    return "" if None in canvas_columns else "canvas"


def _is_canvas_heading(table: Table, row: Row) -> bool:
    name = folded(table.cell(row, "Student", "LastName"))
    return not table.cell(row, "ID") and name in _CANVAS_HEADINGS


def _member(table: Table, row: Row, platform: str) -> Member:
    first_name = table.cell(row, "First name")
    last_name = table.cell(row, "Last name", "Surname")
    name = tidy(table.cell(row, *_NAMES) or f"{first_name} {last_name}")
    email = tidy(table.cell(row, *EMAIL))
    if email and not re.fullmatch(r"[^@\s]+@[^@\s]+[^@\s.]", email):
        raise table.error(row.line, msg("{value} is not an email address.", value=repr(email)))
    given = [tidy(table.cell(row, title)) for title in _LOGINS]
    logins = [login for login in (*given, email, email.partition("@")[0]) if login]
    if platform:
        anonymous_name, number = _identifier(table, row, platform)
        group = tidy(table.cell(row, "Group")) if platform == "moodle" else ""
        return Member(row, name, email, platform, number, logins, group, anonymous_name)
    # A name alone will do only in a table that has nothing better.
    name_will_do = folded(name) and table.column(*_LOGINS, *EMAIL) is None
    if not folded("".join(logins)) and not name_will_do:
        raise table.error(row.line, msg("This row has no username, ID or email address."))
    return Member(row, name, email, platform, "", logins)


def _identifier(table: Table, row: Row, platform: str) -> tuple[str, str]:
    """Returns the word and the number in Moodle's `Participant 12`. Canvas has only a number."""
    column = "ID" if platform == "canvas" else "Identifier"
    word = "" if platform == "canvas" else r"[^\d.,]*"
    value = unicodedata.normalize("NFKC", table.cell(row, column))
    numbered = re.fullmatch(rf"({word})(\d+)(?:\.0+)?", value)
    if not numbered:
        problem = msg("{column} should be a number, not {value}.", column=column, value=repr(value))
        raise table.error(row.line, problem)
    return numbered[1], numbered[2]
