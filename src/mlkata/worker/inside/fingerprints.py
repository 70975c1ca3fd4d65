"""Short hashes of the numbers in a value, which are equal where about seven digits are."""

import math
import sys
import zlib
from array import array
from typing import Any

import numpy as np

MOST_NUMBERS = 2000
_DEEPEST = 6
_ROUNDING_NOISE = 1e-13
_LARGEST = 1e38  # that a 32-bit float holds
_EVERY_SMALL_DENOMINATOR = 2520  # a multiple of 1 to 10


class TooManyNumbersError(Exception):
    """A value is too large or too deep to take apart."""


def numbers_in(value: Any) -> list[float]:
    """Returns a value's numbers in order. Only arrays, tables and plain containers are opened."""
    numbers: list[float] = []
    _collect(value, numbers, 0)
    return numbers


def _collect(value: Any, numbers: list[float], depth: int) -> None:
    if isinstance(value, float | int | np.floating | np.integer | np.bool_):
        is_huge = isinstance(value, int) and abs(value) > _LARGEST
        numbers.append(math.inf if is_huge else float(value))
        return
    if is_table(value):
        value = value.to_numpy()
    if isinstance(value, np.ndarray):
        _require_room(len(numbers) + value.size, depth)
        if value.dtype.kind in "biuf":
            numbers += np.asarray(value).ravel().tolist()
    elif isinstance(value, list | tuple | dict):
        _require_room(len(numbers) + len(value), depth)
        for item in value.values() if isinstance(value, dict) else value:
            _collect(item, numbers, depth + 1)


def _require_room(count: int, depth: int) -> None:
    if count > MOST_NUMBERS or depth > _DEEPEST:
        raise TooManyNumbersError


def is_table(value: Any) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(value, pandas.Series | pandas.DataFrame)


def fingerprint(numbers: list[float]) -> int:
    """Returns one hash for these numbers in this order."""
    return zlib.crc32(_rounded(numbers))


def _rounded(numbers: list[float]) -> "array[float]":
    return array("f", [number if abs(number) > _ROUNDING_NOISE else 0.0 for number in numbers])


def is_telling(number: float) -> bool:
    """Tells whether a number is unlikely to come up twice by chance, as 2, 0.35 or 1/3 would."""
    if not _ROUNDING_NOISE < abs(number) < _LARGEST:
        return False
    if math.isclose(number, float(f"{number:.3g}"), rel_tol=1e-9):
        return False
    multiple = number * _EVERY_SMALL_DENOMINATOR
    return abs(number) > 1000 or not math.isclose(multiple, round(multiple), rel_tol=1e-12)


def telling_fingerprints(numbers: list[float]) -> list[int]:
    """Returns a hash for each of the telling numbers."""
    return [fingerprint([number]) for number in numbers if is_telling(number)]


def is_distinctive(numbers: list[float]) -> bool:
    """Tells whether these numbers together are unlikely to come up twice by chance."""
    if not numbers or not all(abs(number) < _LARGEST for number in numbers):
        return False
    bits = len(numbers) * math.log2(len(set(_rounded(numbers))))
    return bits >= 8 or any(is_telling(number) for number in numbers)
