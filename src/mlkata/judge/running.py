"""Sends an answer and a key's inputs to workers, and reads back what happened."""

import json
from collections.abc import Mapping, Sequence
from threading import Event

from mlkata import course_code
from mlkata.course import Course, Kata
from mlkata.errors import UngradableError, missing_library
from mlkata.judge.answer import Answer
from mlkata.key.model import Key
from mlkata.messages import msg
from mlkata.sources import Source
from mlkata.worker.job import Job, Transport

_LOADING_ERRORS = ("ImportError", "ModuleNotFoundError", "OSError", "FileNotFoundError")


def run_answer(
    transport: Transport,
    job: Job,
    kata: Kata,
    key: Key,
    cancel: Event | None = None,
) -> Answer:
    """Runs the job on every case of the key."""
    answer = _run_cases(transport, job, kata, key, cancel)
    if not answer.started:
        _require_working_machine(transport, job, cancel)
        # The first start may have failed by bad luck. A second failure is the answer's doing.
        answer = _run_cases(transport, job, kata, key, cancel)
    crashes = [answer.stop, *(result.crash for result in answer.results)]
    if kata.libraries and any(crash and crash.kind in _LOADING_ERRORS for crash in crashes):
        _require_working_machine(transport, job, cancel)
    return answer


def job_for(
    course: Course, kata: Kata, sources: Mapping[str, Source], hidden: Sequence[str]
) -> Job:
    """Returns a job for this answer, with no cases yet. It may not read the `hidden` folders."""
    return Job(
        module=kata.module,
        defines=kata.defines,
        sources={module: (source.path, source.text) for module, source in sources.items()},
        driver=course_code.driver_source(kata),
        cases=[],
        libraries=kata.libraries,
        preload=kata.preload,
        hidden=hidden,
        seconds=kata.seconds,
        earlier={name: course.modules[name].defines for name in sources if name != kata.module},
    )


def _run_cases(
    transport: Transport, job: Job, kata: Kata, key: Key, cancel: Event | None
) -> Answer:
    batches = [[case] for case in key.cases] if kata.fresh_worker_per_case else [key.cases]
    answer = Answer(key)
    for batch in batches:
        requests = [case.request for case in batch]
        reply = transport.run(job._replace(cases=requests, chance=batch[0].index), cancel)
        if reply.stopped_for == "busy":
            raise UngradableError(msg("This computer is too busy to run the answer. Try again."))
        answer.receive(reply, len(batch))
        if answer.stop:
            break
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
