"""A worker's whole job: load the answer, run every case, and tell each event as it happens."""

import json
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import Any

from mlkata.worker.inside import loader
from mlkata.worker.inside.calls import Caller
from mlkata.worker.inside.chance import fixed_chance
from mlkata.worker.inside.frames import own_frames
from mlkata.worker.inside.guards import Guards, RuleBroken
from mlkata.worker.inside.numpy_versions import removals_as_errors
from mlkata.worker.inside.stopwatch import Stopwatch
from mlkata.worker.protocol import Job, Stop


def run(
    job: Job, write: Callable[[bytes], object], on_ready: Callable[[], None] = lambda: None
) -> None:
    """Does a job, and writes the events that `protocol` describes."""

    def emit(*event: object) -> None:
        write(json.dumps(event).encode() + b"\n")

    if job.module is None:
        _load_libraries(job, emit)
        return
    _preload(job)
    caller = Caller(job.driver, job.spies)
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


def _require_definitions(module: ModuleType, job: Job) -> None:
    for name in job.defines:
        if not callable(getattr(module, name, None)):
            raise RuleBroken(Stop.UNDEFINED, name)


def _require_rules_kept(guards: Guards) -> None:
    if guards.broken:
        raise guards.broken


def _describe(error: BaseException, job: Job) -> dict[str, Any]:
    """Returns an error as plain data, with the answer's own lines only, innermost last."""
    modules = {path: module for module, (path, _) in job.sources.items()}
    places = [[modules[frame.path], frame.line] for frame in own_frames(error, modules)]
    kind = type(error).__name__
    if isinstance(error, RuleBroken):
        kind = error.rule.kind
        text = error.detail
    elif isinstance(error, SyntaxError) and error.filename in modules:
        kind = Stop.SYNTAX.kind
        text = error.msg
        places = [[modules[error.filename], error.lineno or 1]]
    elif isinstance(error, MemoryError):
        kind = "MemoryError"  # NumPy raises a subclass with a name of its own
        text = ""
    else:
        text = str(error)[:300]
    return {"kind": kind, "text": text, "places": places[-20:]}
