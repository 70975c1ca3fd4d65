"""What a kata's `cases.py`, `mistakes.py` and `right_answers.py` are written with.

The decorators only label a function. The labels are read when the kata's key is built.
docs/en/manual/author.md is the guide.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Final, TypeVar

from mlkata.worker.plain import Make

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

Marked = TypeVar("Marked", bound=Callable[..., Any])
FROM_REFERENCE: Final = object()


@dataclass(frozen=True)
class Case:
    """One call of an answer, for when a plain dict of its arguments is not enough.

    `expected` is a second opinion on the result, such as scikit-learn's, which the reference must
    agree with. `facts` is plain data that a check needs and the answer must not see.

        args = dict(y_true=rng.normal(size=30), y_pred=rng.normal(size=30))
        yield Case(args, expected=mean_absolute_error(**args))
    """

    args: dict[str, Any]
    expected: Any = FROM_REFERENCE
    facts: dict[str, Any] = field(default_factory=dict)


def cases(
    *, via: str | None = None, compare: bool = True, floor: Callable[..., Any] | None = None
) -> Callable[[Marked], Marked]:
    """Marks a function that yields cases. A check finds them as `key["its_name"]`.

    The function takes `rng` to draw its cases from the seed, or nothing if they are fixed.

        @cases()
        def random(rng):
            for n in (2, 3, 40):
                yield dict(y_true=rng.normal(size=n), y_pred=rng.normal(size=n))

    `via` names a function in `driver.py` that calls the answer, as a class needs. `compare=False`
    is for results with many right values, which a check then judges by their properties. `floor`
    gives the absolute tolerance for this group, in place of the file's own `floor` function.
    """

    def mark(function: Marked) -> Marked:
        return _labelled(function, Group(via, compare, floor))

    return mark


def situation(message: str, *, read: str | None = None) -> Callable[[Marked], Marked]:
    """Marks a test of a case's arguments. An answer that fails only there is told `message`.

    The test takes any of the arguments by name, and `expected`.

        @situation("Your answer goes wrong only when there is a single sample.")
        def one_row(y_true):
            return len(y_true) == 1
    """

    def mark(function: Marked) -> Marked:
        return _labelled(function, Situation(message, read))

    return mark


def mistake(
    message: str, *, advice: str | None = None, read: str | None = None, id: str | None = None
) -> Callable[[Marked], Marked]:
    """Marks a wrong answer. An answer with the same results on every case is told `message`.

        @mistake("You square the errors: that is the MSE.", read="why-absolute")
        def squared(y_true, y_pred):
            return np.mean((y_true - y_pred) ** 2)

    `read` is an anchor on the kata's page. The function's name is the mistake's id, unless `id`
    is given, which lets several forms of one mistake share it.
    """

    def mark(function: Marked) -> Marked:
        return _labelled(function, Label(id or function.__name__, message, advice, read))

    return mark


def caught(id: str) -> Callable[[Marked], Marked]:
    """Marks a wrong answer that a check or a general rule must name as `id`.

    Only `kata verify` uses it.

        @caught("rounded")
        def rounds(y_true, y_pred):
            return round(np.mean(np.abs(y_true - y_pred)), 2)
    """

    def mark(function: Marked) -> Marked:
        return _labelled(function, Label(id))

    return mark


def right(function: Marked) -> Marked:
    """Marks another right answer, which must pass.

    Only `kata verify` uses it.

        @right
        def plain_loop(y_true, y_pred):
            return sum(abs(a - b) for a, b in zip(y_true, y_pred)) / len(y_true)
    """
    return _labelled(function, Label(None))


def edit(replacements: Mapping[str, str]) -> "Edit":
    """Describes an answer as changes to the solution's text.

    A marked function without parameters returns it. Each text must be in the solution once.

        @mistake("You never divide by n.")
        def sum_not_mean():
            return edit({"np.mean(": "np.sum("})
    """
    return Edit(replacements)


def generator(seed: int) -> Make:
    """Returns an argument that reaches the answer as `numpy.random.default_rng(seed)`.

    It is made in the worker, since a generator cannot be stored in a key.

        yield dict(n=10, rng=generator(rng.integers(1000)))
    """
    return Make("generator", f"default_rng({int(seed)})", {"seed": int(seed)})


def spy(kind: str, name: str = "model", **settings: float) -> Make:
    """Returns an argument that reaches the answer as a `make_model` function for a toy model.

    The toy records the rows that it is given. The course's `spies.py` has the kinds and settings.
    A report shows the kind "shift" as `lambda: ShiftModel()`.

        yield dict(make_model=spy("shift", slope=2.0), X=X, y=y)
    """
    label = f"lambda: {kind.title()}Model()"
    return Make("spy", label, {"kind": kind, "name": name, **settings})


# What the functions above leave behind, for the code that builds a key.


@dataclass(frozen=True)
class Group:
    """The label of a function that yields cases."""

    via: str | None
    compare: bool
    floor: Callable[..., Any] | None


@dataclass(frozen=True)
class Situation:
    """The label of a test of a case's arguments."""

    message: str
    read: str | None


@dataclass(frozen=True)
class Label:
    """What the grader must say of an answer: `id` is its mistake, or None if it is right."""

    id: str | None
    message: str | None = None
    advice: str | None = None
    read: str | None = None


@dataclass(frozen=True)
class Edit:
    """An answer that is the solution with these pieces of its text replaced."""

    replacements: Mapping[str, str]


def label_of(value: object) -> Group | Situation | Label | None:
    """Returns the label of a marked function or class. A subclass does not inherit it."""
    label: Group | Situation | Label | None = getattr(value, "__dict__", {}).get("kata_label")
    return label


def _labelled(function: Marked, label: Group | Situation | Label) -> Marked:
    function.kata_label = label  # type: ignore[attr-defined]
    return function
