"""Runs many edited copies of one answer, within a budget that is counted and not timed."""

import builtins
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from types import FrameType
from typing import Any

import numpy as np

from mlkata.worker.inside import loader, stand_ins
from mlkata.worker.inside.calls import Caller
from mlkata.worker.inside.chance import fixed_chance
from mlkata.worker.inside.guards import Guards
from mlkata.worker.patches import Patch, patched
from mlkata.worker.protocol import Job

_CHOICE = "__choice__"
_DEEPEST_CALL = 200
# What else costs as much time as this many steps.
_STEPS_TO_LOAD = 200
_STEPS_TO_CALL = 20
_STEPS_TO_COMPILE_A_SIGN = 6
_WRITING = os.O_WRONLY | os.O_RDWR
_LASTING_EVENTS = (
    *("os.remove", "os.rmdir", "os.rename", "os.truncate", "os.mkdir", "os.link", "os.symlink"),
    *("os.chmod", "os.chown", "os.kill", "shutil.", "socket.", "sqlite3."),
)


class _GivenUp(BaseException):
    """Ends a copy that takes too many steps."""


class _Counter:
    """Counts the answer's lines and all calls as steps, and notes which lines ran."""

    def __init__(self, job: Job) -> None:
        assert job.module is not None
        self.steps = 0
        self.lines: set[int] = set()
        self.sorts: dict[str, str] = {}
        self.is_surveying = False
        self._steps_per_copy = job.steps_per_copy
        self._limit = 0
        self._path, _ = job.sources[job.module]
        self._paths = {path for path, _ in job.sources.values()}

    def start(self) -> None:
        self._limit = self.steps + self._steps_per_copy
        sys.settrace(self._on_call)

    def _on_call(self, frame: FrameType, event: str, value: object) -> Any:
        self.steps += 1
        if frame.f_code.co_filename not in self._paths:
            return None
        return self._survey if self.is_surveying else self._on_line

    def _on_line(self, frame: FrameType, event: str, value: object) -> Any:
        self.steps += 1
        if self.steps > self._limit:
            raise _GivenUp
        return self._on_line

    def _survey(self, frame: FrameType, event: str, value: object) -> Any:
        if frame.f_code.co_filename == self._path:
            self.lines.add(frame.f_lineno)
            if event == "return" or self.steps >= self._limit:
                self._note_sorts(frame.f_locals)
        self._on_line(frame, event, value)
        return self._survey

    def _note_sorts(self, variables: dict[str, Any]) -> None:
        for name, held in list(variables.items()):
            self._note_sort(name, held)
        for name, held in getattr(variables.get("self"), "__dict__", {}).items():
            self._note_sort(f"self.{name}", held)

    def _note_sort(self, name: str, value: object) -> None:
        if isinstance(value, int | np.integer):
            self.sorts.setdefault(name, "whole")
        elif isinstance(value, float):
            self.sorts[name] = "number"
        elif isinstance(value, np.ndarray):
            self.sorts[name] = "table" if value.ndim > 1 else "row"
        elif isinstance(value, list | tuple | range):
            self.sorts[name] = "row"
        elif value is not None:
            self.sorts[name] = "function" if callable(value) else "object"


def try_edits(job: Job, caller: Caller, guards: Guards, emit: Callable[..., None]) -> None:
    """Runs each copy on the job's cases. One with no patches also tells what it saw."""
    assert job.module is not None
    path, text = job.sources[job.module]
    sys.addaudithook(_refuse_lasting_changes)
    sys.setrecursionlimit(_DEEPEST_CALL)
    counter = _Counter(job)
    steps_to_compile = _STEPS_TO_LOAD + _steps_to_compile(text)
    spent = 0
    for patches, choices in job.copies:
        counter.is_surveying = not patches
        counter.steps = steps_to_compile + sum(map(_steps_to_compile, choices))
        edited = (
            _with_choices(text, patches[0], choices, path) if choices else patched(text, patches)
        )
        with fixed_chance(job.chance), loader.bound({**job.sources, job.module: (path, edited)}):
            for choice in range(max(len(choices), 1)):
                if spent >= job.steps_in_all:
                    return
                caller.forget()
                guards.broken = None
                _try_one(job, choice, caller, counter, emit)
                emit("tried", counter.steps, sorted(counter.lines), counter.sorts)
                spent += counter.steps
                counter.steps = 0


def _try_one(
    job: Job, choice: int, caller: Caller, counter: _Counter, emit: Callable[..., None]
) -> None:
    """Emits a copy's results, up to its first crash."""
    assert job.module is not None
    try:
        setattr(builtins, _CHOICE, None)  # the file's own tests may call it as it loads
        counter.start()
        module = import_module(job.module)
        setattr(builtins, _CHOICE, choice)
        for case in job.cases:
            counter.steps += _STEPS_TO_CALL
            emit("case", caller.observe(module, job.defines[0], case))
        emit("end", caller.overwritten())
    except BaseException:
        return
    finally:
        sys.settrace(None)


def _with_choices(text: str, expression: Patch, choices: Sequence[str], path: str) -> str:
    """Returns a file in which the variable `_CHOICE` picks one text for this expression."""
    start, end, original = expression

    def with_all(texts: Sequence[str]) -> str:
        chain = ""
        for number, choice in enumerate(texts):
            chain += f"({choice}) if {_CHOICE} == {number} else "
        return patched(text, [(start, end, f"({chain}({original}))")])

    edited = with_all(choices)
    if _compiles(edited, path):
        return edited
    return with_all([choice if _compiles(f"({choice})", path) else "1 / 0" for choice in choices])


def _compiles(text: str, path: str) -> bool:
    try:
        stand_ins.compiled(text, path)  # which remembers it
    except SyntaxError:
        return False
    return True


def _steps_to_compile(text: str) -> int:
    """Guesses that cost from the signs in a text, of which a docstring has few."""
    return _STEPS_TO_COMPILE_A_SIGN * (1 + sum(map(text.count, "([=+*/")))


def _refuse_lasting_changes(event: str, args: tuple[Any, ...]) -> None:
    """Keeps code that nobody wrote from touching files: one edit can change which file is meant."""
    is_write = event == "open" and args[2] & _WRITING
    if is_write or event.startswith(_LASTING_EVENTS):
        raise PermissionError(event)
