"""Sends an answer and a key's inputs to workers, and reads back what happened."""

import json
from collections.abc import Mapping, Sequence
from threading import Event

from mlkata import course_code
from mlkata.course import Kata
from mlkata.errors import UngradableError, missing_library
from mlkata.judge.answer import Answer
from mlkata.key.model import Key
from mlkata.messages import msg
from mlkata.sources import Source
from mlkata.worker.job import Job, Transport


def run_answer(
    transport: Transport,
    kata: Kata,
    key: Key,
    sources: Mapping[str, Source],
    hidden: Sequence[str] = (),
    cancel: Event | None = None,
) -> Answer:
    job = Job(
        module=kata.module,
        defines=kata.defines,
        sources={module: (source.path, source.text) for module, source in sources.items()},
        driver=course_code.driver_source(kata),
        cases=[],
        libraries=kata.libraries,
        preload=kata.preload,
        hidden=hidden,
        seconds=kata.seconds,
    )
    requests = [case.request for case in key.cases]
    answer = Answer(key)
    for batch in [[one] for one in requests] if kata.fresh_worker_per_case else [requests]:
        answer.receive(transport.run(job._replace(cases=batch), cancel), len(batch))
        if answer.stop:
            break
    crashes = filter(None, [answer.stop, *(result.crash for result in answer.results)])
    cannot_load = any(
        c.kind in ("ImportError", "ModuleNotFoundError", "OSError", "FileNotFoundError")
        for c in crashes
    )
    if not answer.started or (cannot_load and kata.libraries):
        _require_working_machine(transport, job, cancel)
    return answer


def _require_working_machine(transport: Transport, job: Job, cancel: Event | None) -> None:
    """Asks a worker that runs no learner code, so that no answer can get itself excused."""
    text = "".join(text for _, text in job.sources.values())
    wanted = [name for name in job.libraries if name in text or name in job.preload]
    reply = transport.run(job._replace(module=None, sources={}, libraries=wanted), cancel)
    match json.loads(reply.events or "null"):
        case ["ready"]:
            return
        case ["missing", library, error]:
            raise missing_library(library, error)
    raise UngradableError(msg("The process that runs answers could not start."))
