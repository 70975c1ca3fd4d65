"""Runs an answer on one case, and tells the values of each of its lines.

The answer comes with calls of a `Recorder` already in it: see `grading/walkthrough/probes.py`.
It adds these events to those of `protocol`:

    ["step", LINE, VALUES, NEW, USED]   a line has run once
    ["blind"]                           a value was too large, so NEW and USED are not whole
    ["enough"]                          the answer was stopped, as no more would be shown

Each of VALUES is [LABEL, TEXT, SHAPE, FINGERPRINT or null]. NEW has a [FINGERPRINT, AGE] for each
telling number that first came up in this step, and USED has those that had come up before.
"""

import builtins
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from mlkata.worker.inside import fingerprints, loader
from mlkata.worker.inside.calls import Caller
from mlkata.worker.inside.chance import fixed_chance
from mlkata.worker.inside.guards import Guards
from mlkata.worker.inside.running import run_cases
from mlkata.worker.inside.value_texts import shape_of, text_of
from mlkata.worker.protocol import Job

NAME = "__trace__"
MOST_STEPS = 3000
# Recording is slow, and must not use up the answer's time.
_MOST_WORK = 150_000


class Enough(BaseException):
    """Ends a run that has been watched for long enough. An `except Exception` lets it pass."""


def trace(job: Job, caller: Caller, guards: Guards, emit: Callable[..., None]) -> None:
    """Does a job whose purpose is to trace."""
    with fixed_chance(job.chance), loader.bound(job.sources), listening(Recorder(emit)):
        run_cases(job, caller, guards, emit)


@contextmanager
def listening(recorder: object) -> Iterator[None]:
    """Inside a `with` block, has the probes in every file call this recorder."""
    setattr(builtins, NAME, recorder)
    try:
        yield
    finally:
        delattr(builtins, NAME)


class Recorder:
    """What the probes call. Each method is given the line of the statement that is running."""

    def __init__(self, emit: Callable[..., None]) -> None:
        self._emit = emit
        self._steps = 0
        self._work = 0
        self._is_blind = False
        self._known: set[int] = set()
        self._new: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self._used: dict[int, set[int]] = defaultdict(set)
        self._before: dict[int, dict[str, list[Any]]] = {}

    def saw(self, line: int, value: Any) -> Any:
        """Notes the numbers of one expression, and gives its value back."""
        if self._work > _MOST_WORK:
            self._go_blind()
            return value
        for number in fingerprints.telling_fingerprints(self._numbers(value)):
            if number in self._known:
                self._used[line].add(number)
            else:
                self._new[line].append((number, len(self._known)))
                self._known.add(number)
        return value

    def gave(self, line: int, label: str, value: Any) -> Any:
        """Ends a step that tests or returns a value, and gives the value back."""
        if type(value) is tuple and 1 < len(value) <= 4:
            self.set(line, {f"{label}[{place}]": part for place, part in enumerate(value)})
        else:
            self.set(line, {label: value})
        return value

    def set(self, line: int, values: dict[str, Any]) -> None:
        """Ends a step that has given these names their values."""
        self._steps += 1
        if self._steps > MOST_STEPS:
            if self._steps == MOST_STEPS + 1:
                self._emit("enough")
            raise Enough
        shown = []
        for label, value in values.items():
            self.saw(line, value)
            shown.append(self._described(label, value))
        self._emit("step", line, shown, self._new.pop(line, []), sorted(self._used.pop(line, ())))

    def may_change(self, line: int, values: dict[str, Any]) -> None:
        """Notes the values that a call such as `rows.append(row)` is about to be given."""
        self._before[line] = {name: self._described(name, values[name]) for name in values}

    def may_have_changed(self, line: int, values: dict[str, Any]) -> None:
        """Ends the step of such a call, with those of the values that it changed."""
        changed = {}
        for name, value in values.items():
            if self._described(name, value) != self._before[line][name]:
                changed[name] = value
        self.set(line, changed)

    def _described(self, label: str, value: Any) -> list[Any]:
        numbers = self._numbers(value) if self._work <= _MOST_WORK else []
        whole = fingerprints.fingerprint(numbers) if fingerprints.is_distinctive(numbers) else None
        try:
            return [label, text_of(value), shape_of(value), whole]
        except Exception:  # a learner's subclass may do anything
            return [label, f"<{type(value).__name__}>", "", None]

    def _numbers(self, value: Any) -> list[float]:
        try:
            numbers = fingerprints.numbers_in(value)
        except Exception:
            self._work += fingerprints.MOST_NUMBERS
            self._go_blind()
            return []
        self._work += 1 + len(numbers)
        return numbers

    def _go_blind(self) -> None:
        if not self._is_blind:
            self._emit("blind")
            self._is_blind = True
