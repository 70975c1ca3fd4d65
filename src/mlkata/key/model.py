"""A key as checks see it: named groups of cases, and the results of known mistakes."""

import json
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from mlkata.errors import UngradableError
from mlkata.judge.values import Parts, canonical, split
from mlkata.messages import msg
from mlkata.plain import unpack

FORMAT = 1
RELATIVE_TOLERANCE = 1e-9


class StoredCase:
    """One call. `expected` is only one of many right results unless `compare` is set."""

    def __init__(self, index: int, stored: dict[str, Any], part_names: list[str]) -> None:
        self.index, self._stored, self.part_names = index, stored, part_names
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
        exact = split(self.expected, self.part_names, mark_exact=True)
        return {
            name: (floors[name] + RELATIVE_TOLERANCE * np.abs(want)) * (1 - exact[name])
            for name, want in self.parts.items()
        }


class KnownMistake(NamedTuple):
    """`outcomes` has what a worker would send for each case, or None where the mistake is right."""

    id: str
    message: str
    advice: str | None
    read: str | None
    outcomes: list[dict[str, Any] | None]


class Key:
    """`key["group"]` is that group's cases. Cases are stored, and run, smallest first."""

    def __init__(self, stored: dict[str, Any]) -> None:
        if stored.get("format") != FORMAT:
            raise UngradableError(msg("This kata's key is from another version of mlkata."))
        self._stored = stored
        self.seed: int = stored["seed"]
        self.redraws: int = stored["redraws"]
        self.cases = [StoredCase(i, c, stored["parts"]) for i, c in enumerate(stored["cases"])]
        self.calls: dict[str, str] = stored["calls"]
        self.situations: dict[str, dict[str, Any]] = stored["situations"]
        self.mistakes = [KnownMistake(*mistake) for mistake in stored["mistakes"]]
        self.twins = [(self.cases[a], self.cases[b]) for a, b in stored["twins"]]
        self.repeats = [(self.cases[a], self.cases[b]) for a, b in stored["repeats"]]

    def __getitem__(self, group: str) -> list[StoredCase]:
        if found := [case for case in self.cases if case.group == group]:
            return found
        raise KeyError(f"cases.py has no group named {group}")

    def encode(self) -> bytes:
        return json.dumps(self._stored, separators=(",", ":")).encode()

    @classmethod
    def decode(cls, data: bytes) -> "Key":
        return cls(json.loads(data))
