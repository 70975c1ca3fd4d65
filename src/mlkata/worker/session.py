"""A worker's whole job: load the answer, run every case, and tell each event as it happens."""

import json
import warnings
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any

from mlkata.worker import loader
from mlkata.worker.calls import Caller
from mlkata.worker.guards import Guards, RuleBroken
from mlkata.worker.job import Job


def run(job: Job, write: Callable[[bytes], object]) -> None:
    """Events: `ready`, `loaded`, a `case` each, then `end`; or a `fault`, which is the last."""

    def emit(*event: object) -> None:
        write(json.dumps(event).encode() + b"\n")

    if job.module is None:
        _load_libraries(job, emit)
        return
    caller, guards = Caller(job.driver), Guards(job, emit)
    emit("ready")
    with warnings.catch_warnings(action="ignore"), loader.bound(job.sources), guards.enforced():
        try:
            answer = import_module(job.module)
            _require_definitions(answer, job)
            _require_rules_kept(guards)
            emit("loaded")
            for case in job.cases:
                guards.printed.count = 0
                try:
                    emit("case", caller.observe(answer, job.defines[0], case))
                except (MemoryError, RuleBroken):
                    raise
                except Exception as error:
                    emit("case", {"error": _describe(error, job)})
            _require_rules_kept(guards)
            emit("end", caller.overwritten())
        except BaseException as error:
            emit("fault", _describe(guards.broken or error, job))


def _load_libraries(job: Job, emit: Callable[..., None]) -> None:
    for library in job.libraries:
        try:
            import_module(library)
        except (ImportError, OSError) as error:
            emit("missing", library, str(error))
            return
    Caller(job.driver)
    emit("ready")


def _require_definitions(answer: ModuleType, job: Job) -> None:
    for name in job.defines:
        if not callable(getattr(answer, name, None)):
            raise RuleBroken("undefined", name)


def _require_rules_kept(guards: Guards) -> None:
    if guards.broken:
        raise guards.broken


def _describe(error: BaseException, job: Job) -> dict[str, Any]:
    """The error with the answer's own frames only, innermost last."""
    modules = {path: module for module, (path, _) in job.sources.items()}
    places = []
    trace = error.__traceback__
    while trace:
        if module := modules.get(trace.tb_frame.f_code.co_filename):
            places.append([module, trace.tb_lineno])
        trace = trace.tb_next
    if isinstance(error, RuleBroken):
        return {"kind": f"rule:{error.rule}", "text": error.detail, "places": places[-20:]}
    if isinstance(error, SyntaxError) and error.filename in modules:
        place = [modules[error.filename], error.lineno or 1]
        return {"kind": "rule:syntax", "text": error.msg, "places": [place]}
    kind = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
    return {"kind": kind, "text": str(error)[:300], "places": places[-20:]}
