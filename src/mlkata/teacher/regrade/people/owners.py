"""Who on the roster owns each submission. Nobody is joined on a guess."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mlkata.messages import Message, msg
from mlkata.model.tables import folded
from mlkata.teacher.regrade.people import names
from mlkata.teacher.regrade.people.downloads import Sender, possible_logins
from mlkata.teacher.regrade.people.roster import Member, Roster

_NAME_AND_NUMBER = re.compile(r"(.+)_(\d+)")


class Person(NamedTuple):
    """A row of the gradebook: a sender, a member of the class, or usually both.

    The members of a team share one sender. With a `doubt` about whose work it is, there is no mark.
    """

    student: str
    sender: Sender | None
    member: Member | None
    doubt: Message | None = None


class _Claim(NamedTuple):
    """The members who own a submission or, if there is a `doubt`, those who might."""

    members: Sequence[Member] = ()
    doubt: Message | None = None
    is_team: bool = False


def enrol(senders: Sequence[Sender], roster: Roster | None) -> list[Person]:
    """Returns a row for every sender and every member, joined where that is certain."""
    people = []
    if roster is None:
        people = [Person(sender.student, sender, None) for sender in senders]
    else:
        claims = _Joiner(roster, senders).claims()
        for sender in senders:
            people += _owners(sender, claims[sender.student])
        people += _the_rest(roster, people, claims)
    return sorted(people, key=lambda person: (person.student.casefold(), person.student))


def _owners(sender: Sender, claim: _Claim) -> list[Person]:
    if claim.doubt or not claim.members:
        return [Person(sender.student, sender, None, claim.doubt)]
    if claim.is_team:
        return [Person(member.student, sender, member) for member in claim.members]
    return [Person(sender.student, sender, claim.members[0])]


def _the_rest(roster: Roster, people: Sequence[Person], claims: dict[str, _Claim]) -> list[Person]:
    """Returns a row for each member who has no submission for certain."""
    joined = {person.member.row.line for person in people if person.member}
    taken = {person.student for person in people}
    doubts = {}
    for student, claim in claims.items():
        for member in claim.members:
            doubts[member.row.line] = msg("No mark, as {name} may be their work.", name=student)
    rest = []
    for member in roster.members:
        if member.row.line not in joined:
            student = f"{member.student} (roster)" if member.student in taken else member.student
            rest.append(Person(student, None, member, doubts.get(member.row.line)))
    return rest


class _Joiner:
    def __init__(self, roster: Roster, senders: Sequence[Sender]) -> None:
        members = roster.members
        self._roster = roster
        self._senders = senders
        self._by_number = {member.number: member for member in members if member.number}
        self._by_login = names.index([member.logins for member in members], names.caseless)
        self._by_name = names.index([member.spellings for member in members], folded)
        self._by_group = names.index([[member.group] for member in members], names.as_moodle_folder)
        self._logins = possible_logins([sender.name for sender in senders])

    def claims(self) -> dict[str, _Claim]:
        """Returns each sender's claim. Two senders who claim one member both lose it."""
        claims = {sender.student: self._claim(sender) for sender in self._senders}
        claimants: dict[int, list[str]] = {}
        for student, claim in claims.items():
            if not claim.doubt:
                for member in claim.members:
                    claimants.setdefault(member.row.line, []).append(student)
        for students in claimants.values():
            if len(students) > 1:
                doubt = msg(
                    "These submissions fit the same learner: {names}. Keep one of them.",
                    names=", ".join(students[:5]),
                )
                for student in students:
                    claims[student] = claims[student]._replace(doubt=doubt)
        return claims

    def _claim(self, sender: Sender) -> _Claim:
        if self._roster.platform and sender.platform == self._roster.platform:
            return self._by_team(sender.name) or self._numbered(sender.name, sender.number)
        # A folder may have the name that the results gave to a platform's submission.
        renamed = _NAME_AND_NUMBER.fullmatch(sender.name)
        if renamed and self._roster.platform:
            claim = self._by_team(renamed[1]) or self._numbered(renamed[1], renamed[2])
            if claim.members and not claim.doubt:
                return claim
        return self._named(sender.name)

    def _by_team(self, name: str) -> _Claim | None:
        """Moodle names a team's folder after the group and its id, which is no participant's."""
        places = self._by_group.get(names.as_moodle_folder(name))
        if not places:
            return None
        members = [self._roster.members[place] for place in places]
        if len({member.group for member in members}) > 1:
            return _Claim(members, msg("Its name fits several groups on the roster."))
        return _Claim(members, is_team=True)

    def _numbered(self, name: str, number: str) -> _Claim:
        member = self._by_number.get(number)
        if member and member.may_be_called(name):
            return _Claim([member])
        namesakes = [other for other in self._roster.members if names.agree(name, other.name)]
        if member:
            doubt = msg(
                "On the roster, number {number} is {other}. Is it another assignment's roster, or "
                "a group's work?",
                number=number,
                other=member.name,
            )
            return _Claim([member, *namesakes], doubt)
        if namesakes:
            doubt = msg(
                "On the roster, this name has the number {number}. Is it another assignment's "
                "roster?",
                number=namesakes[0].number,
            )
            return _Claim(namesakes, doubt)
        return _Claim()

    def _named(self, name: str) -> _Claim:
        logins = self._logins[name]
        fits = [self._by_login[login] for login in logins if login in self._by_login]
        fits += [self._by_name[folded(login)] for login in logins if folded(login) in self._by_name]
        if not fits:
            return self._by_team(name) or _Claim()
        members = [self._roster.members[place] for place in fits[0]]
        if len(members) == 1:
            return _Claim(members)
        doubt = msg(
            "Its name fits several learners: {names}. Give the folder the username of one.",
            names=", ".join(member.student for member in members[:5]),
        )
        return _Claim(members, doubt)
