"""Times the earlier katas that an answer imports, so that a timeout can name the slow file."""

import _thread
import inspect
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import wraps
from types import ModuleType
from typing import Any

_SECONDS_BETWEEN_REPORTS = 0.25


class Stopwatch:
    """Reports as it goes, since a worker that runs out of time is ended without warning."""

    def __init__(self, defines: Mapping[str, Sequence[str]], emit: Callable[..., None]) -> None:
        self._defines = defines
        self._emit = emit
        self._started = time.perf_counter()
        self._reported = self._started
        self._seconds = dict.fromkeys(defines, 0.0)
        self._calls = dict.fromkeys(defines, 0)
        self._running_since: dict[str, float] = {}
        if defines:
            # A browser has no threads. There, a report comes only when a call returns.
            with suppress(RuntimeError):
                _thread.start_new_thread(self._keep_reporting, ())

    def attach(self, module: ModuleType) -> None:
        """Times the functions and the public methods that this kata was to define."""
        for name in self._defines.get(module.__name__, ()):
            defined = getattr(module, name, None)
            if inspect.isfunction(defined):
                setattr(module, name, self._timed(module.__name__, defined))
            elif inspect.isclass(defined) and defined.__module__ == module.__name__:
                for method_name, method in list(vars(defined).items()):
                    if inspect.isfunction(method) and not method_name.startswith("_"):
                        setattr(defined, method_name, self._timed(module.__name__, method))

    def _timed(self, module: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def timed(*args: Any, **options: Any) -> Any:
            if module in self._running_since:  # it calls itself, and is being timed already
                return function(*args, **options)
            self._calls[module] += 1
            start = self._running_since[module] = time.perf_counter()
            try:
                return function(*args, **options)
            finally:
                self._running_since.pop(module, None)
                self._seconds[module] += time.perf_counter() - start
                self._report_if_due()

        return timed

    def _keep_reporting(self) -> None:
        while True:
            time.sleep(_SECONDS_BETWEEN_REPORTS)
            self._report_if_due()

    def _report_if_due(self) -> None:
        now = time.perf_counter()
        if now - self._reported < _SECONDS_BETWEEN_REPORTS:
            return
        self._reported = now
        seconds = dict(self._seconds)
        for module, start in dict(self._running_since).items():
            seconds[module] += now - start
        self._emit("time", now - self._started, seconds, self._calls)
