"""The limits that a worker puts on itself. `meter` watches the rest from outside."""

import os
import sys

from mlkata.worker.job import MAX_RESULT_BYTES, Job, Limits

# As multiples of a kata's time limit: how long an answer may take with the machine to itself, and
# how long the grader waits for a busy machine before it gives no verdict.
WALL_CLOCK_FACTOR = 12
PATIENCE_FACTOR = 60
SECONDS_TO_START = 120
_PROCESSOR_SECONDS_TO_START = 30


def apply(job: Job, limits: Limits) -> None:
    if sys.platform != "win32":
        import resource

        backstop = int(job.seconds * WALL_CLOCK_FACTOR) + _PROCESSOR_SECONDS_TO_START
        wanted = {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_FSIZE: MAX_RESULT_BYTES,
            resource.RLIMIT_CPU: backstop,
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
    if sys.platform != "win32":
        import resource

        for kind, amount in wanted.items():
            _, ceiling = resource.getrlimit(kind)
            capped = amount if ceiling == resource.RLIM_INFINITY else min(amount, ceiling)
            resource.setrlimit(kind, (capped, capped))
