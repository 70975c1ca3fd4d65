"""Has a worker run edited copies of an answer, and reads what each gave."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event
from typing import NamedTuple

from mlkata.grading.judge.results import Results
from mlkata.grading.key.contents import Key, StoredCase
from mlkata.grading.run import Batch, Run
from mlkata.model.errors import CancelledError
from mlkata.support.parallel import in_parallel
from mlkata.worker.patches import Copies
from mlkata.worker.protocol import Job, Reply, Transport

# A step is a line or a call, and takes a microsecond or two.
STEPS_PER_SEARCH = 1_000_000
_LEAST_STEPS_PER_COPY = 60
_BYTES_PER_STEP = 20
_END_OF_COPY = re.compile(rb'^\["tried", ', re.MULTILINE)


class Trial(NamedTuple):
    """One copy's events and steps. Only a copy with no patches tells its `lines` and `sorts`."""

    events: bytes
    steps: int
    lines: set[int]
    sorts: dict[str, str]

    @property
    def has_ended(self) -> bool:
        """Whether it got through every case without a crash."""
        return b'\n["end", ' in self.events

    def results(self, key: Key, cases: Sequence[StoredCase]) -> Results:
        return Results.read(Run(key, (Batch(tuple(cases), Reply(self.events)),)))


@dataclass
class Trials:
    """The jobs of one search. They share a budget of steps, so every machine tries the same."""

    transport: Transport
    cancel: Event | None
    steps_left: int = STEPS_PER_SEARCH

    def run(
        self,
        job: Job,
        lanes: Sequence[Sequence[Copies]],
        cases: Sequence[StoredCase],
        steps_per_copy: int,
        steps_in_all: int,
    ) -> list[list[Trial]]:
        """Returns the trials of each lane's first copies, as many as `steps_in_all` allows.

        Each lane has a worker and an equal share of the steps, however many cores there are.
        """
        if self.cancel and self.cancel.is_set():
            raise CancelledError
        if steps_in_all <= 0:
            return [[] for _ in lanes]
        job = job._replace(
            purpose="try_edits",
            cases=[case.request for case in cases],
            steps_per_copy=steps_per_copy,
            steps_in_all=steps_in_all // len(lanes),
        )

        def reply_to(copies: Sequence[Copies]) -> Reply:
            return self.transport.run(job._replace(copies=copies), self.cancel)

        return [self._paid_for(reply) for reply in in_parallel(reply_to, lanes)]

    def _paid_for(self, reply: Reply) -> list[Trial]:
        trials = _read(reply.events)
        self.steps_left -= sum(max(trial.steps, _LEAST_STEPS_PER_COPY) for trial in trials)
        self.steps_left -= len(reply.events) // _BYTES_PER_STEP
        if reply.stopped_for or reply.exit_code or not trials:  # a copy hung in one call, or worse
            self.steps_left = -STEPS_PER_SEARCH
        return trials


def _read(events: bytes) -> list[Trial]:
    """Returns the trials in a reply, up to where it is cut short or garbled."""
    own_events, *pieces = _END_OF_COPY.split(events)
    trials = []
    for piece in pieces:
        ending, _, next_events = piece.partition(b"\n")
        try:
            steps, lines, sorts = json.loads(b"[" + ending)
            named = {str(name): str(sort) for name, sort in sorts.items()}
            trials.append(Trial(own_events, int(steps), set(lines), named))
        except (ValueError, TypeError, AttributeError, ArithmeticError, RecursionError):
            break
        own_events = next_events
    return trials
