"""A process that judges one answer at a time. There is one to a core, as judging holds the GIL."""

import os
import pickle
import signal
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import IO

from mlkata.classroom.class_grader import ClassGrader
from mlkata.classroom.judges import Setting, Task
from mlkata.confine.pool import ConfinedPool
from mlkata.course import Course, Kata
from mlkata.errors import UsageError
from mlkata.grader import Grader
from mlkata.messages import Message, msg
from mlkata.report import Ungraded, Verdict
from mlkata.sources import Source, solutions, text_answers
from mlkata.worker.pool import Pool

_MAX_MEMORY = 3 * 2**30


def serve() -> None:
    """Answers a `Setting` with None or a refusal, and then each `Task` with its outcome."""
    requests, replies = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints stays out of the replies
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _limit_memory()
    with suppress(EOFError, KeyboardInterrupt, BrokenPipeError):
        try:
            _serve(pickle.load(requests), requests, replies)
        except UsageError as refusal:
            _send(refusal.message, replies)
    os._exit(0)


def _serve(setting: Setting, requests: IO[bytes], replies: IO[bytes]) -> None:
    course = Course(setting.roots)
    with ConfinedPool([*course.roots, *setting.hidden]) if setting.confined else Pool() as pool:
        if isinstance(pool, ConfinedPool):
            pool.prove()
        grader = ClassGrader(course, setting.seed, pool, setting.key_folder)
        _send(None, replies)
        while True:
            task: Task = pickle.load(requests)
            kata = course.katas[task.kata]
            if task.files is None:
                _send(_fault_of_the_machine(grader, kata), replies)
            else:
                _send(_grade(grader, kata, dict(task.files)), replies)


def _grade(grader: Grader, kata: Kata, files: Mapping[str, bytes]) -> Verdict | Ungraded:
    sources = {
        name: Source(content, f"exercises/{grader.course.katas[name].file}")
        for name, content in files.items()
    }
    return grader.grade(kata, lambda wanted: sources.get(wanted.name))


def _fault_of_the_machine(grader: Grader, kata: Kata) -> Message | None:
    """Makes the key, and runs the solution with all its libraries as an answer would be run."""
    solution = solutions(kata)
    text = (solution.text if solution else "") + "".join(f"\nimport {n}" for n in kata.libraries)
    outcome = grader.grade(kata, text_answers({kata.name: text}, otherwise=solutions))
    if isinstance(outcome, Ungraded):
        return outcome.reason
    if solution and outcome.problem:
        return msg(
            "The reference solution fails on this machine: {why}", why=outcome.problem.message
        )
    return None


def _limit_memory() -> None:
    """Results that are built to exhaust the judge raise MemoryError instead."""
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, hard))


def _send(reply: object, replies: IO[bytes]) -> None:
    pickle.dump(reply, replies)
    replies.flush()
