"""A worker's whole job: load the answer, run every case, and tell each event as it happens."""

import json
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

from mlkata.worker.inside import loader
from mlkata.worker.inside.calls import Caller
from mlkata.worker.inside.cases import run_cases
from mlkata.worker.inside.chance import fixed_chance
from mlkata.worker.inside.guards import Guards
from mlkata.worker.inside.numpy_versions import removals_as_errors
from mlkata.worker.inside.stopwatch import Stopwatch
from mlkata.worker.protocol import Job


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
    with removals_as_errors(), guards.enforced():
        if job.purpose == "trace":
            from mlkata.worker.inside.tracing import trace

            trace(job, caller, guards, emit)
        elif job.purpose == "try_edits":
            from mlkata.worker.inside.trying import try_edits

            try_edits(job, caller, guards, emit)
        else:
            stopwatch = Stopwatch(job.earlier, emit)
            with fixed_chance(job.chance), loader.bound(job.sources, stopwatch.attach):
                run_cases(job, caller, guards, emit)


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
