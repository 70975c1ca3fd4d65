"""The sentence for a result of the wrong type or shape."""

from typing import Any

import numpy as np

from mlkata.grading.judge.failure import Failure
from mlkata.grading.key.result import Result
from mlkata.grading.values import WHOLE, MismatchError, flattened, named_parts
from mlkata.messages import Message, msg
from mlkata.worker.plain import Foreign


def subject(part: str) -> Message:
    """Returns how a sentence begins that is about this part of a result."""
    if part == WHOLE:
        return msg("Your result")
    if part.endswith("s"):  # the verbs are singular, and "Your labels holds" is not English
        return msg("The {part} part of your result", part=part)
    return msg("Your {part}", part=part)


def misshapen(result: Result, mismatch: MismatchError, everywhere: list[MismatchError]) -> Failure:
    """Returns the failure for a result of the wrong form.

    `everywhere` are the mismatches on all cases, as one small case cannot show a transposition.
    """
    what = subject(_path(result, mismatch))
    got = mismatch.got
    want = mismatch.want
    has_any_length = not result.case.compare
    advice: Message | None = None
    if got is None and not mismatch.path:
        mistake = "no_return"
        message = msg("Your function returns None.")
        advice = msg("Is a return missing? Printing a value does not return it.")
    elif mismatch.kind == "floats":
        mistake = "floats_for_integers"
        message = msg("{what} holds floats, not integers.", what=what)
        advice = msg("Labels and indices are whole numbers. Which dtype does your array have?")
    elif mismatch.kind == "type" and _holds_other_things(got, want):
        mistake = "wrong_type"
        message, advice = _about_the_items(what, got)
    elif mismatch.kind == "shape" and got.ndim and want.ndim:
        mistake, advice = _shape_mistake([other for other in everywhere if other.kind == "shape"])
        shape = str(want.shape)
        if has_any_length:
            shape = str(("n",) * want.ndim).replace("'", "")
        message = msg(
            "{what} has shape {got}, and should have shape {want}.",
            what=what,
            got=str(got.shape),
            want=shape,
        )
    else:
        mistake = "wrong_type" if mismatch.kind == "type" else "wrong_shape"
        wanted = _kind(want)
        if has_any_length and isinstance(want, np.ndarray) and want.ndim:
            wanted = msg("an array of numbers")
        message = msg(
            "{what} is {got}, and should be {want}.", what=what, got=_kind(got), want=wanted
        )
    return Failure(mistake, message, result, advice, vague=True)


def _holds_other_things(got: Any, want: Any) -> bool:
    """Tells whether the fault is in a list's items: a list of numbers would do for an array."""
    return isinstance(got, list | tuple) and isinstance(want, np.ndarray) and want.ndim > 0


def _about_the_items(what: Message, got: Any) -> tuple[Message, Message | None]:
    """Returns the sentence and the advice for a list that does not make an array of numbers."""
    items = list(flattened(got))
    if any(item is None for item in items):
        message = msg("{what} holds None where a number is expected.", what=what)
        return message, msg("Do you store None yourself, or does a function end without a return?")
    for item in items:
        if isinstance(item, str | Foreign):
            message = msg("{what} holds {item}, not only numbers.", what=what, item=_kind(item))
            return message, None
    if items and all(np.asarray(item).dtype == bool for item in items):
        return msg("{what} holds True and False, not numbers.", what=what), None
    return msg("{what} holds items that do not make one array of numbers.", what=what), None


def _shape_mistake(mismatches: list[MismatchError]) -> tuple[str, Message | None]:
    shapes = [(mismatch.got.shape, mismatch.want.shape) for mismatch in mismatches]
    if all(got == want[::-1] for got, want in shapes):
        return "transposed", msg("Its rows and columns are the other way round.")
    if all(len(got) > len(want) and np.prod(got) == np.prod(want) for got, want in shapes):
        return "extra_axis", msg("It has an extra axis of length 1.")
    return "wrong_shape", None


def _path(result: Result, mismatch: MismatchError) -> str:
    """Returns where in the result the mismatch is, such as `folds[2][0]`."""
    if not mismatch.path:
        return WHOLE
    expected = result.case.expected
    name = "result"
    steps = list(mismatch.path)
    if isinstance(expected, tuple | dict):  # its first step is a part, which has a name
        first = steps.pop(0)
        names = list(named_parts(expected, result.case.part_names))
        name = first if isinstance(first, str) else names[first]
    return name + "".join(f"[{step!r}]" for step in steps)


def _kind(value: Any) -> Message:
    """Returns what a value is, in a beginner's words."""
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
