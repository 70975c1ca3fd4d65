"""A failing call and its results as short Python text."""

from typing import Any

import numpy as np

from mlkata.grading.key.contents import Key, StoredCase
from mlkata.grading.key.result import Result
from mlkata.grading.values import Parts, close, count_numbers, named_parts
from mlkata.model.report import Example
from mlkata.worker.plain import Foreign, Make

_CALL_WIDTH = 205  # three lines of a report
_RESULT_WIDTH = 64
_WITH_POINT = 0  # as a number of digits: write floats as Python does, so that 1.0 keeps its point


def example_of(key: Key, function: str, case: StoredCase, result: Result | None = None) -> Example:
    """Returns a case's call as text, with the result and the expected one if there is a result."""
    call = _call(key, function, case)
    if result is None or result.crash:
        return Example(case.index, call)
    if not case.compare:
        return Example(case.index, call, _fitted(result.value, case, 6))
    return Example(case.index, call, *_results(result))


def _call(key: Key, function: str, case: StoredCase) -> str:
    """Returns the call, with as many of its numbers as fit."""
    # An argument whose name starts with _ is the driver's own business.
    shown = {name: arg for name, arg in case.args.items() if not name.startswith("_")}
    for most in (24, 12, 8, 4, 0):
        args = ", ".join(f"{name}={_text(arg, 6, most)}" for name, arg in shown.items())
        use = key.calls.get(case.via or "")
        call = f"{use}  # {args}" if use else f"{function}({args})"
        if len(call) <= _CALL_WIDTH:
            break
    return call


def _results(result: Result) -> tuple[str, str]:
    """Returns both results, with as many digits as it takes to see the difference."""
    case = result.case
    if result.mismatch:
        digits = _WITH_POINT if result.mismatch.kind == "floats" else 6
        return _fitted(result.raw, case, digits), _fitted(case.expected, case, 6)
    for digits in (6, 10, 17):
        yours = _whole(result.value, case, digits, 16)
        expected = _whole(case.expected, case, digits, 16)
        is_abridged = "<" in expected
        if is_abridged or max(len(yours), len(expected)) > _RESULT_WIDTH:
            yours, expected = _first_difference(result, digits) or (yours, expected)
        if yours != expected or result.is_right:
            break
    return yours, expected


def _first_difference(result: Result, digits: int) -> tuple[str, str] | None:
    """Returns both results cut down to the first place where they differ."""
    if not result.wrong_parts or not result.parts:
        return None
    case = result.case
    name, position = _most_telling_place(result, result.parts)
    got = named_parts(result.value, case.part_names)[name]
    want = named_parts(case.expected, case.part_names)[name]
    label = name or "result"
    while isinstance(want, list | tuple | dict):  # go down to the array that holds that position
        steps = list(want) if isinstance(want, dict) else range(len(want))
        for step in steps:
            size = 0 if want[step] is None else count_numbers(want[step])
            if position < size:
                break
            position -= size
        label += f"[{step!r}]"
        got = got[step]
        want = want[step]
    texts = [f"{label}={_text(value, digits, 8)}" for value in (got, want)]
    if isinstance(want, np.ndarray) and (want.size > 8 or max(map(len, texts)) > _RESULT_WIDTH):
        index = np.unravel_index(position, want.shape)
        label += str([int(i) for i in index])
        texts = [f"{label}={_text(value[index], digits, 1)}" for value in (got, want)]
    return texts[0], texts[1]


def _most_telling_place(result: Result, parts: Parts) -> tuple[str, int]:
    """Returns the part and the position of a stray NaN or infinity, or else of a wrong number."""
    case = result.case
    for name in result.wrong_parts:
        is_stray = ~np.isfinite(parts[name]) & np.isfinite(case.parts[name])
        if is_stray.any():
            return name, int(np.argmax(is_stray))
    name = result.wrong_parts[0]
    return name, int(np.argmin(close(parts[name], case.parts[name], case.slack[name])))


def _fitted(value: Any, case: StoredCase, digits: int) -> str:
    """Returns a value as text, with as many of its numbers as fit."""
    for most in (16, 8, 4, 0):
        text = _whole(value, case, digits, most)
        if len(text) <= _RESULT_WIDTH:
            break
    return text[:200]


def _whole(value: Any, case: StoredCase, digits: int, most: int) -> str:
    """Returns a value as text, with the names of its parts if it has any."""
    is_named_tuple = isinstance(value, tuple) and len(value) == len(case.part_names)
    if not is_named_tuple and not isinstance(value, dict):
        return _text(value, digits, most)
    parts = named_parts(value, case.part_names)
    return "  ".join(f"{name}={_text(part, digits, most)}" for name, part in parts.items())


def _text(value: Any, digits: int, most: int) -> str:
    """Returns a value as Python text. `most` is how many numbers are spelt out."""
    if isinstance(value, Make):
        return value.label
    if isinstance(value, Foreign):
        return f"<{value.kind}>"
    if isinstance(value, np.ndarray | np.generic):
        if value.ndim and value.size > most:
            return f"<array {value.shape}>"
        return _text(value.tolist(), digits, max([most, *value.shape]))
    if isinstance(value, float):
        if digits == _WITH_POINT:
            return repr(value)
        return f"{value + 0.0:.{digits}g}"  # adding 0 turns -0 into 0
    if isinstance(value, dict):
        items = [f"{name!r}: {_text(item, digits, most)}" for name, item in value.items()]
        return "{" + ", ".join(items[:12]) + "}" if most else "{...}"
    if isinstance(value, list | tuple):
        if len(value) > max(most, 3):
            return f"<{type(value).__name__} of {len(value)}>"
        inner = ", ".join(_text(item, digits, most) for item in value)
        return f"[{inner}]" if isinstance(value, list) else f"({inner})"
    return repr(value)[:60]
