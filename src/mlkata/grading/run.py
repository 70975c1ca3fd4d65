"""The first step: sends an answer and a key's inputs to workers, and collects their replies."""

import json
from collections.abc import Mapping, Sequence
from threading import Event
from typing import NamedTuple

from mlkata.grading.key import course_code
from mlkata.grading.key.contents import Key, StoredCase
from mlkata.messages import msg
from mlkata.model.course import Course, Kata
from mlkata.model.errors import UngradableError, missing_library
from mlkata.model.sources import Source, paths_and_texts
from mlkata.worker.protocol import Job, Reply, Stop, Transport

_LOADING_ERRORS = (b'"ImportError"', b'"ModuleNotFoundError"', b'"OSError"', b'"FileNotFoundError"')


class Batch(NamedTuple):
    """The cases that one worker was given, and its reply, which has not been read yet."""

    cases: tuple[StoredCase, ...]
    reply: Reply


class Run(NamedTuple):
    """All that an answer's workers sent back. Runs that are equal pass the same checks."""

    key: Key
    batches: tuple[Batch, ...]


def job_for(course: Course, kata: Kata, sources: Mapping[str, Source], hidden: list[str]) -> Job:
    """Returns a job for this answer, with no cases yet. It may not read the `hidden` folders."""
    return Job(
        module=kata.module,
        defines=kata.defines,
        sources=paths_and_texts(sources),
        driver=course_code.driver_source(kata),
        cases=[],
        libraries=kata.libraries,
        preload=kata.preload,
        hidden=hidden,
        seconds=kata.seconds,
        earlier={name: course.modules[name].defines for name in sources if name != kata.module},
        spies=course_code.spies_source(course, kata),
    )


def run(
    transport: Transport, job: Job, groups: Sequence[Sequence[StoredCase]], cancel: Event | None
) -> tuple[Batch, ...]:
    """Runs the job on each group of cases, in a worker of its own, until one does not finish."""
    batches = []
    for cases in groups:
        requests = [case.request for case in cases]
        reply = _reply_to(transport, job._replace(cases=requests, chance=cases[0].index), cancel)
        batches.append(Batch(tuple(cases), reply))
        if b'\n["end", ' not in reply.events:
            break
    return tuple(batches)


def _reply_to(transport: Transport, job: Job, cancel: Event | None) -> Reply:
    """Returns a reply that is the answer's doing, and raises if it is the machine's."""
    reply = transport.run(job, cancel)
    if not reply.events.startswith(b'["ready"]') and reply.stopped_for != Stop.BUSY:
        _require_working_machine(transport, job, cancel)
        # The first start may have failed by bad luck. A second failure is the answer's doing.
        reply = transport.run(job, cancel)
    if reply.stopped_for == Stop.BUSY:
        raise UngradableError(msg("This computer is too busy to run the answer. Try again."))
    if job.libraries and any(error in reply.events for error in _LOADING_ERRORS):
        _require_working_machine(transport, job, cancel)
    return reply


def _require_working_machine(transport: Transport, job: Job, cancel: Event | None) -> None:
    """Asks a worker that runs no learner's code, so that no answer can get itself excused."""
    texts = "".join(text for _, text in job.sources.values())
    wanted = [name for name in job.libraries if name in texts or name in job.preload]
    empty_job = job._replace(module=None, sources={}, cases=[], libraries=wanted)
    match json.loads(transport.run(empty_job, cancel).events or "null"):
        case ["ready"]:
            return
        case ["missing", library, error]:
            raise missing_library(library, error)
    raise UngradableError(msg("The process that runs answers could not start."))
