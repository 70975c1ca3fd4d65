"""Reads a run's replies, which may be cut short or be anything at all."""

import json
from typing import NamedTuple

from mlkata.grading.key.contents import Key, StoredCase
from mlkata.grading.key.result import Crash, Result
from mlkata.grading.run import Batch, Run
from mlkata.worker.protocol import MAX_RESULT_BYTES, Reply, Stop

_MOST_PRINTED = 2000
_ERRORS_OF_FORGED_EVENTS = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    ArithmeticError,
    RecursionError,
)


class Timing(NamedTuple):
    """How long a run had taken, and the seconds and the calls of each imported kata's module."""

    elapsed: float
    seconds: dict[str, float]
    calls: dict[str, int]


class Results:
    """What an answer did on each case. A check gets this as its parameter `answer`.

    `stop` is whatever ended the run early, and `results` then lacks the remaining cases.
    """

    def __init__(self, key: Key) -> None:
        self.key = key
        self.results: list[Result] = []
        self.overwritten: list[Result] = []
        self.stop: Crash | None = None
        self.loaded = False
        self.printed_last = ""
        self.timing: Timing | None = None
        self._flooded = False

    @classmethod
    def read(cls, run: Run) -> "Results":
        results = cls(run.key)
        for batch in run.batches:
            if results.stop is None:
                results._read_batch(batch)
        return results

    def __getitem__(self, case: StoredCase) -> Result:
        return self.results[case.index]

    @property
    def compared(self) -> list[Result]:
        """The results of the cases that have one right value."""
        return [result for result in self.results if result.case.compare]

    @property
    def wrong(self) -> list[Result]:
        """The compared results that are not right, the smallest case first."""
        return [result for result in self.compared if not result.is_right]

    @property
    def crashes(self) -> list[Crash]:
        """Every call's crash, and then what stopped the run."""
        found = [result.crash for result in self.results if result.crash]
        return [*found, self.stop] if self.stop else found

    @property
    def not_implemented(self) -> Crash | None:
        """The first NotImplementedError, if the answer raises nothing else and returns nothing."""
        ends = [self.stop] if self.stop else [result.crash for result in self.results]
        if ends and all(crash and crash.kind == "NotImplementedError" for crash in ends):
            return ends[0]
        return None

    def _read_batch(self, batch: Batch) -> None:
        self.loaded = False
        self._flooded = False
        count_before = len(self.results)
        try:
            has_ended = self._read_events(batch)
        except _ERRORS_OF_FORGED_EVENTS:
            self.stop = Crash((batch.reply.stopped_for or Stop.GARBLED).kind)
            return
        has_every_case = len(self.results) - count_before == len(batch.cases)
        if self.stop is None and not (has_ended and has_every_case):
            self.stop = Crash(self._why_unfinished(batch.reply, has_ended).kind)

    def _read_events(self, batch: Batch) -> bool:
        """Takes in one worker's events, and returns whether the last was `end`."""
        first = len(self.results)
        whole_lines = batch.reply.events.split(b"\n")[:-1]
        for line in whole_lines:
            match json.loads(line):
                case ["ready"]:
                    pass
                case ["loaded"]:
                    self.loaded = True
                    self._forget_prints()
                case ["print", str(text)]:
                    self.printed_last = (self.printed_last + text)[:_MOST_PRINTED]
                case ["flood"]:
                    self._flooded = True
                case ["time", float(elapsed), dict(seconds), dict(calls)]:
                    self.timing = Timing(
                        elapsed,
                        {module: float(seconds[module]) for module in seconds},
                        {module: int(calls[module]) for module in seconds},
                    )
                case ["case", dict(sent)]:
                    case = batch.cases[len(self.results) - first]
                    self.results.append(Result(case, sent, self.printed_last))
                    self._forget_prints()
                case ["fault", dict(sent)]:
                    self.stop = Crash.read(sent)
                    return False
                case ["end", list(overwritten)]:
                    self.overwritten += [self.results[first + place] for place in overwritten]
                    return True
                case _:
                    raise ValueError("unknown event")
        return False

    def _forget_prints(self) -> None:
        self.printed_last = ""
        self._flooded = False

    def _why_unfinished(self, reply: Reply, has_ended: bool) -> Stop:
        if reply.stopped_for == Stop.TIME and self._flooded:
            return Stop.FLOOD
        if reply.stopped_for:
            return reply.stopped_for
        if len(reply.events) >= MAX_RESULT_BYTES:
            return Stop.TOO_LARGE
        if has_ended:
            return Stop.GARBLED
        # A fatal signal gives a negative code, and a crash on Windows a large one.
        return Stop.HARD_EXIT if 0 <= reply.exit_code < 256 else Stop.HARD_CRASH
