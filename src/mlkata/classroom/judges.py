"""Shares tasks among judge processes. Those are trusted; the answers run in their workers."""

import pickle
import subprocess
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Lock
from typing import Any, NamedTuple

from mlkata.errors import CancelledError, UngradableError, UsageError
from mlkata.messages import Message, msg
from mlkata.parallel import cores
from mlkata.report import Ungraded, Verdict
from mlkata.worker.processes import python_command

_MAX_JUDGES = 8


class Setting(NamedTuple):
    roots: Sequence[Path]
    seed: int
    key_folder: Path
    hidden: Sequence[Path]
    confined: bool


class Task(NamedTuple):
    """`files` pairs kata names with their text. None asks whether the kata can be graded."""

    kata: str
    files: tuple[tuple[str, bytes], ...] | None = None


class Unjudgeable(NamedTuple):
    """The judge fails on this answer each time, and never on the solution."""

    reason: Message


Outcome = Verdict | Ungraded | Unjudgeable


class _Judge:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False
        self._lock = Lock()

    def start(self) -> None:
        command = python_command("mlkata.classroom.judge_process", "serve")
        with self._lock:
            if self._stopped:
                raise CancelledError
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        if refusal := self._exchange(self._setting):
            raise UsageError(refusal)

    def ask(self, task: Task) -> Any:
        if self._process is None:
            self.start()
        try:
            return self._exchange(task)
        except UngradableError as error:
            self.close()
            return Ungraded(task.kata, "", error.message, True) if task.files else error.message

    def _exchange(self, request: object) -> Any:
        assert self._process and self._process.stdin and self._process.stdout
        try:
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()
            return pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise UngradableError(msg("The process that judges answers has stopped.")) from error

    def interrupt(self) -> None:
        with self._lock:
            self._stopped = True
            if self._process:
                self._process.terminate()

    def close(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            with suppress(OSError):
                process.communicate()


def judge_all(
    setting: Setting, tasks: Mapping[str, Sequence[Task]], on_done: Callable[[], object]
) -> dict[Task, Outcome]:
    """The first judge makes the keys, and the others begin on each kata as its key is saved."""
    count = min(cores(), _MAX_JUDGES, 1 + sum(map(len, tasks.values())))
    judges = [_Judge(setting) for _ in range(count)]
    ready: SimpleQueue[Task | None] = SimpleQueue()
    outcomes: dict[Task, Outcome] = {}

    def prepare(judge: _Judge) -> None:
        try:
            for kata, own in tasks.items():
                fault = judge.ask(Task(kata))
                for task in own:
                    if fault:
                        outcomes[task] = Ungraded(kata, "", fault)
                        on_done()
                    else:
                        ready.put(task)
        finally:
            for _ in judges:
                ready.put(None)

    def work(judge: _Judge) -> None:
        try:
            prepare(judge) if judge is judges[0] else judge.start()
            while task := ready.get():
                outcomes[task] = _outcome(judge, task)
                on_done()
        finally:
            judge.close()

    with ThreadPoolExecutor(count) as executor:
        try:
            lanes = [executor.submit(work, judge) for judge in judges]
            while True:  # with a timeout, or Windows would not notice Ctrl-C
                done, busy = wait(lanes, 0.5, FIRST_EXCEPTION)
                for lane in done:
                    lane.result()
                if not busy:
                    return outcomes
        finally:
            for judge in judges:
                judge.interrupt()


def _outcome(judge: _Judge, task: Task) -> Outcome:
    """Judges an answer. One that breaks the checks is excused only if the solution does too."""
    outcome: Verdict | Ungraded = judge.ask(task)
    if isinstance(outcome, Ungraded):
        judge.close()
        outcome = judge.ask(task)
    if isinstance(outcome, Ungraded) and outcome.grader_broke and not judge.ask(Task(task.kata)):
        return Unjudgeable(outcome.reason)
    return outcome
