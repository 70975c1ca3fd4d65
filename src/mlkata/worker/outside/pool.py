"""Runs jobs in local processes, within their limits. One pool serves many threads.

Its parts are imported on first use, since a check of unchanged answers runs no job.
"""

import os
import sys
import time
from collections.abc import Sequence
from threading import Event, Lock
from typing import IO, TYPE_CHECKING, Self

from mlkata.model.errors import CancelledError
from mlkata.worker.protocol import (
    MAX_RESULT_BYTES,
    READY_POSITION,
    SECONDS_TO_START,
    Job,
    Limits,
    Reply,
    Stop,
)

if TYPE_CHECKING:
    from mlkata.worker.outside.processes import Starter, Worker

_POLL_SECONDS = 0.025


class Pool:
    """A `Transport` of local processes: forked on Linux, and elsewhere each a new Python."""

    _unmetered_polls = 3  # most jobs end sooner than the meter could be imported
    _scratch_parent: str | None = None

    def __init__(self, limits: Limits | None = None, *, spawn: bool = False) -> None:
        self.limits = limits or Limits()
        self._spawn = spawn or sys.platform != "linux" or bool(os.environ.get("MLKATA_SPAWN"))
        self._starters: dict[tuple[str, ...], Starter] = {}
        self._lock = Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        while self._starters:
            _, starter = self._starters.popitem()
            starter.close()

    def warm_up(self, preload: Sequence[str] = ()) -> None:
        """Begins to load these libraries for later jobs, and returns at once."""
        self._starter(preload)

    def run(self, job: Job, cancel: Event | None = None) -> Reply:
        """Runs a job in a scratch folder of its own, and returns the worker's reply."""
        from mlkata.worker.outside.scratch import is_overfull, scratch_folder

        with (
            scratch_folder(self._scratch_parent) as scratch,
            _nameless_file() as request,
            _nameless_file() as events,
        ):
            request.write(job.encode(self.limits))
            request.seek(0)
            worker = self._starter(job.preload).start(request, events, scratch)
            try:
                exit_code, stopped_for = self._supervise(worker, job, scratch, request, cancel)
            finally:
                worker.end()
            if not stopped_for and is_overfull(scratch):  # it was quicker than the meter
                return Reply(b'["ready"]\n', stopped_for=Stop.DISK)
            size = min(events.seek(0, os.SEEK_END), MAX_RESULT_BYTES)
            events.seek(0)
            return Reply(events.read(size), exit_code, stopped_for)

    def _starter(self, preload: Sequence[str]) -> "Starter":
        libraries = tuple(preload)
        with self._lock:
            if libraries not in self._starters:
                self._starters[libraries] = self._new_starter(libraries)
            return self._starters[libraries]

    def _new_starter(self, preload: Sequence[str]) -> "Starter":
        from mlkata.worker.outside.processes import Forker, Spawner

        return Spawner() if self._spawn else Forker(preload)

    def _supervise(
        self, worker: "Worker", job: Job, scratch: str, request: IO[bytes], cancel: Event | None
    ) -> tuple[int, Stop | None]:
        """Waits for the worker's end, and returns its exit code or the limit that it passed."""
        polls = 0
        meter = None
        began = time.monotonic()
        while (exit_code := worker.wait(_POLL_SECONDS)) is None:
            if cancel and cancel.is_set():
                raise CancelledError
            polls += 1
            if meter:
                if limit := meter.exceeded():
                    return 0, limit
            elif polls > self._unmetered_polls and _is_ready(request):
                from mlkata.worker.outside.meter import Meter

                meter = Meter(worker.pid, scratch, job.seconds, self.limits.memory_mb)
            elif time.monotonic() - began > SECONDS_TO_START:
                return 0, Stop.BUSY
        return exit_code, None


def _is_ready(request: IO[bytes]) -> bool:
    return os.lseek(request.fileno(), 0, os.SEEK_CUR) == READY_POSITION


def _nameless_file() -> IO[bytes]:
    if sys.platform == "linux" and hasattr(os, "memfd_create"):  # quicker than a file system
        return open(os.memfd_create("mlkata"), "r+b")
    import tempfile

    return tempfile.TemporaryFile()
