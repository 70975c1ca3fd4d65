"""Runs one case: builds its arguments, calls the answer, and notes what happened as plain data."""

import sys
from functools import cache
from types import ModuleType
from typing import Any

import numpy as np

from mlkata.worker.plain import Make, pack, unpack


class Caller:
    """Calls an answer. A case is `[via, packed arguments]`, where `via` is a driver's function.

    `spies` is the text of a module with a class `Ledger`, whose `notes()` are what one call's toy
    models saw, and a function `factory(ledger, **settings)`, which returns a `make_model`.
    """

    def __init__(self, driver: str, spies: str = "") -> None:
        self.driver = ModuleType("driver")
        exec(compile(driver, "<driver>", "exec"), vars(self.driver))
        self._spies = spies
        self._ledger: Any = None
        self._results: list[tuple[Any, Any]] = []

    def arguments(self, case: Any) -> dict[str, Any]:
        """Returns new arguments for this case, by name."""
        _, packed = case
        self._ledger = None
        built: dict[str, Any] = self._build(unpack(packed))
        return built

    def call(self, module: ModuleType, function: str, case: Any, args: dict[str, Any]) -> Any:
        """Returns what the answer in `module` gives, through the driver if the case names one."""
        via, _ = case
        if via:
            return getattr(self.driver, via)(module, **args)
        return getattr(module, function)(*args.values())

    def observe(self, module: ModuleType, function: str, case: Any) -> dict[str, Any]:
        """Returns the packed result, the arguments that changed, and what the spies saw."""
        self._results.append((None, None))  # a call that crashes keeps its place
        args = self.arguments(case)
        before = {name: pack(value) for name, value in args.items()}
        result = self.call(module, function, case, args)
        packed = pack(result)
        self._results[-1] = result, packed
        seen: dict[str, Any] = {"value": packed}
        changed = [name for name, value in args.items() if pack(value) != before[name]]
        if changed:
            seen["changed"] = changed
        notes = self._ledger.notes() if self._ledger else None
        if notes:
            seen["notes"] = notes
        return seen

    def forget(self) -> None:
        """Forgets the calls so far, before another answer is called."""
        self._results = []

    def overwritten(self) -> list[int]:
        """Returns the cases whose results a later call has changed."""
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
            spies = _spies_module(self._spies)
            self._ledger = self._ledger or spies.Ledger()
            return spies.factory(self._ledger, **value.params)
        return getattr(self.driver, value.builder)(**self._build(value.params))


@cache
def _spies_module(text: str) -> ModuleType:
    module = ModuleType("mlkata_spies")
    module.__file__ = "<spies>"
    sys.modules[module.__name__] = module  # or an answer could not pickle its models
    exec(compile(text, module.__file__, "exec"), vars(module))
    return module
