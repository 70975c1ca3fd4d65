"""Follows learners from one run to the next.

A row is named after its submission or, while there is none, after the roster. So one learner's name
can change between runs, and their corrections and earlier marks must follow.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from mlkata.teacher.regrade.people.owners import Person, enrol
from mlkata.teacher.regrade.people.roster import Roster
from mlkata.teacher.regrade.record import Record

Kept = TypeVar("Kept")


def under_present_names(earlier: Record, people: Sequence[Person], roster: Roster | None) -> Record:
    """Returns the earlier record, with each learner's marks under the name that they have now."""
    present = {person.member.row.line: person.student for person in people if person.member}
    senders = [graded.sender for graded in earlier.graded.values()]
    new_names = {}
    for person in enrol(senders, roster):
        if person.member and present[person.member.row.line] not in earlier.marks:
            new_names[person.student] = present[person.member.row.line]

    def renamed(by_student: dict[str, Kept]) -> dict[str, Kept]:
        return {new_names.get(student, student): kept for student, kept in by_student.items()}

    corrected = [
        old._replace(student=new_names.get(old.student, old.student)) for old in earlier.corrected
    ]
    return replace(
        earlier,
        marks=renamed(earlier.marks),
        answers=renamed(earlier.answers),
        exported=renamed(earlier.exported),
        corrected=corrected,
    )
