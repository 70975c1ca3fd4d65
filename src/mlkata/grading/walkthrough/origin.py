"""Follows the numbers of a wrong result back to the step in which such numbers first came up.

A number is strange if no known right answer computes it. That alone does not make it wrong: the
learner may take a way of their own. So each rule here is a reason to mark nothing.
"""

from mlkata.grading.walkthrough.pools import NumberPool
from mlkata.grading.walkthrough.recording import Recording, Step
from mlkata.worker.inside import fingerprints

_ENOUGH_ANSWERS = 3


def first_wrong_step(recording: Recording, pool: NumberPool) -> Step | None:
    """Returns the step where the wrong result's numbers leave the pool, if the evidence is good."""
    result = recording.result
    if result is None or not result.case.compare or result.has_right_values:
        return None
    if recording.is_blind or not pool.answers:
        return None
    try:
        returned = fingerprints.telling_fingerprints(fingerprints.numbers_in(result.raw))
    except fingerprints.TooManyNumbersError:
        return None

    lineage = _Lineage(recording.steps, pool)
    sources = lineage.strange_sources(set(returned))
    if not sources:
        return None
    step = lineage.births[min(sources, key=lineage.age)]

    # A line that is fed by no number known to be right may only be passing on a setting.
    if not any(number in pool.fingerprints for number in step.used):
        return None
    # Few right answers show few of the right ways, so only the result's own numbers are sure.
    if pool.answers < _ENOUGH_ANSWERS and step.new.keys().isdisjoint(returned):
        return None
    if step.line in lineage.lines_of_another_way():
        return None
    return step


class _Lineage:
    """The step in which each number first came up, and so the numbers that it may come from."""

    def __init__(self, steps: list[Step], pool: NumberPool) -> None:
        self._steps = steps
        self.births = {number: step for step in steps for number in step.new}
        self._strange = self.births.keys() - pool.fingerprints

    def age(self, number: int) -> int:
        """Returns how many numbers had come up before this one."""
        return self.births[number].new[number]

    def strange_sources(self, numbers: set[int]) -> set[int]:
        """Returns the strange ones of these numbers, and the strange ones that they come from."""
        found = numbers & self._strange
        followed = set()
        # The youngest of a step's numbers has all the inputs that the others have.
        waiting = sorted(found, key=self.age)
        while waiting:
            number = waiting.pop()
            step = self.births[number]
            if id(step) not in followed:
                followed.add(id(step))
                inputs = self._strange_inputs(number) - found
                found |= inputs
                waiting += sorted(inputs, key=self.age)
        return found

    def lines_of_another_way(self) -> set[int]:
        """Returns the lines whose strange numbers lead on to right ones, as a partial sum does."""
        harmless: set[int] = set()
        for step in self._steps:
            if step.new and self._strange.isdisjoint(step.new):
                harmless |= self._strange_inputs(max(step.new, key=self.age))
        return {self.births[number].line for number in self.strange_sources(harmless)}

    def _strange_inputs(self, number: int) -> set[int]:
        # A step that calls a function also uses its result, which is younger than the arguments.
        used = self._strange.intersection(self.births[number].used)
        return {other for other in used if self.age(other) < self.age(number)}
