"""Values as JSON, the one form in which they cross between processes and into keys.

`pack` takes anything that an answer may return. `unpack` builds only numbers, text, arrays and
containers, whatever it is sent, so the grader can read a worker's output safely.
"""

import math
import numbers
import sys
from binascii import a2b_base64, b2a_base64
from dataclasses import dataclass
from typing import Any

import numpy as np

MAX_ITEMS = 1_000_000
_MAX_DEPTH = 40


@dataclass(frozen=True)
class Foreign:
    """Stands for a value that is not plain data, such as a generator or a learner's own object."""

    kind: str


@dataclass(frozen=True)
class Make:
    """An argument that the worker builds by calling `builder(**params)`; reports show `label`."""

    builder: str
    label: str
    params: dict[str, Any]


def pack(value: Any, depth: int = 0) -> Any:
    """Returns any value as JSON data: itself, or a list that starts with a tag for its type.

    The tags: `a` array, `l` list, `t` tuple, `d` dict, `f` a float that JSON lacks, `m` a `Make`,
    and `x` anything else.
    """
    if isinstance(value, np.ndarray):
        return _pack_array(value, depth)
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else ["f", str(float(value))]
    if isinstance(value, int | np.integer):
        return int(value) if int(value).bit_length() < 1000 else ["x", "huge int"]
    if isinstance(value, str):
        return str(value)[:1000]
    if isinstance(value, list | tuple | range | dict):
        return _pack_container(value, depth)
    return _pack_object(value, depth)


def _pack_array(array: np.ndarray, depth: int) -> Any:
    if array.size > MAX_ITEMS:
        return ["x", f"array of shape {array.shape}"]
    if type(array) is not np.ndarray:
        if hasattr(array, "mask") and np.ma.is_masked(array):
            array = np.ma.filled(array.astype(float), np.nan)
        array = np.asarray(array)
    if array.dtype.kind not in "biuf":
        return pack(array.tolist(), depth + 1)
    if array.itemsize > 8:  # long double differs between machines
        array = array.astype(float)
    data = b2a_base64(array.tobytes(), newline=False).decode()
    return ["a", array.dtype.str, list(array.shape), data]


def _pack_container(value: Any, depth: int) -> Any:
    if depth > _MAX_DEPTH or len(value) > MAX_ITEMS:
        return ["x", f"huge {type(value).__name__}"]
    if isinstance(value, dict):
        return ["d", {str(name): pack(item, depth + 1) for name, item in value.items()}]
    tag = "t" if isinstance(value, tuple) else "l"
    return [tag, [pack(item, depth + 1) for item in value]]


def _pack_object(value: Any, depth: int) -> Any:
    if isinstance(value, Make):
        return ["m", value.builder, value.label, pack(value.params)]
    if isinstance(value, np.bool_):
        return bool(value)
    if isinstance(value, numbers.Real) or type(value).__name__ == "Decimal":
        return pack(float(value))
    if pandas := sys.modules.get("pandas"):
        if isinstance(value, pandas.Series | pandas.Index):
            return pack(value.to_numpy(), depth + 1)
        if isinstance(value, pandas.DataFrame):
            data = [column.to_numpy() for _, column in value.items()]
            frame = {"columns": list(value.columns), "index": value.index, "data": data}
            return pack(frame, depth + 1)
    return ["x", value.kind if isinstance(value, Foreign) else type(value).__name__]


def unpack(data: Any) -> Any:
    """Returns the value that `pack` was given. Raises ValueError for other data."""
    if not isinstance(data, list | dict):
        return data
    match data:
        case ["a", str(code), list(shape), str(text)] if code[1:2] in ("b", "i", "u", "f"):
            array = np.frombuffer(a2b_base64(text), np.dtype(code[:3])).reshape(shape)
            # An array of shape (10**9, 0) is empty, and still a billion rows to whoever lists it.
            lengths: list[int] = list(array.shape)
            if math.prod(max(length, 1) for length in lengths) > MAX_ITEMS:
                return Foreign(f"array of shape {array.shape}"[:60])
            return array
        case ["t", list(items)]:
            return tuple([unpack(item) for item in items])
        case ["l", list(items)]:
            return [unpack(item) for item in items]
        case ["d", dict(items)]:
            return {name: unpack(item) for name, item in items.items()}
        case ["f", str(text)]:
            return float(text)
        case ["x", str(kind)]:
            return Foreign(kind[:60])
        case ["m", str(builder), str(label), params]:
            return Make(builder, label, unpack(params))
    raise ValueError("not packed data")
