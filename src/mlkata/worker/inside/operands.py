"""The type and the shape of a value that a failing expression was given, as plain data."""

import inspect
from collections.abc import Iterator
from functools import partial
from types import ModuleType
from typing import Any

import numpy as np

from mlkata.worker.inside.peeking import UNKNOWN, is_pandas

HARNESS = ("driver", "mlkata_spies")  # no learner has seen the names in these modules
_MOST_ITEMS_READ = 1000
_HELD = {"b": "bool", "i": "int", "u": "int", "f": "float", "U": "text", "S": "text"}


def operand(code: str, value: Any) -> dict[str, Any]:
    """Returns the fields of the grader's `Operand` for this expression and its value."""
    return {"code": code, **_facts(value)}


def _facts(value: Any) -> dict[str, Any]:
    kind = type(value)
    if value is UNKNOWN:
        return {"kind": "unknown"}
    if value is None:
        return {"kind": "none"}
    if kind in (bool, np.bool_):
        return {"kind": "bool", "shown": str(value)}
    if kind is int or issubclass(kind, np.integer):
        return {"kind": "int", "shown": str(value) if abs(int(value)) < 10**15 else "…"}
    if kind is float or issubclass(kind, np.floating):
        return {"kind": "float", "shown": repr(float(f"{value:.6g}"))}
    if kind in (str, np.str_):
        return {"kind": "text", "shown": repr(str(value)[:30])}
    if kind in (np.ndarray, np.matrix):
        holds = "none" if _holds_none(value.flat) else _HELD.get(value.dtype.kind, "")
        return {"kind": "array", "shape": value.shape, "holds": holds}
    if kind in (list, tuple, set, dict, range):
        holds = "none" if _holds_none(value) else ""
        return {"kind": kind.__name__, "shape": [len(value)], "holds": holds}
    if is_pandas(value):
        name = kind.__name__ if kind.__name__ in ("DataFrame", "Series") else "Index"
        return {"kind": "pandas", "shape": value.shape, "shown": name}
    return _facts_of_object(value)


def _facts_of_object(value: Any) -> dict[str, Any]:
    kind = type(value)
    if issubclass(kind, ModuleType):
        return {"kind": "module", "shown": value.__name__}
    if issubclass(kind, type):
        return {"kind": "class"}
    if kind in (partial, np.ufunc, type(np.sum)) or inspect.isroutine(value):
        return {"kind": "function"}
    if kind is np.random.Generator:
        return {"kind": "rng"}
    if issubclass(kind, Iterator):
        return {"kind": "iterator"}
    if hasattr(kind, "fit") and hasattr(kind, "predict"):
        return {"kind": "model"}
    if kind.__module__ in HARNESS or kind.__name__.startswith("_"):
        return {"kind": "unknown"}
    return {"kind": "object", "shown": kind.__name__}


def _holds_none(items: Any) -> bool:
    if type(items) is np.flatiter and items.base.dtype != object:
        return False
    return any(item is None for item, _ in zip(items, range(_MOST_ITEMS_READ), strict=False))
