"""The rules of a kata, enforced while the answer runs.

They catch accidents and shortcuts and name them. They are not a sandbox.
"""

import builtins
import io
import math
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import FrameType, ModuleType
from typing import Any, NoReturn

import numpy as np

from mlkata.worker.inside.loader import PACKAGE
from mlkata.worker.protocol import Job, Stop

PRINTED_PER_CASE = 600
FLOOD = 100_000
_WATCHED = (np, np.linalg, np.random, math)
_IMPORT_MACHINERY = ("importlib", "_frozen_importlib", "pkgutil", "runpy")
_NEW_PROCESS = {
    "_winapi.CreateProcess",
    "os.fork",
    "os.forkpty",
    "os.posix_spawn",
    "os.spawn",
    "os.system",
    "subprocess.Popen",
}
_PROCESS_STARTERS = {"multiprocessing.popen_spawn_posix", "multiprocessing.popen_forkserver"}


class RuleBroken(BaseException):
    """A broken rule. It is no Exception, and is recorded too, so an `except` cannot hide it."""

    def __init__(self, rule: Stop, detail: str = "") -> None:
        self.rule = rule
        self.detail = detail


class _NoProcessError(RuleBroken, PermissionError):
    """The refusal of a process. It is an OSError, which libraries catch and then do without."""


def _starts_process(event: str, args: tuple[Any, ...]) -> bool:
    # multiprocessing's `spawn` raises no event of its own, but imports its starter only for use.
    return event in _NEW_PROCESS or (event == "import" and args[0] in _PROCESS_STARTERS)


class Printed(io.RawIOBase):
    """Passes on the start of what each call prints, and drops the rest."""

    def __init__(self, emit: Callable[..., None]) -> None:
        self._emit = emit
        self.count = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        before = self.count
        self.count += len(data)
        if before < PRINTED_PER_CASE and data:
            self._emit("print", bytes(data[: PRINTED_PER_CASE - before]).decode(errors="replace"))
        if before < FLOOD <= self.count:
            self._emit("flood")
        return len(data)


class _Keyboard(io.TextIOBase):
    def __init__(self, refuse: Callable[..., NoReturn]) -> None:
        self.read = self.readline = refuse  # type: ignore[method-assign]


class Guards:
    """Watches an answer's imports, files, processes and input. `broken` is the rule it broke."""

    def __init__(self, job: Job, emit: Callable[..., None]) -> None:
        self.broken: RuleBroken | None = None
        self.printed = Printed(emit)
        self._allowed = {PACKAGE, "numpy", *job.libraries}
        self._own_files = {path for path, _ in job.sources.values()}
        self._hidden = tuple(os.path.normcase(os.path.join(folder, "")) for folder in job.hidden)
        self._may_start_processes = job.may_start_processes
        self._active = False

    @contextmanager
    def enforced(self) -> Iterator[None]:
        """Enforces the rules inside a `with` block."""
        saved = sys.stdin, sys.stdout, sys.stderr, sys.breakpointhook, builtins.input
        screen = io.TextIOWrapper(self.printed, "utf-8", "backslashreplace", write_through=True)  # type: ignore[type-var]
        sys.stdin = _Keyboard(self._refuse_input)
        sys.stdout = screen
        sys.stderr = screen
        sys.breakpointhook = lambda *args, **options: None
        builtins.input = self._refuse_input
        sys.meta_path.insert(0, self)
        sys.addaudithook(self._audit)
        read_only = self._read_only_module()
        watched = list(_WATCHED)
        if "numpy.testing" in sys.modules:
            watched.append(sys.modules["numpy.testing"])
        for module in watched:
            module.__class__ = read_only
        self._active = True
        try:
            yield
        finally:
            self._active = False
            for module in watched:
                module.__class__ = ModuleType
            sys.meta_path.remove(self)
            sys.stdin, sys.stdout, sys.stderr, sys.breakpointhook, builtins.input = saved

    def _read_only_module(self) -> type[ModuleType]:
        """Returns a class for the watched modules, in which nothing can be replaced."""
        refuse = self._refuse

        class ReadOnly(ModuleType):
            def __setattr__(self, name: str, value: object) -> None:
                replaces = name in vars(self) and vars(self)[name] is not value
                if replaces and not name.startswith("_"):
                    refuse(Stop.REPLACED, f"{self.__name__}.{name}")
                if name == "testing" and type(value) is ModuleType:  # NumPy loads it on first use
                    value.__class__ = ReadOnly
                super().__setattr__(name, value)

        return ReadOnly

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        """Refuses a forbidden import. Python asks this first, as it is on `sys.meta_path`."""
        library = name.partition(".")[0]
        allowed = library in self._allowed or library in sys.stdlib_module_names
        if not allowed and self._asked_by_answer(sys._getframe(1)):
            self._refuse(Stop.SOLUTION if library == "solutions" else Stop.IMPORT, library)

    def _asked_by_answer(self, frame: FrameType | None) -> bool:
        """Tells whether an import is the answer's own. A library may import what it likes."""
        while frame and str(frame.f_globals.get("__name__")).startswith(_IMPORT_MACHINERY):
            frame = frame.f_back
        if frame is None:
            return False
        is_made_by_exec = "__file__" not in frame.f_globals
        return frame.f_code.co_filename in self._own_files or is_made_by_exec

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        if not self._active:  # an audit hook cannot be removed
            return
        if event == "open" and not isinstance(args[0], int):
            path = os.fsdecode(args[0])
            hidden = os.path.normcase(os.path.abspath(path)).startswith(self._hidden)
            if hidden and path not in self._own_files:
                self._refuse(Stop.SOLUTION)
        elif not self._may_start_processes and _starts_process(event, args):
            raise _NoProcessError(Stop.PROCESS)

    def _refuse_input(self, *args: object) -> NoReturn:
        reader = sys._getframe(1).f_globals.get("__name__")
        self._refuse(Stop.INPUT, "pdb" if reader in ("cmd", "pdb") else "")

    def _refuse(self, rule: Stop, detail: str = "") -> NoReturn:
        self.broken = self.broken or RuleBroken(rule, detail)
        raise self.broken
