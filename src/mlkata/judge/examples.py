"""A failing call and its results as short Python text."""

from typing import Any

import numpy as np

from mlkata.judge.answer import Result
from mlkata.judge.values import WHOLE, close, count_numbers, named_parts
from mlkata.key.model import Key, StoredCase
from mlkata.plain import Foreign, Make
from mlkata.report import Example

_CALL_WIDTH = 205  # three lines of a report
_RESULT_WIDTH = 64


def example_of(key: Key, function: str, case: StoredCase, result: Result | None = None) -> Example:
    call = _call(key, function, case)
    if result is None or result.crash:
        return Example(case.index, call)
    if not case.compare:
        return Example(case.index, call, _fitted(result.value, case, 6))
    return Example(case.index, call, *_results(result))


def _call(key: Key, function: str, case: StoredCase) -> str:
    for most in (24, 12, 8, 4, 0):
        args = ", ".join(f"{name}={_text(arg, 6, most)}" for name, arg in case.args.items())
        use = key.calls.get(case.via or "")
        call = f"{use}  # {args}" if use else f"{function}({args})"
        if len(call) <= _CALL_WIDTH:
            break
    return call


def _results(result: Result) -> tuple[str, str]:
    """Both results, with as many digits as it takes to see the difference."""
    case = result.case
    if result.mismatch:
        as_floats = result.mismatch.kind == "floats"
        return _fitted(result.raw, case, 0 if as_floats else 6), _fitted(case.expected, case, 6)
    for digits in (6, 10, 17):
        yours, expected = (_whole(v, case, digits, 16) for v in (result.value, case.expected))
        if max(len(yours), len(expected)) > _RESULT_WIDTH or "<" in expected:
            yours, expected = _first_difference(result, digits) or (yours, expected)
        if yours != expected or result.is_right:
            break
    return yours, expected


def _first_difference(result: Result, digits: int) -> tuple[str, str] | None:
    if not result.wrong_parts or not result.parts:
        return None
    case, name = result.case, result.wrong_parts[0]
    position = int(np.argmin(close(result.parts[name], case.parts[name], case.slack[name])))
    got, want = (named_parts(v, case.part_names)[name] for v in (result.value, case.expected))
    label = name or "result"
    while isinstance(want, list | tuple | dict):
        for step in want if isinstance(want, dict) else range(len(want)):
            size = 0 if want[step] is None else count_numbers(want[step])
            if position < size:
                break
            position -= size
        label, got, want = f"{label}[{step!r}]", got[step], want[step]
    texts = [f"{label}={_text(value, digits, 8)}" for value in (got, want)]
    if isinstance(want, np.ndarray) and (want.size > 8 or max(map(len, texts)) > _RESULT_WIDTH):
        index = np.unravel_index(position, want.shape)
        label += str([int(i) for i in index])
        texts = [f"{label}={_text(value[index], digits, 1)}" for value in (got, want)]
    return texts[0], texts[1]


def _fitted(value: Any, case: StoredCase, digits: int) -> str:
    texts = [_whole(value, case, digits, most) for most in (16, 8, 4, 0)]
    return next((text for text in texts if len(text) <= _RESULT_WIDTH), texts[-1][:200])


def _whole(value: Any, case: StoredCase, digits: int, most: int) -> str:
    labelled = isinstance(value, dict) or (
        isinstance(value, tuple) and len(value) == len(case.part_names)
    )
    parts = named_parts(value, case.part_names) if labelled else {WHOLE: value}
    return "  ".join(f"{n}={_text(v, digits, most)}".removeprefix("=") for n, v in parts.items())


def _text(value: Any, digits: int, most: int) -> str:
    """`most` is how many numbers are spelled out. With 0 digits, floats keep their `.0`."""
    if isinstance(value, Make):
        return value.label
    if isinstance(value, Foreign):
        return f"<{value.kind}>"
    if isinstance(value, np.ndarray | np.generic):
        if value.ndim and value.size > most:
            return f"<array {value.shape}>"
        return _text(value.tolist(), digits, max([most, *value.shape]))
    if isinstance(value, float):
        return f"{value + 0.0:.{digits}g}" if digits else repr(value)
    if isinstance(value, dict):
        items = [f"{name!r}: {_text(item, digits, most)}" for name, item in value.items()]
        return "{" + ", ".join(items[:12]) + "}" if most else "{...}"
    if isinstance(value, list | tuple):
        if len(value) > max(most, 3):
            return f"<{type(value).__name__} of {len(value)}>"
        inner = ", ".join(_text(item, digits, most) for item in value)
        return f"[{inner}]" if isinstance(value, list) else f"({inner})"
    return repr(value)[:60]
