"""Which forms of a result are accepted, and a result as flat numbers that can be compared."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any, Literal

import numpy as np

from mlkata.plain import Foreign, Make

Parts = dict[str, np.ndarray]
WHOLE = ""  # the name of the only part of a result that is not a tuple or a dict


class MismatchError(ValueError):
    """A result, or the piece of it at `path`, does not have the expected form."""

    def __init__(
        self, kind: Literal["type", "length", "shape", "floats"], got: Any, want: Any
    ) -> None:
        self.kind, self.got, self.want = kind, got, want
        self.path: list[int | str] = []


def canonical(value: Any) -> Any:
    """Numbers and lists of numbers as arrays, inside the same tuples, lists and dicts."""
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
    """`got` in the containers of the canonical `want`, or a MismatchError."""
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
    return conformed if isinstance(want, dict) else type(want)(conformed.values())


def _paired(got: Any, want: Any) -> list[tuple[Any, Any, Any]]:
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
        if array.dtype == object and type(got) is int:
            array = np.asarray(float(got))
    except ValueError:  # rows of different lengths
        raise MismatchError("type", got, want) from None
    accepted = "biuf" if any_dtype or want.dtype == bool or not array.size else "iuf"
    if array.dtype.kind not in accepted:
        raise MismatchError("type", got, want)
    if array.ndim != want.ndim if any_length else array.shape != want.shape:
        raise MismatchError("shape", array, want)
    if not array.size:
        return array.astype(want.dtype)
    if want.dtype.kind in "iu" and array.dtype.kind == "f" and not any_dtype:
        raise MismatchError("floats", array, want)
    return array


def named_parts(value: Any, names: Sequence[str]) -> dict[str, Any]:
    if isinstance(value, dict):
        return value
    if isinstance(value, tuple):
        numbered = [f"result[{i}]" for i in range(len(value))]
        return dict(zip(names if len(names) == len(value) else numbered, value, strict=True))
    return {WHOLE: value}


def split(value: Any, names: Sequence[str], *, mark_exact: bool = False) -> Parts:
    """Each part of a conformed value as one flat float array; or, for each number, 1 if exact."""
    parts = {}
    for name, part in named_parts(value, names).items():
        if mark_exact:
            flat = [np.full(leaf.size, float(leaf.dtype.kind != "f")) for leaf in _leaves(part)]
        else:
            flat = [leaf.astype(float).ravel() for leaf in _leaves(part)]
        parts[name] = flat[0] if len(flat) == 1 else np.concatenate([np.empty(0), *flat])
    return parts


def _leaves(value: Any) -> Iterator[np.ndarray]:
    if isinstance(value, np.ndarray):
        yield value
    elif isinstance(value, str):
        yield np.array(zlib.crc32(value.encode(errors="replace")), dtype=np.int64)
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)


def close(got: np.ndarray, want: np.ndarray, slack: np.ndarray | float) -> np.ndarray:
    near: np.ndarray = np.abs(got - want) <= slack
    if np.isfinite(want).all():
        return near
    return np.where(np.isfinite(want), near, (got == want) | (np.isnan(got) & np.isnan(want)))


def count_numbers(value: Any) -> int:
    if isinstance(value, Make):
        return count_numbers(value.params)
    if isinstance(value, list | tuple | dict):
        return sum(map(count_numbers, value.values() if isinstance(value, dict) else value))
    return int(np.size(value))


def outline(value: Any) -> Any:
    """A value's containers and shapes, without its numbers."""
    if isinstance(value, list | tuple | dict):
        return [outline(item) for item in (value.values() if isinstance(value, dict) else value)]
    return None if isinstance(value, Foreign | Make) else np.shape(value)
