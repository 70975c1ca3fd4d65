"""Keeping every core busy with work that mostly waits for a worker."""

import os
from collections.abc import Callable, Sequence
from threading import Event
from typing import TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def in_parallel(
    work: Callable[[Item], Outcome], items: Sequence[Item], stop: Event | None = None
) -> list[Outcome]:
    """On Ctrl-C or an error, sets `stop` and waits for the work under way to notice."""
    if len(items) < 2:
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
