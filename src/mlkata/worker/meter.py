"""Watches a running worker's time, memory, threads and files from outside, on every system.

An answer is charged for the processor time that it uses and for the time that it sleeps. It is not
charged for waiting its turn, so a busy or throttled machine does not fail it.
"""

import time
from contextlib import suppress

import psutil

from mlkata.worker import scratch
from mlkata.worker.job import Limit
from mlkata.worker.limits import WALL_CLOCK_FACTOR

MAX_THREADS = 128
_IDLE_SHARE = 0.03
_SECONDS_TO_END = 2


class Meter:
    def __init__(self, pid: int, folder: str, seconds: float, memory_mb: int) -> None:
        self._folder = folder
        self._pid, self._seconds, self._memory = pid, seconds, memory_mb * 2**20
        self._window_start = time.monotonic()
        self._cpu_at_window_start = self._asleep = self._elapsed = self._last_seen_whole = 0.0
        self._children: list[psutil.Process] = []

    def exceeded(self) -> Limit | None:
        now = time.monotonic()
        window_is_over = now - self._window_start >= 0.5
        cpu, memory, runnable = self._usage(look_for_children=window_is_over)
        if window_is_over:
            window = min(now - self._window_start, 1)  # a longer gap: this process was paused
            self._elapsed += window
            if not runnable and cpu - self._cpu_at_window_start < _IDLE_SHARE * window:
                self._asleep += window
            self._window_start, self._cpu_at_window_start = now, cpu
        if memory > self._memory:
            return "memory"
        if limit := self._crowding():
            return limit
        overdue = self._elapsed > self._seconds * WALL_CLOCK_FACTOR
        return "time" if overdue or cpu + self._asleep > self._seconds else None

    def _crowding(self) -> Limit | None:
        with suppress(psutil.Error):
            worker = psutil.Process(self._pid)
            threads = worker.num_threads()
            # Threads that outlive the first one would hide the memory and the writes. A process
            # that is merely ending looks the same, but not for long.
            if threads == 1 or worker.status() != psutil.STATUS_ZOMBIE:
                self._last_seen_whole = self._elapsed
            if threads > MAX_THREADS or self._elapsed - self._last_seen_whole > _SECONDS_TO_END:
                return "threads"
            # This counts files that were removed while open, which a look at the folder misses.
            if hasattr(worker, "io_counters") and psutil.LINUX:
                with suppress(OSError, ValueError):
                    if worker.io_counters().write_chars > scratch.MAX_BYTES:
                        return "disk"
        return "disk" if scratch.is_overfull(self._folder) else None

    def _usage(self, *, look_for_children: bool) -> tuple[float, int, bool]:
        cpu, memory, runnable = 0.0, 0, False
        with suppress(psutil.Error):
            worker = psutil.Process(self._pid)
            if look_for_children:
                self._children = worker.children(recursive=True)
            for process in (worker, *self._children):
                with suppress(psutil.Error), process.oneshot():
                    cpu += sum(process.cpu_times()[:4])
                    memory += process.memory_info().rss
                    # Other systems call every live process running.
                    runnable |= psutil.LINUX and process.status() == psutil.STATUS_RUNNING
        return cpu, memory, runnable
