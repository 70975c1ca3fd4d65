"""Finds learners by whatever a teacher may call them."""

from collections.abc import Sequence

from mlkata.messages import msg
from mlkata.model.errors import UsageError
from mlkata.model.tables import folded
from mlkata.teacher.regrade.people import names
from mlkata.teacher.regrade.people.owners import Person


class Directory:
    def __init__(self, people: Sequence[Person]) -> None:
        self._people = people
        students = [[person.student] for person in people]
        all_names = [_names_of(person) for person in people]
        self._indexes = [
            (names.tidy, names.index(students, names.tidy)),
            (names.caseless, names.index(all_names, names.caseless)),
            (folded, names.index(all_names, folded)),
        ]

    def fitting(self, name: str) -> list[Person]:
        """Returns everyone who has this name, in the most exact form that anyone has it."""
        for form, places in self._indexes:
            if form(name) in places:
                return [self._people[place] for place in places[form(name)]]
        return []

    def find(self, name: str) -> list[Person]:
        """Returns the one learner who has this name, or the members of the team that has it."""
        people = self.fitting(name)
        if not people:
            raise UsageError(msg("There is no learner named {name}.", name=repr(name)))
        if len(people) > 1 and not _is_name_of_team(name, people):
            fits = ", ".join(person.student for person in people[:5])
            raise UsageError(msg("{name} could be any of these: {names}", name=name, names=fits))
        return people


def _is_name_of_team(name: str, people: Sequence[Person]) -> bool:
    if all(person.member and folded(person.member.group) == folded(name) for person in people):
        return True
    team = people[0].sender
    if team is None or any(person.sender != team for person in people):
        return False
    return folded(name) in (folded(team.student), folded(team.name))


def _names_of(person: Person) -> list[str]:
    found = [person.student]
    if sender := person.sender:
        found += [sender.student, sender.name]
        if sender.student == person.student:  # a team's number may be some participant's too
            found.append(sender.number)
    if member := person.member:
        found += [member.student, member.number, member.group, *member.logins, *member.spellings]
    return found
