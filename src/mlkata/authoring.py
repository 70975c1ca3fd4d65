"""What a kata's `cases.py`, `mistakes.py` and `right_answers.py` are written with.

The decorators only label a function. `mlkata.key` reads the labels when it builds a key.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Final, TypeVar

from mlkata.plain import Make

__all__ = [
    "Case",
    "Make",
    "cases",
    "caught",
    "edit",
    "generator",
    "mistake",
    "right",
    "situation",
    "spy",
]

F = TypeVar("F", bound=Callable[..., Any])
FROM_REFERENCE: Final = object()


@dataclass(frozen=True)
class Case:
    """A case that needs more than its arguments; otherwise yield just the dict of arguments.

    `expected` is the second judge's result, which the reference must agree with. `facts` is any
    plain data that a check needs and the worker must not see.
    """

    args: dict[str, Any]
    expected: Any = FROM_REFERENCE
    facts: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Group:
    via: str | None
    compare: bool
    floor: Callable[..., Any] | None


@dataclass(frozen=True)
class Situation:
    message: str
    read: str | None


@dataclass(frozen=True)
class Label:
    """What the grader must say of an answer: `id` is its `mistake`, or None if it is right."""

    id: str | None
    message: str | None = None
    advice: str | None = None
    read: str | None = None


@dataclass(frozen=True)
class Edit:
    """Stands in for a function: the solution with these pieces of its text replaced."""

    replacements: Mapping[str, str]


def cases(
    *, via: str | None = None, compare: bool = True, floor: Callable[..., Any] | None = None
) -> Callable[[F], F]:
    """Marks a generator of cases as the group `key["its_name"]`. It takes `rng` unless it is fixed.

    `via` names a function in `driver.py` that calls the answer. `compare=False` is for results that
    checks judge by properties. `floor` replaces the file's `floor` function for this group.
    """
    return _labelled(lambda function: Group(via, compare, floor))


def situation(message: str, *, read: str | None = None) -> Callable[[F], F]:
    """Marks a test of a case's arguments. An answer that fails only there is told `message`."""
    return _labelled(lambda function: Situation(message, read))


def mistake(
    message: str, *, advice: str | None = None, read: str | None = None, id: str | None = None
) -> Callable[[F], F]:
    """Marks a wrong answer that is known by its results. Forms of one mistake share an `id`."""
    return _labelled(lambda function: Label(id or function.__name__, message, advice, read))


def caught(id: str) -> Callable[[F], F]:
    """Marks a wrong answer that a check or a general relation must name as `id`."""
    return _labelled(lambda function: Label(id))


def right(function: F) -> F:
    """Marks another right answer."""
    marked: F = _labelled(lambda function: Label(None))(function)
    return marked


def edit(replacements: Mapping[str, str]) -> Edit:
    """Returned by a marked function without parameters, in place of a whole implementation."""
    return Edit(replacements)


def generator(seed: int) -> Make:
    """A `numpy.random.Generator` as an argument."""
    return Make("generator", f"default_rng({int(seed)})", {"seed": int(seed)})


def spy(kind: str, name: str = "model", **settings: float) -> Make:
    """A `make_model` argument. `mlkata.worker.spies` describes the kinds."""
    return Make("spy", f"<{kind} {name}>", {"kind": kind, "name": name, **settings})


def _labelled(label_of: Callable[[Any], object]) -> Callable[[F], F]:
    def mark(function: F) -> F:
        function.kata_label = label_of(function)  # type: ignore[attr-defined]
        return function

    return mark
