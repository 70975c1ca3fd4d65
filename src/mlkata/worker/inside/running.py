"""Loads an answer and calls it on each case of a job."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType

from mlkata.worker.inside.calls import Caller
from mlkata.worker.inside.errors import describe
from mlkata.worker.inside.guards import Guards, RuleBroken
from mlkata.worker.protocol import Job, Stop


def run_cases(job: Job, caller: Caller, guards: Guards, emit: Callable[..., None]) -> None:
    """Emits the events from `loaded` to `end` or `fault`. The answer must be bound already."""
    assert job.module is not None
    try:
        module = import_module(job.module)
        _require_definitions(module, job)
        _require_rules_kept(guards)
        emit("loaded")
        for case in job.cases:
            guards.printed.count = 0
            try:
                emit("case", caller.observe(module, job.defines[0], case))
            except (MemoryError, RuleBroken):
                raise
            except Exception as error:
                emit("case", {"error": describe(error, job)})
        _require_rules_kept(guards)
        emit("end", caller.overwritten())
    except BaseException as error:
        emit("fault", describe(guards.broken or error, job))


def _require_definitions(module: ModuleType, job: Job) -> None:
    for name in job.defines:
        if not callable(getattr(module, name, None)):
            raise RuleBroken(Stop.UNDEFINED, name)


def _require_rules_kept(guards: Guards) -> None:
    if guards.broken:
        raise guards.broken
