"""With `--only`: finds the named learners' new work, and the earlier rows that it replaces."""

from collections.abc import Sequence

from mlkata.classroom.directory import Directory
from mlkata.classroom.downloads import Sender
from mlkata.classroom.owners import enrol
from mlkata.classroom.roster import Roster
from mlkata.errors import UsageError
from mlkata.messages import msg


def chosen_senders(
    wanted: Sequence[str],
    arrived: Sequence[Sender],
    earlier: Sequence[Sender],
    roster: Roster | None,
    source: str,
) -> dict[str, Sender]:
    """Returns each wanted submission's `student` name, and the sender to record it under.

    `source` is where the submissions that have `arrived` came from.
    """
    identities = _identities(arrived, earlier, roster)
    everyone = {sender.student: sender for sender in (*earlier, *identities.values())}
    directory = Directory(enrol(list(everyone.values()), roster))
    chosen: dict[str, Sender] = {}
    for name in wanted:
        if name in identities:
            identity: Sender | None = identities[name]
        else:
            identity = directory.find(name)[0].sender
        student = identity.student if identity else None
        own = [arrival for arrival, sender in identities.items() if sender.student == student]
        if not own:
            raise UsageError(msg("{path} has nothing from {name}.", path=source, name=name))
        if len(own) > 1:
            message = msg(
                "These submissions fit the same learner: {names}. Keep one of them.",
                names=", ".join(own[:5]),
            )
            raise UsageError(message)
        chosen[own[0]] = identities[own[0]]
    return chosen


def _identities(
    arrived: Sequence[Sender], earlier: Sequence[Sender], roster: Roster | None
) -> dict[str, Sender]:
    """Returns, for each arrival, the earlier sender who is the same person, or else itself."""
    before = enrol(earlier, roster)
    directory = Directory(before)
    by_student = {sender.student: sender for sender in earlier}
    by_line = {person.member.row.line: person.sender for person in before if person.member}
    identities = {}
    for person in enrol(arrived, roster):
        sender = person.sender
        if sender is None:
            continue
        same = by_student.get(sender.student)
        if same is None and person.member:
            same = by_line[person.member.row.line]
        elif same is None and not sender.number and not person.doubt:
            fits = {other.sender for other in directory.fitting(sender.name)}
            same = fits.pop() if len(fits) == 1 else None
        if same and sender.late is not None:
            same = same._replace(late=sender.late)
        identities[sender.student] = same or sender
    return identities
