"""The fingerprints of what right answers compute on a case. They hold nothing of the code.

A pool is made when it is needed if the course has solutions, and else read from beside the key.
"""

import json
import struct
import warnings
from base64 import b64decode, b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import cached_property
from importlib import import_module
from io import StringIO
from typing import Any, NamedTuple

import numpy as np

from mlkata.grading.key import course_code
from mlkata.grading.key.contents import Key, StoredCase
from mlkata.grading.values import count_numbers
from mlkata.grading.walkthrough.probes import with_probes
from mlkata.model.course import Course, Kata
from mlkata.worker.inside import fingerprints, loader
from mlkata.worker.inside.tracing import Enough, listening

FILE = "pools.json"
_FORMAT = 1
_LARGEST_CASE = 400  # in numbers
_MOST_WORK = 30_000  # numbers looked at, for one answer on one case
_MOST_STORED = 6000  # fingerprints, for one kata
_STORED_CASES = 6


class NumberPool(NamedTuple):
    """The fingerprints of single numbers and of whole values.

    `answers` counts the right answers that were followed to their end.
    """

    fingerprints: frozenset[int] = frozenset()
    answers: int = 0


def small_cases(key: Key) -> list[StoredCase]:
    """Returns the cases that are small enough to walk through, those with telling results first."""
    small = [case for case in key.cases if case.compare and _is_small(case)]
    return sorted(small, key=lambda case: not _has_telling_result(case))


def _cases_to_store(key: Key) -> list[StoredCase]:
    """Returns the best two small cases, then the best of each other group, then the next best."""
    small = small_cases(key)
    by_group: dict[str, StoredCase] = {}
    for case in small:
        by_group.setdefault(case.group, case)
    return list(dict.fromkeys([*small[:2], *by_group.values(), *small]))[:_STORED_CASES]


def _is_small(case: StoredCase) -> bool:
    return count_numbers([case.args, case.expected]) <= _LARGEST_CASE


def _has_telling_result(case: StoredCase) -> bool:
    numbers = [number for part in case.parts.values() for number in part.tolist()]
    readable = [number for number in numbers if 1e-3 < abs(number) < 1e5]
    return any(fingerprints.is_telling(number) for number in readable)


class Pools:
    """The pools of one kata. A case that has none gets an empty one."""

    def __init__(self, course: Course, kata: Kata, key: Key) -> None:
        self._course = course
        self._kata = kata
        self._key = key
        self._can_make = kata.solution.exists()

    def cases(self) -> list[StoredCase]:
        """Returns the cases that may have a pool, the best first."""
        small = small_cases(self._key)
        if self._can_make:
            return small
        return [case for case in small if case.index in self._stored]

    def get(self, case: StoredCase) -> NumberPool:
        if not self._can_make:
            return self._stored.get(case.index, NumberPool())
        return self._made(case) if _is_small(case) else NumberPool()

    def encode(self) -> bytes:
        """Returns the content of the file that goes beside the key."""
        cases = {}
        room = _MOST_STORED
        for case in _cases_to_store(self._key):
            pool = self.get(case)
            count = len(pool.fingerprints)
            if 0 < count <= room:
                room -= count
                packed = struct.pack(f"<{count}I", *sorted(pool.fingerprints))
                cases[case.index] = [pool.answers, b64encode(packed).decode()]
        return json.dumps({"format": _FORMAT, "seed": self._key.seed, "cases": cases}).encode()

    @cached_property
    def _stored(self) -> dict[int, NumberPool]:
        try:
            stored = json.loads((self._kata.folder / FILE).read_bytes())
            if stored["format"] != _FORMAT or stored["seed"] != self._key.seed:
                return {}
            pools = {}
            for index, (answers, text) in stored["cases"].items():
                numbers = [number for (number,) in struct.iter_unpack("<I", b64decode(text))]
                pools[int(index)] = NumberPool(frozenset(numbers), int(answers))
        except (OSError, ValueError, LookupError, TypeError, AttributeError, struct.error):
            return {}  # the ticks are an extra
        return pools

    @cached_property
    def _right_answers(self) -> list[dict[str, tuple[str, str]]]:
        """The solution and each other right answer, with probes, and with the katas they use."""
        from mlkata.grading.key.variants import right_answers

        solutions = {}
        for kata in self._course.with_earlier([self._kata]):
            text = kata.solution.read_text(encoding="utf-8-sig")
            solutions[kata.module] = (str(kata.solution), with_probes(text).text)
        answers = [solutions]
        with _quiet(), suppress(Exception):  # `kata verify` reports a file that is broken
            for variant in right_answers(self._course, self._kata):
                source = (f"<{variant.name}>", with_probes(variant.text).text)
                answers.append(solutions | {self._kata.module: source})
        return answers

    def _made(self, case: StoredCase) -> NumberPool:
        """Runs the right answers in this process, as the building of a key does."""
        from mlkata.grading.key.result import Result
        from mlkata.grading.key.variants import solutions_bound
        from mlkata.worker.inside.chance import fixed_chance

        kata = self._kata
        answers = self._right_answers
        caller = course_code.caller_for(self._course, kata)
        found: set[int] = set()
        finished = 0
        with solutions_bound(self._course, kata), _quiet():
            for sources in answers:
                collector = _Collector()
                try:
                    with fixed_chance(0), loader.bound(sources), listening(collector):
                        module = import_module(kata.module)
                        sent = caller.observe(module, kata.defines[0], case.request)
                    if case.compare and not Result(case, sent).is_right:
                        continue
                    finished += 1
                except Enough:
                    pass
                except Exception:
                    continue
                found |= collector.fingerprints()
        return NumberPool(frozenset(found), finished)


@contextmanager
def _quiet() -> Iterator[None]:
    """Inside a `with` block, drops all that is printed: a warning would quote a solution's line."""
    ignoring = warnings.catch_warnings(action="ignore")
    with ignoring, redirect_stdout(StringIO()), redirect_stderr(StringIO()):
        yield


class _Collector:
    """Takes the place of a `Recorder`, and keeps only the numbers."""

    def __init__(self) -> None:
        self._work = 0
        self._values: set[tuple[float, ...]] = set()

    def saw(self, line: int, value: Any) -> Any:
        try:
            numbers = fingerprints.numbers_in(value)
        except fingerprints.TooManyNumbersError:
            raise Enough from None
        self._work += 3 + len(numbers)
        if self._work > _MOST_WORK:
            raise Enough
        self._values.add(tuple(numbers))
        if isinstance(value, np.ndarray) and value.ndim == 2 and numbers:
            self._add_rows_and_columns(numbers, value.shape[1])
        return value

    def gave(self, line: int, label: str, value: Any) -> Any:
        return self.saw(line, value)

    def set(self, line: int, values: dict[str, Any]) -> None:
        for value in values.values():
            self.saw(line, value)

    may_have_changed = set

    def may_change(self, line: int, values: dict[str, Any]) -> None:
        pass

    def fingerprints(self) -> frozenset[int]:
        singles = {number for numbers in self._values for number in numbers}
        found = fingerprints.telling_fingerprints(list(singles))
        for numbers in self._values:
            if len(numbers) > 1 and fingerprints.is_distinctive(list(numbers)):
                found.append(fingerprints.fingerprint(list(numbers)))
        return frozenset(found)

    def _add_rows_and_columns(self, numbers: Sequence[float], width: int) -> None:
        """Adds what a loop would compute one turn at a time."""
        for start in range(0, len(numbers), width):
            self._values.add(tuple(numbers[start : start + width]))
        for column in range(width):
            self._values.add(tuple(numbers[column::width]))
