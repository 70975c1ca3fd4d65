"""What one call gave, beside what its case expects."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from mlkata.grading.key.contents import StoredCase
from mlkata.grading.values import MismatchError, Parts, close, conform, split
from mlkata.worker.plain import unpack

# Looser than the checks, as two forms of one mistake may also round differently.
_SAME_RELATIVE = 1e-7
_SAME_OF_LARGEST = 1e-11


class Crash(NamedTuple):
    """An exception's name or a `Stop`'s kind, with the answer's frames as (module, line) pairs."""

    kind: str
    text: str = ""
    places: Sequence[tuple[str, int]] = ()

    @classmethod
    def read(cls, sent: dict[str, Any]) -> "Crash":
        """Returns the crash in a worker's event, whose fields may be of any type and size."""
        places = [(str(module), int(line)) for module, line in sent["places"]]
        return cls(str(sent["kind"])[:60], str(sent["text"])[:300], places)

    @property
    def as_text(self) -> str:
        return f"{self.kind}: {self.text}" if self.text else self.kind


class Result:
    """One call: it crashed, or its value has the wrong form, or it has `parts` to compare.

    The value comes as the worker sent it (`packed`), as the answer returned it (`raw`), and in the
    same containers as the expected one (`value`).
    """

    def __init__(self, case: StoredCase, sent: dict[str, Any], printed: str = "") -> None:
        self.case = case
        self.printed = printed
        self.crash = Crash.read(sent["error"]) if "error" in sent else None
        self.changed = [name for name in sent.get("changed", ()) if name in case.args]
        self.notes = dict(sent.get("notes", {}))
        self.packed = sent.get("value")
        self.raw = unpack(self.packed)
        self.value = self.raw
        self.mismatch: MismatchError | None = None
        if not self.crash:
            try:
                self.value = conform(self.raw, case.expected, any_length=not case.compare)
            except MismatchError as mismatch:
                self.mismatch = mismatch

    @cached_property
    def parts(self) -> Parts | None:
        if self.crash or self.mismatch:
            return None
        return split(self.value, self.case.part_names)

    @cached_property
    def wrong_parts(self) -> list[str]:
        return self.case.wrong_parts(self.parts or {})

    @cached_property
    def is_right(self) -> bool:
        return self.parts is not None and not self.wrong_parts

    @cached_property
    def not_finite(self) -> bool:
        """Whether it has NaN or infinity where a number is expected."""
        for name, got in (self.parts or {}).items():
            wants_number = np.isfinite(self.case.parts[name])
            if not self.case.compare:  # the lengths may differ, so the part counts as a whole
                wants_number = np.array(wants_number.all())
            if (~np.isfinite(got) & wants_number).any():
                return True
        return False

    @property
    def is_usable(self) -> bool:
        """Whether it has numbers to compare, right or wrong."""
        return self.parts is not None and not self.not_finite

    @property
    def has_right_values(self) -> bool:
        """Whether it is right, or would be if its labels were not floats."""
        if self.mismatch and self.mismatch.kind == "floats":
            return self.has_values_of(self.case.expected)
        return self.is_right

    def has_values_of(self, other: Any) -> bool:
        """Tells whether it holds the same numbers as another value, in whatever dtype."""
        names = self.case.part_names
        try:
            own_parts = split(conform(self.raw, other, any_dtype=True), names)
        except MismatchError:
            return False
        for name, want in split(other, names).items():
            got = own_parts[name]
            is_finite = np.isfinite(want)
            floor = np.nanmax(self.case.slack.get(name, np.zeros(0)), initial=0)
            largest = np.abs(want[is_finite]).max(initial=0)
            slack = floor + _SAME_RELATIVE * np.abs(want) + _SAME_OF_LARGEST * largest
            if not np.where(is_finite, close(got, want, slack), ~np.isfinite(got)).all():
                return False
        return True
