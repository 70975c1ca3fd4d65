"""Which forms of a result are accepted, and a result as flat numbers that can be compared."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any, Literal

import numpy as np

from mlkata.worker.plain import Foreign, Make

Parts = dict[str, np.ndarray]
WHOLE = ""  # the name of the only part of a result that is not a tuple or a dict


class MismatchError(ValueError):
    """A result, or the piece of it at `path`, does not have the expected form."""

    def __init__(
        self, kind: Literal["type", "length", "shape", "floats"], got: Any, want: Any
    ) -> None:
        self.kind = kind
        self.got = got
        self.want = want
        self.path: list[int | str] = []


def canonical(value: Any) -> Any:
    """Returns the value with its numbers and lists of numbers as arrays."""
    if isinstance(value, int | float):
        return np.array(value)
    if isinstance(value, list) and value and all(isinstance(v, int | float) for v in value):
        return np.array(value)
    if isinstance(value, list | tuple):
        return type(value)([canonical(item) for item in value])
    if isinstance(value, dict):
        return {name: canonical(item) for name, item in value.items()}
    return value


def conform(got: Any, want: Any, *, any_length: bool = False, any_dtype: bool = False) -> Any:
    """Returns `got` in the containers of the canonical `want`, or raises a MismatchError."""
    if isinstance(want, np.ndarray):
        return _conform_array(got, want, any_length, any_dtype)
    if not isinstance(want, list | tuple | dict):
        if type(got) is not type(want):
            raise MismatchError("type", got, want)
        return got
    conformed = {}
    for step, got_item, want_item in _paired(got, want):
        try:
            conformed[step] = conform(
                got_item, want_item, any_length=any_length, any_dtype=any_dtype
            )
        except MismatchError as error:
            error.path.insert(0, step)
            raise
    if isinstance(want, dict):
        return conformed
    return type(want)(conformed.values())


def _paired(got: Any, want: Any) -> list[tuple[Any, Any, Any]]:
    """Returns each key or index of two containers, with the item of each."""
    if isinstance(want, dict):
        if not isinstance(got, dict) or got.keys() != want.keys():
            raise MismatchError("type", got, want)
        return [(name, got[name], item) for name, item in want.items()]
    is_rows = isinstance(want, list) and isinstance(got, np.ndarray) and got.ndim > 0
    if not (is_rows or isinstance(got, list | tuple)):
        raise MismatchError("type", got, want)
    if len(got) != len(want):
        raise MismatchError("length", got, want)
    return list(zip(range(len(want)), got, want, strict=True))


def _conform_array(got: Any, want: np.ndarray, any_length: bool, any_dtype: bool) -> np.ndarray:
    try:
        array = np.asarray(got)
        if array.dtype == object and type(got) is int:  # too large for 64 bits
            array = np.asarray(float(got))
    except ValueError:  # rows of different lengths
        raise MismatchError("type", got, want) from None
    takes_booleans = any_dtype or want.dtype == bool or not array.size
    if array.dtype.kind not in ("biuf" if takes_booleans else "iuf"):
        raise MismatchError("type", got, want)
    if array.ndim != want.ndim or (not any_length and array.shape != want.shape):
        raise MismatchError("shape", array, want)
    if not array.size:
        return array.astype(want.dtype)
    if want.dtype.kind in "iu" and array.dtype.kind == "f" and not any_dtype:
        raise MismatchError("floats", array, want)
    return array


def named_parts(value: Any, names: Sequence[str]) -> dict[str, Any]:
    """Returns the parts of a tuple or a dict by name, and any other value as one part."""
    if isinstance(value, dict):
        return value
    if isinstance(value, tuple):
        if len(names) != len(value):
            names = [f"result[{place}]" for place in range(len(value))]
        return dict(zip(names, value, strict=True))
    return {WHOLE: value}


def split(value: Any, names: Sequence[str]) -> Parts:
    """Returns each part of a conformed value as one flat array of floats."""
    parts = {}
    for name, part in named_parts(value, names).items():
        parts[name] = _joined([leaf.astype(float).ravel() for leaf in _leaves(part)])
    return parts


def has_tolerance(value: Any, names: Sequence[str]) -> Parts:
    """Returns 1 for each float of `split(value)`, and 0 for each number that must be exact."""
    parts = {}
    for name, part in named_parts(value, names).items():
        flags = [np.full(leaf.size, float(leaf.dtype.kind == "f")) for leaf in _leaves(part)]
        parts[name] = _joined(flags)
    return parts


def _joined(arrays: list[np.ndarray]) -> np.ndarray:
    return arrays[0] if len(arrays) == 1 else np.concatenate([np.empty(0), *arrays])


def _leaves(value: Any) -> Iterator[np.ndarray]:
    """Yields every array inside a value. A text is compared as its checksum."""
    if isinstance(value, np.ndarray):
        yield value
    elif isinstance(value, str):
        yield np.array(zlib.crc32(value.encode(errors="replace")), dtype=np.int64)
    elif isinstance(value, list | tuple | dict):
        for item in _items(value):
            yield from _leaves(item)


def flattened(value: Any) -> Iterator[Any]:
    """Yields all that a value holds, apart from its lists, tuples and dicts."""
    if isinstance(value, list | tuple | dict):
        for item in _items(value):
            yield from flattened(item)
    else:
        yield value


def _items(container: list[Any] | tuple[Any, ...] | dict[str, Any]) -> list[Any]:
    return list(container.values() if isinstance(container, dict) else container)


def close(got: np.ndarray, want: np.ndarray, slack: np.ndarray | float) -> np.ndarray:
    """Returns, for each number, whether it is within `slack`. NaN and infinity must be the same."""
    near: np.ndarray = np.abs(got - want) <= slack
    if np.isfinite(want).all():
        return near
    return np.where(np.isfinite(want), near, (got == want) | (np.isnan(got) & np.isnan(want)))


def count_numbers(value: Any) -> int:
    """Returns how many numbers a value holds, in all its containers."""
    if isinstance(value, Make):
        return count_numbers(value.params)
    if isinstance(value, list | tuple | dict):
        return sum(count_numbers(item) for item in _items(value))
    return int(np.size(value))


def outline(value: Any) -> Any:
    """Returns a value's containers and shapes, without its numbers."""
    if isinstance(value, list | tuple | dict):
        return [outline(item) for item in _items(value)]
    return None if isinstance(value, Foreign | Make) else np.shape(value)
