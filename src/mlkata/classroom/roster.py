"""The class list, as Canvas, Moodle or Classroom 50 export it, and who on it sent what."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from mlkata.classroom.downloads import Sender, possible_logins
from mlkata.errors import UsageError
from mlkata.messages import msg
from mlkata.tables import Row, Table, folded, read_table

EMAIL = ("Email address", "Email", "E-mail")
_LOGINS = ("Username", "SIS Login ID", "Login", "SIS User ID", "ID number", "Student ID", "ID")
_NAMES = ("Student", "Full name", "Learner", "Name")
_LAYOUTS = [["First name"], ["Identifier"], *([title] for title in (*EMAIL, *_LOGINS, *_NAMES))]
_CANVAS_HEADINGS = ("", "pointspossible")  # the rows between its header and its learners


class Member(NamedTuple):
    row: Row
    name: str
    email: str
    platform: str
    number: str
    logins: Sequence[str]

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


class Roster(NamedTuple):
    table: Table
    members: list[Member]
    platform: str


class Person(NamedTuple):
    """A row of the gradebook: a sender, a member of the class, or usually both."""

    student: str
    sender: Sender | None
    member: Member | None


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
        first = lines.setdefault(_exact(member.number or member.student), member.row.line)
        if first != member.row.line:
            problem = msg("{name} is on line {other} too.", name=member.student, other=first)
            raise table.error(member.row.line, problem)
    return Roster(table, members, platform)


def _member(table: Table, row: Row, platform: str) -> Member:
    halves = table.cell(row, "First name"), table.cell(row, "Last name", "Surname")
    name = _tidy(table.cell(row, *_NAMES) or " ".join(halves))
    email = _tidy(table.cell(row, *EMAIL))
    if email and not re.fullmatch(r"[^@\s]+@[^@\s]+[^@\s.]", email):
        raise table.error(row.line, msg("{value} is not an email address.", value=repr(email)))
    given = [_tidy(table.cell(row, title)) for title in _LOGINS]
    logins = list(filter(None, [*given, email, email.partition("@")[0]]))
    number = ""
    if platform:
        column = "ID" if platform == "canvas" else "Identifier"
        value = unicodedata.normalize("NFKC", table.cell(row, column))
        words = "" if platform == "canvas" else r"[^\d.,]*"
        if not (numbered := re.fullmatch(rf"{words}(\d+)(?:\.0+)?", value)):
            problem = msg(
                "{column} should be a number, not {value}.", column=column, value=repr(value)
            )
            raise table.error(row.line, problem)
        number = numbered[1]
    elif not folded("".join(logins)) and (
        not folded(name) or table.column(*_LOGINS, *EMAIL) is not None
    ):
        raise table.error(row.line, msg("This row has no username, ID or email address."))
    return Member(row, name, email, platform, number, logins)


def enrol(senders: Sequence[Sender], roster: Roster | None) -> list[Person]:
    """Nobody is joined on a guess: a name that fits two members, or two senders, joins none."""
    members = roster.members if roster else []
    by_number = {(member.platform, member.number): i for i, member in enumerate(members)}
    by_login = _index((member.logins for member in members), _exact)
    by_name = _index((member.spellings for member in members), folded)
    logins = possible_logins([sender.name for sender in senders])
    places: dict[str, int] = {}
    for sender in senders:
        if roster and sender.platform and sender.platform == roster.platform:
            fits = [[i] for i in [by_number.get((sender.platform, sender.number))] if i is not None]
        else:
            fits = [by_login[login] for login in logins[sender.name] if login in by_login]
            fits += [by_name[n] for n in map(folded, logins[sender.name]) if n in by_name]
        if fits and len(fits[0]) == 1:
            places[sender.student] = fits[0][0]
    claims = Counter(places.values())
    joined = {student: members[i] for student, i in places.items() if claims[i] == 1}
    people = [Person(sender.student, sender, joined.get(sender.student)) for sender in senders]
    taken = {sender.student for sender in senders}
    for member in (member for i, member in enumerate(members) if claims[i] != 1):
        student = member.student
        people.append(Person(f"{student} (roster)" if student in taken else student, None, member))
    return sorted(people, key=lambda person: (person.student.casefold(), person.student))


class Directory:
    """Finds a person by whatever a teacher may call them, if it fits only one."""

    def __init__(self, people: Sequence[Person]) -> None:
        self._people = people
        students = [[person.student] for person in people]
        names = [_names_of(person) for person in people]
        self._indexes = [
            (form, _index(labels, form))
            for labels, form in ((students, _tidy), (names, _exact), (names, folded))
        ]

    def find(self, name: str) -> Person:
        fits = next((i[form(name)] for form, i in self._indexes if form(name) in i), [])
        if not fits:
            raise UsageError(msg("There is no learner named {name}.", name=repr(name)))
        if len(fits) > 1:
            names = ", ".join(self._people[i].student for i in fits[:5])
            raise UsageError(msg("{name} could be any of these: {names}", name=name, names=names))
        return self._people[fits[0]]


def _names_of(person: Person) -> list[str]:
    sender, member = person.sender, person.member
    names = [person.student, *([sender.name, sender.number] if sender else [])]
    return names + ([member.student, *member.logins, *member.spellings] if member else [])


def _index(labels: Iterable[Sequence[str]], form: Callable[[str], str]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for place, own in enumerate(labels):
        for label in set(map(form, own)) - {""}:
            places[label].append(place)
    return dict(places)


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _exact(text: str) -> str:
    return unicodedata.normalize("NFKC", _tidy(text)).casefold()
