"""What the judge sends to a worker. Importing this does not load NumPy."""

import json
from collections.abc import Mapping, Sequence
from threading import Event
from typing import Any, Literal, NamedTuple, Protocol

MAX_RESULT_BYTES = 32 * 2**20
Limit = Literal["time", "memory", "disk", "threads"]


class Limits(NamedTuple):
    """`user` is a Unix user id to run the answer as, for a judge that runs as root."""

    memory_mb: int = 2048
    user: int | None = None


class Job(NamedTuple):
    """`sources` maps a module to its path and text. A job with no `module` only loads libraries."""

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
