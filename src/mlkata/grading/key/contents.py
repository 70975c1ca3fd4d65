"""A key as checks see it: named groups of cases, and the results of known mistakes."""

import json
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from mlkata.grading.values import Parts, canonical, close, has_tolerance, split
from mlkata.messages import msg
from mlkata.model.errors import UngradableError
from mlkata.worker.plain import unpack

FORMAT = 2
RELATIVE_TOLERANCE = 1e-9


class StoredCase:
    """One call to make, and what it should give.

    `expected` is only one of many right results unless `compare` is set. A `fixed` case is alike on
    every seed, and `via` names the driver's function that makes the call.
    """

    def __init__(self, index: int, stored: dict[str, Any], part_names: list[str]) -> None:
        self.index = index
        self.part_names = part_names
        self._stored = stored
        self.group: str = stored["group"]
        self.via: str | None = stored["via"]
        self.compare: bool = stored["compare"]
        self.fixed: bool = stored["fixed"]
        self.situations: list[str] = stored["situations"]

    @property
    def request(self) -> list[Any]:
        """All that a worker is told."""
        return [self.via, self._stored["args"]]

    @cached_property
    def args(self) -> dict[str, Any]:
        return dict(unpack(self._stored["args"]))

    @cached_property
    def facts(self) -> dict[str, Any]:
        return dict(unpack(self._stored["facts"]))

    @cached_property
    def expected(self) -> Any:
        return canonical(unpack(self._stored["expected"]))

    @cached_property
    def parts(self) -> Parts:
        return split(self.expected, self.part_names)

    @cached_property
    def slack(self) -> Parts:
        """How far each number may be from the expected one. Whole numbers must be exact."""
        floors = unpack(self._stored["floor"])
        tolerated = has_tolerance(self.expected, self.part_names)
        slack = {}
        for name, want in self.parts.items():
            slack[name] = (floors[name] + RELATIVE_TOLERANCE * np.abs(want)) * tolerated[name]
        return slack

    def wrong_parts(self, parts: Parts) -> list[str]:
        """Returns the names of those of a result's parts that are not the expected ones."""
        wrong = []
        for name, got in parts.items():
            if not close(got, self.parts[name], self.slack[name]).all():
                wrong.append(name)
        return wrong


class KnownMistake(NamedTuple):
    """A wrong answer's sentences, and what a worker would send for each case where it is wrong."""

    id: str
    message: str
    advice: str | None
    read: str | None
    outcomes: list[dict[str, Any] | None]


class Key:
    """A kata's cases on one seed, smallest first. `key["group"]` gives one group of them.

    `twins` are pairs of cases with equal shapes and different results, and `repeats` are pairs that
    are the same case. `calls` say how each function of the driver uses the answer.
    """

    def __init__(self, stored: dict[str, Any]) -> None:
        if stored.get("format") == 1:
            stored = _from_format_1(stored)
        if stored.get("format") != FORMAT:
            raise UngradableError(msg("This kata's key is from another version of mlkata."))
        self._stored = stored
        self.seed: int = stored["seed"]
        self.redraws: int = stored["redraws"]
        self.cases = [StoredCase(i, c, stored["parts"]) for i, c in enumerate(stored["cases"])]
        self.calls: dict[str, str] = stored["calls"]
        self.situations: dict[str, dict[str, Any]] = stored["situations"]
        self.mistakes = [KnownMistake(**mistake) for mistake in stored["mistakes"]]
        self.twins = [(self.cases[a], self.cases[b]) for a, b in stored["twins"]]
        self.repeats = [(self.cases[a], self.cases[b]) for a, b in stored["repeats"]]

    def __getitem__(self, group: str) -> list[StoredCase]:
        cases = [case for case in self.cases if case.group == group]
        if not cases:
            raise KeyError(f"cases.py has no group named {group}")
        return cases

    def encode(self) -> bytes:
        return json.dumps(self._stored, separators=(",", ":")).encode()

    @classmethod
    def decode(cls, data: bytes) -> "Key":
        return cls(json.loads(data))


def _from_format_1(stored: dict[str, Any]) -> dict[str, Any]:
    """Names the fields of the known mistakes, which format 1 stored by position."""
    mistakes = [KnownMistake(*fields)._asdict() for fields in stored["mistakes"]]
    return stored | {"format": 2, "mistakes": mistakes}
