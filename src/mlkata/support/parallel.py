"""Keeping every core busy with work that mostly waits for a worker."""

import os
import sys
from collections.abc import Callable, Sequence
from threading import Event
from typing import TypeVar

Item = TypeVar("Item")
Done = TypeVar("Done")


def cores() -> int:
    """Returns how many processors this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_parallel(
    work: Callable[[Item], Done], items: Sequence[Item], stop: Event | None = None
) -> list[Done]:
    """Returns `work(item)` for each item, computed in threads.

    On Ctrl-C or an error, it sets `stop` and waits for the work under way to notice.
    """
    if len(items) < 2 or sys.platform == "emscripten":  # a page has no threads
        return [work(item) for item in items]
    from concurrent.futures import ThreadPoolExecutor

    executor = ThreadPoolExecutor(min(cores() + 1, 8))
    try:
        return list(executor.map(work, items))
    except BaseException:
        if stop:
            stop.set()
        raise
    finally:
        executor.shutdown(cancel_futures=True)
