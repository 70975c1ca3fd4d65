"""A grading process. There is one to a core, as judging holds the GIL."""

import os
import pickle
import signal
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import IO

from mlkata.grading.grader import Grader
from mlkata.messages import Message, msg
from mlkata.model.course import Course, Kata
from mlkata.model.errors import UsageError
from mlkata.model.report import Outcome, Problem, Ungraded, Verdict
from mlkata.model.sources import Source, kata_file, solutions, text_answers
from mlkata.teacher.regrade.marking.class_grader import ClassGrader
from mlkata.teacher.regrade.marking.processes import Setup, Task
from mlkata.worker.confine.pool import ConfinedPool
from mlkata.worker.outside.pool import Pool

_MAX_MEMORY = 3 * 2**30


def serve() -> None:
    """Answers a `Setup` with None or a refusal, and then each `Task` with its outcome."""
    requests = sys.stdin.buffer
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints stays out of the replies
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _limit_memory()
    with suppress(EOFError, KeyboardInterrupt, BrokenPipeError):
        try:
            _serve(pickle.load(requests), requests, replies)
        except UsageError as refusal:
            _send(refusal.message, replies)
    os._exit(0)


def _serve(setup: Setup, requests: IO[bytes], replies: IO[bytes]) -> None:
    course = Course(setup.roots)
    with _pool(setup, course) as pool:
        if isinstance(pool, ConfinedPool):
            pool.prove()
        grader = ClassGrader(course, setup.seed, pool, setup.key_folder)
        _send(None, replies)
        while True:
            task: Task = pickle.load(requests)
            kata = course.katas[task.kata]
            if task.files is None:
                _send(_fault_of_the_machine(grader, kata), replies)
            else:
                _send(_grade(grader, kata, dict(task.files), task.failed_as), replies)


def _pool(setup: Setup, course: Course) -> Pool:
    if not setup.confined:
        return Pool()
    return ConfinedPool([*course.roots, *setup.hidden], course.secret_libraries)


def _grade(
    grader: Grader, kata: Kata, files: Mapping[str, bytes], failed_as: str | None
) -> Outcome:
    sources = {name: kata_file(grader.course.katas[name], files[name]) for name in files}

    def answers(wanted: Kata) -> Source | None:
        return sources.get(wanted.name)

    if failed_as is None:
        return grader.grade(kata, answers)
    failed = Verdict(kata.name, kata.track, "failed", problem=Problem(failed_as, Message.of("")))
    return failed.with_suspects(grader.search(kata, answers, failed).suspects)


def _fault_of_the_machine(grader: Grader, kata: Kata) -> Message | None:
    """Makes the key, and runs the solution with all its libraries as an answer would be run."""
    solution = solutions(kata)
    text = solution.text if solution else ""
    for library in kata.libraries:
        text += f"\nimport {library}"
    outcome = grader.grade(kata, text_answers({kata.name: text}, otherwise=solutions))
    if isinstance(outcome, Ungraded):
        return outcome.reason
    if solution and outcome.problem:
        return msg(
            "The reference solution fails on this machine: {why}", why=outcome.problem.message
        )
    return None


def _limit_memory() -> None:
    """Makes results that are built to exhaust this process raise MemoryError instead."""
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, hard))


def _send(reply: object, replies: IO[bytes]) -> None:
    pickle.dump(reply, replies)
    replies.flush()
