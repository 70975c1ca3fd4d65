"""A worker's whole job: load the answer, run every case, and tell each event as it happens."""

import json
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import Any

from mlkata.worker import loader
from mlkata.worker.calls import Caller
from mlkata.worker.chance import fixed_chance
from mlkata.worker.guards import Guards, RuleBroken
from mlkata.worker.job import Job
from mlkata.worker.numpy_versions import removals_as_errors
from mlkata.worker.stopwatch import Stopwatch


def run(
    job: Job, write: Callable[[bytes], object], on_ready: Callable[[], None] = lambda: None
) -> None:
    """Events: `ready`, `loaded`, a `case` each, then `end`; or a `fault`, which is the last."""

    def emit(*event: object) -> None:
        write(json.dumps(event).encode() + b"\n")

    if job.module is None:
        _load_libraries(job, emit)
        return
    _preload(job)
    caller = Caller(job.driver)
    guards = Guards(job, emit)
    emit("ready")
    on_ready()
    stopwatch = Stopwatch(job.earlier, emit)
    with (
        removals_as_errors(),
        fixed_chance(job.chance),
        loader.bound(job.sources, stopwatch.attach),
        guards.enforced(),
    ):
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


def _preload(job: Job) -> None:
    """Imports the allowed libraries that the answer names, before its time begins to count."""
    texts = "".join(text for _, text in job.sources.values())
    for module in (*job.libraries, *job.preload):
        if all(part in texts for part in module.split(".")):
            with suppress(ImportError, OSError):  # reported if the answer needs it
                import_module(module)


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
