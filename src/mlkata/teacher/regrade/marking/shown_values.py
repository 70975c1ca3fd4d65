"""Takes out of a failure's sentences the values that its learner is not to see."""

import builtins
from collections.abc import Collection

from mlkata.messages import Message
from mlkata.model.report import Problem

HIDDEN = "…"
_LONGEST_VALUE = 60
_KNOWN_ERRORS = {*vars(builtins), "LinAlgError", "AxisError", "NotFittedError", "UFuncTypeError"}


def without_texts(problem: Problem) -> Problem:
    """Returns the problem with only the kind of each error, and long values cut short."""
    return with_only(problem, None)


def with_only(problem: Problem, allowed: Collection[str] | None) -> Problem:
    """Returns the problem with only these words in its sentences' fields, or any if None."""
    advice = _filtered(problem.advice, allowed) if problem.advice else None
    return problem._replace(message=_filtered(problem.message, allowed), advice=advice)


def _filtered(message: Message, allowed: Collection[str] | None) -> Message:
    values: dict[str, object] = {}
    for name, value in message.params.items():
        if isinstance(value, Message):
            values[name] = _filtered(value, allowed)
        elif name == "error":
            kind = str(value).partition(":")[0]
            values[name] = kind if kind in _KNOWN_ERRORS else "Exception"
        elif allowed is not None and not all(word in allowed for word in str(value).split(", ")):
            values[name] = HIDDEN
        elif len(str(value)) > _LONGEST_VALUE:
            values[name] = str(value)[:_LONGEST_VALUE].rstrip(".") + HIDDEN
        else:
            values[name] = value
    return Message(message.id, values)
