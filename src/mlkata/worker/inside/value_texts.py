"""Any value as a short text and its shape. No `__repr__` of the learner's is run."""

from itertools import islice
from typing import Any

import numpy as np

from mlkata.worker.inside.fingerprints import is_table
from mlkata.worker.inside.loader import PACKAGE

_WIDTH = 56
_DEEPEST = 3


def text_of(value: Any) -> str:
    """Returns a value as Python would write it, with as many of its items as fit."""
    for most in (12, 6, 4, 3, 2, 1):
        text = _text(value, most, 0)
        if len(text) <= _WIDTH:
            return text
    return text[: _WIDTH - 3] + "..."


def shape_of(value: Any) -> str:
    """Returns an array's shape and kind of number, a container's length, or else nothing."""
    if isinstance(value, np.ndarray):
        kinds = {"f": "float", "i": "int", "u": "int", "b": "bool", "U": "str"}
        return f"{value.shape} {kinds.get(value.dtype.kind, value.dtype.name)}"
    if is_table(value):
        return str(value.shape)
    if isinstance(value, list | dict | set) and value:
        return f"len {len(value)}"
    return ""


def _text(value: Any, most: int, depth: int) -> str:
    if isinstance(value, np.generic) or (isinstance(value, np.ndarray) and value.ndim == 0):
        value = value.item()
    if isinstance(value, float):
        return repr(float(f"{value:.5g}"))
    if isinstance(value, int) and value.bit_length() > 100:
        return "<int>"
    if value is None or type(value) in (bool, int, range, slice, complex):
        return repr(value)
    if isinstance(value, str):
        return repr(str(value[:_WIDTH]))
    if depth > _DEEPEST:
        return "..."
    if is_table(value):
        return f"{type(value).__name__}({_text(value.head(most + 1).to_numpy(), most, depth)})"
    if isinstance(value, np.ndarray):
        value = np.asarray(value)  # a row of an np.matrix is a matrix again
    if isinstance(value, np.ndarray | list | tuple | set):
        items = [_text(item, most, depth + 1) for item in islice(value, most)]
        inner = _joined(items, len(value))
        if isinstance(value, tuple):
            return f"({inner},)" if len(value) == 1 else f"({inner})"
        if isinstance(value, set):
            return f"{{{inner}}}" if value else "set()"
        return f"[{inner}]"
    if isinstance(value, dict):
        pairs = []
        for key, item in islice(value.items(), most):
            pairs.append(f"{_text(key, most, depth + 1)}: {_text(item, most, depth + 1)}")
        return f"{{{_joined(pairs, len(value))}}}"
    return _object_text(value, most, depth)


def _object_text(value: Any, most: int, depth: int) -> str:
    kind = type(value)
    if kind.__module__.startswith(PACKAGE):  # a class of the learner's
        fields = getattr(value, "__dict__", {})
        shown = islice(fields.items(), most)
        pairs = [f"{name}={_text(item, most, depth + 2)}" for name, item in shown]
        return f"{kind.__name__}({_joined(pairs, len(fields))})"
    if callable(value):
        return "<function>"
    if kind.__module__ in ("mlkata_spies", "driver"):  # its name would mean nothing to a learner
        return "<model>" if hasattr(kind, "predict") else "<object>"
    return f"<{kind.__name__}>"


def _joined(items: list[str], count: int) -> str:
    return ", ".join(items if len(items) == count else [*items, "..."])
