"""Runs an answer on one case, and tells the values of each of its lines."""

from collections.abc import Callable

from mlkata.worker.inside import loader
from mlkata.worker.inside.calls import Caller
from mlkata.worker.inside.chance import fixed_chance
from mlkata.worker.inside.guards import Guards
from mlkata.worker.inside.running import run_cases
from mlkata.worker.protocol import Job


def trace(job: Job, caller: Caller, guards: Guards, emit: Callable[..., None]) -> None:
    with fixed_chance(job.chance), loader.bound(job.sources):
        run_cases(job, caller, guards, emit)
