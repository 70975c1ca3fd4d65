"""The limits that a worker puts on itself. `meter` watches the rest from outside."""

import os
import sys

from mlkata.worker.protocol import MAX_RESULT_BYTES, WALL_CLOCK_FACTOR, Job, Limits

_PROCESSOR_SECONDS_TO_START = 30


def apply(job: Job, limits: Limits) -> None:
    """Sets this process's limits for good, and becomes the user that `limits` names."""
    if sys.platform != "win32":
        import resource

        wanted = {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_FSIZE: MAX_RESULT_BYTES,
            # This one matters only if the grader is gone, and nothing else would end the worker.
            resource.RLIMIT_CPU: int(job.seconds * WALL_CLOCK_FACTOR) + _PROCESSOR_SECONDS_TO_START,
        }
        if sys.platform == "linux":  # macOS does not enforce it
            wanted[resource.RLIMIT_DATA] = limits.memory_mb * 2**20
        lower(wanted)
        if limits.user is not None:
            os.chown(".", limits.user, limits.user)
            os.setgroups([])
            os.setgid(limits.user)
            os.setuid(limits.user)


def lower(wanted: dict[int, int]) -> None:
    """Sets each of these resource limits, unless it is lower already."""
    if sys.platform != "win32":
        import resource

        for kind, amount in wanted.items():
            _, ceiling = resource.getrlimit(kind)
            capped = amount if ceiling == resource.RLIM_INFINITY else min(amount, ceiling)
            resource.setrlimit(kind, (capped, capped))
