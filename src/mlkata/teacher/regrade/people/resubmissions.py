"""Finds which earlier submissions a learner's new work stands in for."""

from collections.abc import Sequence
from typing import NamedTuple

from mlkata.messages import msg
from mlkata.model.errors import UsageError
from mlkata.teacher.regrade.people.directory import Directory
from mlkata.teacher.regrade.people.downloads import Sender
from mlkata.teacher.regrade.people.owners import Person, enrol
from mlkata.teacher.regrade.people.roster import Roster


class Arrival(NamedTuple):
    """A submission in this run's download.

    `name` is its `student` name there, and `sender` is who to record it under. `earlier` are the
    senders of the earlier run who are the same people. `leaves_out` are those of their team who
    have no share in this one.
    """

    name: str
    sender: Sender
    earlier: Sequence[Sender] = ()
    leaves_out: Sequence[str] = ()


def arrivals(
    senders: Sequence[Sender], earlier: Sequence[Sender], roster: Roster | None
) -> list[Arrival]:
    """Returns what the earlier run knew of each of these senders."""
    before = enrol(earlier, roster)
    directory = Directory(before)
    now = enrol(senders, roster)
    found = []
    for sender in senders:
        owners = [person for person in now if person.sender == sender]
        same = _same_people(sender, owners, before, directory)
        lines = {person.member.row.line for person in owners if person.member}
        team = [person for person in before if person.sender in same]
        leaves_out = [
            p.student for p in team if lines and p.member and p.member.row.line not in lines
        ]
        recorded = sender
        if len(same) == 1 and len(team) == len(owners):  # the row keeps its name and its platform
            recorded = same[0] if sender.late is None else same[0]._replace(late=sender.late)
        found.append(Arrival(sender.student, recorded, same, leaves_out))
    return found


def wanted_arrivals(
    names: Sequence[str],
    arrived: Sequence[Arrival],
    earlier: Sequence[Sender],
    roster: Roster | None,
    source: str,
) -> list[Arrival]:
    """Returns the arrivals that `--only` names. `source` is where they came from."""
    replaced = [sender for arrival in arrived for sender in arrival.earlier]
    everyone = {sender.student: sender for sender in earlier if sender not in replaced}
    everyone |= {arrival.sender.student: arrival.sender for arrival in arrived}
    directory = Directory(enrol(list(everyone.values()), roster))
    wanted = {}
    for name in names:
        fitting = [arrival for arrival in arrived if arrival.name == name]
        sender = fitting[0].sender if fitting else directory.find(name)[0].sender
        student = sender.student if sender else None
        own = [arrival for arrival in arrived if arrival.sender.student == student]
        if not own:
            raise UsageError(msg("{path} has nothing from {name}.", path=source, name=name))
        _require_certain(own)
        wanted[own[0].name] = own[0]
    return list(wanted.values())


def _same_people(
    sender: Sender, owners: Sequence[Person], before: Sequence[Person], directory: Directory
) -> list[Sender]:
    lines = {person.member.row.line for person in owners if person.member}
    people = [p for p in before if p.sender and p.sender.student == sender.student]
    people += [p for p in before if p.member and p.member.row.line in lines]
    same = list(dict.fromkeys(person.sender for person in people if person.sender))
    if same or lines or sender.number or owners[0].doubt:
        return same
    # Neither the roster nor a number tells who this is, but the folder's name may.
    fitting = {person.sender for person in directory.fitting(sender.name)}
    only = fitting.pop() if len(fitting) == 1 else None
    return [only] if only else []


def _require_certain(own: Sequence[Arrival]) -> None:
    if len(own) > 1:
        message = msg(
            "These submissions fit the same learner: {names}. Keep one of them.",
            names=", ".join(arrival.name for arrival in own[:5]),
        )
        raise UsageError(message)
    if own[0].leaves_out:
        message = msg(
            "{name} shares the submission {team} with {others}. To replace it for them all, give "
            "the folder that name. To mark one learner, use corrections.csv.",
            name=own[0].name,
            team=own[0].earlier[0].student,
            others=", ".join(own[0].leaves_out[:5]),
        )
        raise UsageError(message)
