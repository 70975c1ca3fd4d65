"""Watches a running worker's time, memory, threads and files from outside, on every system.

An answer is charged for the processor time that it uses and for the time that it sleeps. It is not
charged for starting Python or for waiting its turn, so a slow or busy machine does not fail it.
"""

import time
from contextlib import suppress
from typing import NamedTuple

import psutil

from mlkata.worker.outside import scratch
from mlkata.worker.protocol import PATIENCE_FACTOR, WALL_CLOCK_FACTOR, Stop

MAX_THREADS = 128
_IDLE_SHARE = 0.03
_BUSY_PERCENT = 90
_SECONDS_TO_END = 2


class _Usage(NamedTuple):
    cpu_seconds: float
    memory_bytes: int
    wants_to_run: bool


class Meter:
    """Counts from the moment that it is made, which is when the worker is ready for the answer."""

    def __init__(self, pid: int, folder: str, seconds: float, memory_mb: int) -> None:
        self._pid = pid
        self._folder = folder
        self._seconds = seconds
        self._memory = memory_mb * 2**20
        self._children: list[psutil.Process] = []
        self._cpu_at_start = self._usage(look_for_children=True).cpu_seconds
        self._cpu_at_window_start = self._cpu_at_start
        self._window_start = time.monotonic()
        self._elapsed = 0.0
        self._unhindered = 0.0
        self._asleep = 0.0
        self._last_seen_whole = 0.0
        if not psutil.LINUX:
            psutil.cpu_percent()  # each call measures since the one before

    def exceeded(self) -> Stop | None:
        """Returns the limit that the worker has passed, or `busy` if it cannot get its turn."""
        now = time.monotonic()
        window_is_over = now - self._window_start >= 0.5
        usage = self._usage(look_for_children=window_is_over)
        if window_is_over:
            self._close_window(now, usage)
        if usage.memory_bytes > self._memory:
            return Stop.MEMORY
        if limit := self._crowding():
            return limit
        charged = usage.cpu_seconds - self._cpu_at_start + self._asleep
        if charged > self._seconds or self._unhindered > self._seconds * WALL_CLOCK_FACTOR:
            return Stop.TIME
        if self._elapsed > self._seconds * PATIENCE_FACTOR:
            return Stop.BUSY
        return None

    def _close_window(self, now: float, usage: _Usage) -> None:
        window = min(now - self._window_start, 1)  # a longer gap: this process was paused
        self._elapsed += window
        # Other systems call every live process running, so there the whole machine is asked.
        is_waiting = usage.wants_to_run if psutil.LINUX else psutil.cpu_percent() >= _BUSY_PERCENT
        if not is_waiting:
            self._unhindered += window
            if usage.cpu_seconds - self._cpu_at_window_start < _IDLE_SHARE * window:
                self._asleep += window
        self._window_start = now
        self._cpu_at_window_start = usage.cpu_seconds

    def _crowding(self) -> Stop | None:
        with suppress(psutil.Error):
            worker = psutil.Process(self._pid)
            threads = worker.num_threads()
            # Threads that outlive the first one would hide the memory and the writes. A process
            # that is merely ending looks the same, but not for long.
            if threads == 1 or worker.status() != psutil.STATUS_ZOMBIE:
                self._last_seen_whole = self._elapsed
            if threads > MAX_THREADS or self._elapsed - self._last_seen_whole > _SECONDS_TO_END:
                return Stop.THREADS
            # This counts files that were removed while open, which a look at the folder misses.
            if hasattr(worker, "io_counters") and psutil.LINUX:
                with suppress(OSError, ValueError):
                    if worker.io_counters().write_chars > scratch.MAX_BYTES:
                        return Stop.DISK
        return Stop.DISK if scratch.is_overfull(self._folder) else None

    def _usage(self, *, look_for_children: bool) -> _Usage:
        cpu_seconds = 0.0
        memory_bytes = 0
        wants_to_run = False
        with suppress(psutil.Error):
            worker = psutil.Process(self._pid)
            if look_for_children:
                self._children = worker.children(recursive=True)
            for process in (worker, *self._children):
                with suppress(psutil.Error), process.oneshot():
                    cpu_seconds += sum(process.cpu_times()[:4])
                    memory_bytes += process.memory_info().rss
                    if process.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP):
                        wants_to_run = True
        return _Usage(cpu_seconds, memory_bytes, wants_to_run)
