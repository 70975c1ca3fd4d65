"""One case: build its arguments, call the answer, and note what happened as plain data."""

from types import ModuleType
from typing import Any

import numpy as np

from mlkata.plain import Make, pack, unpack
from mlkata.worker import spies


class Caller:
    """A case is `[via, packed arguments]`, where `via` names a function of the kata's driver."""

    def __init__(self, driver_source: str) -> None:
        self.driver = ModuleType("driver")
        exec(compile(driver_source, "<driver>", "exec"), vars(self.driver))
        self._ledger = spies.Ledger()
        self._results: list[tuple[Any, Any]] = []

    def arguments(self, case: Any) -> dict[str, Any]:
        self._ledger = spies.Ledger()
        built: dict[str, Any] = self._build(unpack(case[1]))
        return built

    def call(self, answer: ModuleType, function: str, case: Any, args: dict[str, Any]) -> Any:
        if via := case[0]:
            return getattr(self.driver, via)(answer, **args)
        return getattr(answer, function)(*args.values())

    def observe(self, answer: ModuleType, function: str, case: Any) -> dict[str, Any]:
        """The packed result, the arguments that changed, and what the spies saw."""
        self._results.append((None, None))
        args = self.arguments(case)
        before = {name: pack(value) for name, value in args.items()}
        result = self.call(answer, function, case, args)
        packed = pack(result)
        self._results[-1] = result, packed
        seen: dict[str, Any] = {"value": packed}
        if changed := [name for name, value in args.items() if pack(value) != before[name]]:
            seen["changed"] = changed
        if notes := self._ledger.notes():
            seen["notes"] = notes
        return seen

    def overwritten(self) -> list[int]:
        """The cases whose results a later call has changed."""
        return [i for i, (result, packed) in enumerate(self._results) if pack(result) != packed]

    def _build(self, value: Any) -> Any:
        if isinstance(value, np.ndarray):
            # The native integer is 32 bits in a browser, where bincount refuses wider ones.
            return value.astype(int) if value.dtype.kind == "i" else value.copy()
        if isinstance(value, list | tuple):
            return type(value)([self._build(item) for item in value])
        if isinstance(value, dict):
            return {name: self._build(item) for name, item in value.items()}
        if not isinstance(value, Make):
            return value
        if value.builder == "generator":
            return np.random.default_rng(value.params["seed"])
        if value.builder == "spy":
            return spies.factory(self._ledger, **value.params)
        return getattr(self.driver, value.builder)(**self._build(value.params))
