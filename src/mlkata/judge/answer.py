"""What an answer did on every case of a key. Checks receive it as `answer`."""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from mlkata.judge.values import MismatchError, Parts, close, conform, split
from mlkata.plain import unpack
from mlkata.worker.job import MAX_RESULT_BYTES, Reply

if TYPE_CHECKING:
    from mlkata.key.model import Key, StoredCase


class Crash(NamedTuple):
    """An exception's name or a `rule:`, with the answer's frames as (module, line) pairs."""

    kind: str
    text: str = ""
    places: Sequence[tuple[str, int]] = ()

    @classmethod
    def read(cls, sent: dict[str, Any]) -> "Crash":
        places = [(str(module), int(line)) for module, line in sent["places"]]
        return cls(str(sent["kind"])[:60], str(sent["text"])[:300], places)


class Timing(NamedTuple):
    """How long a run had taken, and the seconds and the calls of each imported kata's module."""

    elapsed: float
    seconds: dict[str, float]
    calls: dict[str, int]


class Result:
    """One call: it crashed, or its value has the wrong form, or it has `parts` to compare."""

    def __init__(self, case: "StoredCase", sent: dict[str, Any], printed: str = "") -> None:
        self.case, self.printed = case, printed
        self.packed = sent.get("value")
        self.crash = Crash.read(sent["error"]) if "error" in sent else None
        self.changed = [name for name in sent.get("changed", ()) if name in case.args]
        self.notes = dict(sent.get("notes", {}))
        self.raw = self.value = unpack(self.packed)
        self.mismatch: MismatchError | None = None
        if not self.crash:
            try:
                self.value = conform(self.raw, case.expected, any_length=not case.compare)
            except MismatchError as mismatch:
                self.mismatch = mismatch

    @cached_property
    def parts(self) -> Parts | None:
        return None if self.crash or self.mismatch else split(self.value, self.case.part_names)

    @cached_property
    def wrong_parts(self) -> list[str]:
        return wrong_parts(self.parts or {}, self.case)

    @cached_property
    def is_right(self) -> bool:
        return self.parts is not None and not self.wrong_parts

    @cached_property
    def not_finite(self) -> bool:
        """Whether it has NaN or infinity where a number is expected."""
        for name, got in (self.parts or {}).items():
            expected = np.isfinite(self.case.parts[name])
            if (~np.isfinite(got) & (expected if self.case.compare else expected.all())).any():
                return True
        return False


def wrong_parts(parts: Parts, case: "StoredCase") -> list[str]:
    return [n for n, got in parts.items() if not close(got, case.parts[n], case.slack[n]).all()]


class Answer:
    """The results on a key's cases, or on a run of them.

    `stop` is whatever ended the run early, and `results` then lacks the remaining cases.
    """

    def __init__(self, key: "Key", cases: "Sequence[StoredCase] | None" = None) -> None:
        self.key = key
        self._cases = key.cases if cases is None else cases
        self.results: list[Result] = []
        self.overwritten: list[Result] = []
        self.stop: Crash | None = None
        self.started = self.loaded = False
        self.printed_last = ""
        self.timing: Timing | None = None

    def __getitem__(self, case: "StoredCase") -> Result:
        return self.results[case.index - self._cases[0].index]

    @property
    def compared(self) -> list[Result]:
        return [result for result in self.results if result.case.compare]

    @property
    def not_implemented(self) -> Crash | None:
        """The first NotImplementedError, if the answer raises nothing else and returns nothing."""
        crashes = [self.stop] if self.stop else [result.crash for result in self.results]
        if crashes and all(crash and crash.kind == "NotImplementedError" for crash in crashes):
            return crashes[0]
        return None

    def receive(self, reply: Reply, n_cases: int) -> None:
        """Reads one worker's events, which may be cut short or be anything at all."""
        first = len(self.results)
        self.started = self.loaded = False
        try:
            ended, flooded = self._read_events(reply.events, first)
        except (
            ValueError,
            TypeError,
            LookupError,
            AttributeError,
            ArithmeticError,
            RecursionError,
        ):
            self.stop = Crash(f"rule:{reply.stopped_for or 'garbled'}")
            return
        if self.stop or (ended and len(self.results) == first + n_cases):
            return
        reason: str
        if reply.stopped_for:
            reason = "flood" if flooded and reply.stopped_for == "time" else reply.stopped_for
        elif len(reply.events) >= MAX_RESULT_BYTES:
            reason = "too_large"
        elif ended:
            reason = "garbled"
        else:
            reason = "hard_exit" if 0 <= reply.exit_code < 256 else "hard_crash"
        self.stop = Crash(f"rule:{reason}")

    def _read_events(self, events: bytes, first: int) -> tuple[bool, bool]:
        flooded = False
        for line in events.split(b"\n")[:-1]:
            match json.loads(line):
                case ["ready"]:
                    self.started = True
                case ["loaded"]:
                    self.loaded, self.printed_last, flooded = True, "", False
                case ["print", str(text)]:
                    self.printed_last = (self.printed_last + text)[:2000]
                case ["time", float(elapsed), dict(seconds), dict(calls)]:
                    self.timing = Timing(
                        elapsed,
                        {module: float(seconds[module]) for module in seconds},
                        {module: int(calls[module]) for module in seconds},
                    )
                case ["flood"]:
                    flooded = True
                case ["case", dict(sent)]:
                    case = self._cases[len(self.results)]
                    self.results.append(Result(case, sent, self.printed_last))
                    self.printed_last, flooded = "", False
                case ["fault", dict(sent)]:
                    self.stop = Crash.read(sent)
                    break
                case ["end", list(overwritten)]:
                    self.overwritten += [self.results[first + i] for i in overwritten]
                    return True, flooded
                case _:
                    raise ValueError("unknown event")
        return False, flooded
