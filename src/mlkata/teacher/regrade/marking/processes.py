"""Shares tasks among grading processes. Those are trusted; the answers run in their workers."""

import pickle
import subprocess
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Lock
from typing import Any, NamedTuple

from mlkata.messages import Message, msg
from mlkata.model.errors import CancelledError, UngradableError, UsageError
from mlkata.model.report import Outcome, Ungraded
from mlkata.support.parallel import cores
from mlkata.worker.outside.processes import python_command

_MAX_PROCESSES = 8


class Setup(NamedTuple):
    """What a grading process needs to make its grader. Answers may not read the `hidden` paths."""

    roots: Sequence[Path]
    seed: int
    key_folder: Path
    hidden: Sequence[Path]
    confined: bool


class Task(NamedTuple):
    """One answer to grade, as (kata name, content) pairs.

    Without `files`, it asks for the key to be made, and whether the kata can be graded. With
    `failed_as`, a mistake's id or "", it asks for the lines to change and not for a mark.
    """

    kata: str
    files: tuple[tuple[str, bytes], ...] | None = None
    failed_as: str | None = None


class Unjudgeable(NamedTuple):
    """The checks break on this answer each time, and never on the solution."""

    reason: Message


TaskOutcome = Outcome | Unjudgeable


class _GradingProcess:
    """This process's side of one that runs `serving`. It is started again if it has stopped."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False
        self._lock = Lock()

    def start(self) -> None:
        command = python_command("mlkata.teacher.regrade.marking.serving", "serve")
        with self._lock:
            if self._stopped:
                raise CancelledError
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        refusal = self._exchange(self._setup)
        if refusal:
            raise UsageError(refusal)

    def ask(self, task: Task) -> Any:
        if self._process is None:
            self.start()
        try:
            return self._exchange(task)
        except UngradableError as error:
            self.close()
            if task.files is None:
                return error.message
            return Ungraded(task.kata, "", error.message, grader_broke=True)

    def interrupt(self) -> None:
        with self._lock:
            self._stopped = True
            if self._process:
                self._process.terminate()

    def close(self) -> None:
        with self._lock:
            process = self._process
            self._process = None
        if process:
            with suppress(OSError):
                process.communicate()

    def _exchange(self, request: object) -> Any:
        assert self._process and self._process.stdin and self._process.stdout
        try:
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()
            return pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise UngradableError(msg("The process that judges answers has stopped.")) from error


def grade_all(
    setup: Setup, tasks: Mapping[str, Sequence[Task]], on_done: Callable[[], object]
) -> dict[Task, TaskOutcome]:
    """Returns the outcome of each task. They are given by kata.

    The first process makes the keys, and the others begin on each kata as its key is saved.
    """
    count = min(cores(), _MAX_PROCESSES, 1 + sum(len(own) for own in tasks.values()))
    processes = [_GradingProcess(setup) for _ in range(count)]
    ready: SimpleQueue[Task | None] = SimpleQueue()
    outcomes: dict[Task, TaskOutcome] = {}

    def make_keys(process: _GradingProcess) -> None:
        try:
            for kata, own_tasks in tasks.items():
                fault = process.ask(Task(kata))
                for task in own_tasks:
                    if fault:
                        outcomes[task] = Ungraded(kata, "", fault)
                        on_done()
                    else:
                        ready.put(task)
        finally:
            for _ in processes:
                ready.put(None)  # tells one process that there is no more

    def work(process: _GradingProcess) -> None:
        try:
            if process is processes[0]:
                make_keys(process)
            else:
                process.start()
            while task := ready.get():
                outcomes[task] = _outcome(process, task)
                on_done()
        finally:
            process.close()

    with ThreadPoolExecutor(count) as executor:
        try:
            busy = {executor.submit(work, process) for process in processes}
            while busy:  # with a timeout, or Windows would not notice Ctrl-C
                done, busy = wait(busy, 0.5, FIRST_EXCEPTION)
                for finished in done:
                    finished.result()
        finally:
            for process in processes:
                process.interrupt()
    return outcomes


def _outcome(process: _GradingProcess, task: Task) -> TaskOutcome:
    """Grades an answer. One that breaks the checks is excused only if the solution does too."""
    outcome: Outcome = process.ask(task)
    if isinstance(outcome, Ungraded):  # once more, in a new process
        process.close()
        outcome = process.ask(task)
    if isinstance(outcome, Ungraded) and outcome.grader_broke and not process.ask(Task(task.kata)):
        return Unjudgeable(outcome.reason)
    return outcome
