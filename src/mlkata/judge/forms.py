"""The sentence for a result of the wrong type or shape."""

from typing import Any

import numpy as np

from mlkata.judge.answer import Result
from mlkata.judge.failure import Failure
from mlkata.judge.values import WHOLE, MismatchError, named_parts
from mlkata.messages import Message, msg
from mlkata.plain import Foreign


def subject(part: str) -> Message:
    return msg("Your result") if part == WHOLE else msg("Your {part}", part=part)


def misshapen(result: Result, mismatch: MismatchError, others: list[MismatchError]) -> Failure:
    """`others` are the mismatches on every case: one small case cannot show a transposition."""
    what, got, want = subject(_path(result, mismatch)), mismatch.got, mismatch.want
    advice = None
    if got is None and not mismatch.path:
        mistake, message = "no_return", msg("Your function returns None.")
        advice = msg("Is a return missing? Printing a value does not return it.")
    elif mismatch.kind == "floats":
        mistake, message = (
            "floats_for_integers",
            msg("{what} holds floats, not integers.", what=what),
        )
        advice = msg("Labels and indices are whole numbers. Which dtype does your array have?")
    elif mismatch.kind == "shape" and got.ndim and want.ndim:
        mistake, advice = _shape_fault([other for other in others if other.kind == "shape"])
        message = msg(
            "{what} has shape {got}, and should have shape {want}.",
            what=what,
            got=str(got.shape),
            want=str(want.shape)
            if result.case.compare
            else str(("n",) * want.ndim).replace("'", ""),
        )
    else:
        mistake = "wrong_type" if mismatch.kind == "type" else "wrong_shape"
        any_length = not result.case.compare and isinstance(want, np.ndarray) and want.ndim
        wanted = msg("an array of numbers") if any_length else _kind(want)
        message = msg(
            "{what} is {got}, and should be {want}.", what=what, got=_kind(got), want=wanted
        )
    return Failure(mistake, message, result, advice, vague=True)


def _shape_fault(mismatches: list[MismatchError]) -> tuple[str, Message | None]:
    shapes = [(mismatch.got.shape, mismatch.want.shape) for mismatch in mismatches]
    if all(got == want[::-1] for got, want in shapes):
        return "transposed", msg("Its rows and columns are the other way round.")
    if all(len(got) > len(want) and np.prod(got) == np.prod(want) for got, want in shapes):
        return "extra_axis", msg("It has an extra axis of length 1.")
    return "wrong_shape", None


def _path(result: Result, mismatch: MismatchError) -> str:
    steps, expected = mismatch.path, result.case.expected
    if steps and isinstance(expected, tuple | dict):
        names = list(named_parts(expected, result.case.part_names))
        head, steps = steps[0] if isinstance(steps[0], str) else names[steps[0]], steps[1:]
    else:
        head = "result" if steps else WHOLE
    return head + "".join(f"[{step!r}]" for step in steps)


def _kind(value: Any) -> Message:
    if isinstance(value, Foreign):
        return msg("an object of type {name}", name=value.kind)
    if isinstance(value, bool) or (isinstance(value, np.ndarray) and value.dtype == bool):
        return msg("made of True and False")
    if isinstance(value, int | float) or (isinstance(value, np.ndarray) and not value.ndim):
        return msg("a single number")
    if isinstance(value, np.ndarray):
        return msg("an array of shape {shape}", shape=str(value.shape))
    if isinstance(value, tuple):
        return msg("a tuple of length {n}", n=len(value))
    if isinstance(value, list):
        return msg("a list of length {n}", n=len(value))
    if isinstance(value, dict):
        return msg("a dict with the keys {keys}", keys=", ".join(value)[:60])
    return msg("text") if isinstance(value, str) else msg("None")
