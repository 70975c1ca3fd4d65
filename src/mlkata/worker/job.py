"""What the judge sends to a worker. Importing this does not load NumPy."""

import json
from collections.abc import Mapping, Sequence
from threading import Event
from typing import Any, Literal, NamedTuple, Protocol

SUPPORTED_NUMPY = ("2.4", "2.5", "2.6")  # as in pyproject.toml
MAX_RESULT_BYTES = 32 * 2**20
# A worker moves to this place in its request, and closes it, just before it loads the answer. The
# judge shares that position, and the answer cannot take it back to get time that is not counted.
READY_POSITION = 1
Limit = Literal["time", "memory", "disk", "threads", "busy"]


class Limits(NamedTuple):
    """`user` is a Unix user id to run the answer as, for a judge that runs as root."""

    memory_mb: int = 2048
    user: int | None = None


class Job(NamedTuple):
    """One answer and the cases to call it on. A job with no `module` only loads libraries.

    `sources` maps a module to its path and text, and `earlier` maps each imported kata's module to
    the names that it defines. `chance` seeds whatever the answer does at random.
    """

    module: str | None
    defines: Sequence[str]
    sources: Mapping[str, tuple[str, str]]
    driver: str
    cases: Sequence[Any]
    libraries: Sequence[str]
    preload: Sequence[str]
    hidden: Sequence[str]
    seconds: float
    may_start_processes: bool = False
    earlier: Mapping[str, Sequence[str]] = {}
    chance: int = 0

    def encode(self, limits: Limits) -> bytes:
        return json.dumps([self, limits]).encode()


def decode(request: bytes) -> tuple[Job, Limits]:
    job, limits = json.loads(request)
    return Job(*job), Limits(*limits)


class Reply(NamedTuple):
    """A worker's events, one JSON list to a line, and how the process ended."""

    events: bytes
    exit_code: int = 0
    stopped_for: Limit | None = None


class Transport(Protocol):
    """Wherever jobs run: local processes, or a Web Worker in a page."""

    limits: Limits

    def warm_up(self, preload: Sequence[str] = ()) -> None: ...

    def run(self, job: Job, cancel: Event | None = None) -> Reply: ...
