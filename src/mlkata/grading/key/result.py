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


class Operand(NamedTuple):
    """One of the learner's expressions, and the `kind` of its value, which may be `unknown`.

    `shown` is a single value as text, or the name of an object's class. `holds` is a kind too.
    """

    code: str
    kind: str
    shape: tuple[int, ...] = ()
    holds: str = ""
    shown: str = ""

    @classmethod
    def read(cls, sent: dict[str, Any]) -> "Operand":
        shape = tuple(int(length) % 2**63 for length in sent.get("shape", ())[:8])
        holds = _short(sent, "holds")
        return cls(_short(sent, "code"), _short(sent, "kind"), shape, holds, _short(sent, "shown"))


class Step(NamedTuple):
    """The expression that raised an exception. Its `role` says what it was doing.

    | role | operands |
    | `operator`, `update` (as in +=) | the left and the right one |
    | `index`, `store` | the container, each index, and then what is stored |
    | `call` | a method's owner, and the arguments |
    | `callee`, `attribute`, `loop`, `unpack` | what is called, asked, looped over or unpacked |
    | `and`, `or`, `not`, `if`, `while`, `chain`, `assert` | what is tested |
    | `name`, `raise`, `other` | none |

    `name` is a variable or an attribute that was looked up, and `meant` is one that is like it.
    """

    role: str = ""
    code: str = ""
    operands: Sequence[Operand] = ()
    name: str = ""
    meant: str = ""
    is_set_elsewhere: bool = False

    @classmethod
    def read(cls, sent: dict[str, Any]) -> "Step":
        return cls(
            role=_short(sent, "role"),
            code=_short(sent, "code"),
            operands=[Operand.read(operand) for operand in sent["operands"][:8]],
            name=_short(sent, "name"),
            meant=_short(sent, "meant"),
            is_set_elsewhere=bool(sent.get("is_set_elsewhere")),
        )

    @property
    def subject(self) -> Operand:
        """The first operand."""
        return self.operands[0] if self.operands else Operand("", "unknown")


def _short(sent: dict[str, Any], field: str) -> str:
    return str(sent.get(field, ""))[:60]


class Crash(NamedTuple):
    """An exception's name or a `Stop`'s kind, with the answer's frames as (module, line) pairs.

    If the exception is a course's own, `public_kind` is the one of Python's that it is based on.
    """

    kind: str
    text: str = ""
    places: Sequence[tuple[str, int]] = ()
    step: Step = Step()
    public_kind: str = ""

    @classmethod
    def read(cls, sent: dict[str, Any]) -> "Crash":
        """Returns the crash in a worker's event, whose fields may be of any type and size."""
        places = [(str(module), int(line)) for module, line in sent["places"]]
        kind = str(sent["kind"])[:60]
        step = Step.read(sent["step"]) if sent.get("step") else Step()
        return cls(kind, str(sent["text"])[:300], places, step, _short(sent, "public_kind"))

    @property
    def as_text(self) -> str:
        kind = self.public_kind or self.kind
        return f"{kind}: {self.text}" if self.text else kind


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
