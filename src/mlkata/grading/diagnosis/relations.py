"""Finds a rule that leads from the expected numbers to the learner's.

A relation is named only if it holds on every case, and explains several wrong ones.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations
from typing import NamedTuple

import numpy as np

from mlkata.grading.judge.forms import subject
from mlkata.grading.key.result import Result
from mlkata.grading.values import close
from mlkata.messages import Message, msg

Array = np.ndarray
_Rule = Callable[[Array, dict[str, float]], Array]
EVIDENCE = 3
# The relations whose sentences hold a number that was worked out from the results.
WITH_NUMBERS = ("constant_factor", "size_factor", "constant_offset", "rounded")


class Relation(NamedTuple):
    """A rule's id and sentences. `message` has a `{what}` field, which `about` fills."""

    id: str
    message: Message
    advice: Message | None = None

    def about(self, part: str) -> Message:
        return Message(self.message.id, {**self.message.params, "what": subject(part)})


class _Row(NamedTuple):
    """One part on one case. `got` is None where the call gave no finite numbers."""

    got: Array | None
    want: Array
    slack: Array
    sizes: dict[str, float]
    wrong: bool


def relation_of(part: str, results: list[Result]) -> Relation | None:
    """Returns the first relation that holds for this part on every case, if any does."""
    rows = [_row(part, result) for result in results if part in result.case.parts]
    evidence = [row for row in rows if row.wrong and row.got is not None]
    if len({row.want.tobytes() for row in evidence}) < EVIDENCE:
        return None
    searches = [_constant_factor, _offset, _elementwise, _size_factor, _precision]
    if _holds(rows, lambda want, _: want):  # so close that any harmless rule would seem to fit
        searches = [_precision]
    for search in searches:
        if relation := next(search(rows, evidence), None):
            return relation
    return None


def _row(part: str, result: Result) -> _Row:
    case = result.case
    got = result.parts[part] if result.parts and result.is_usable else None
    sizes: dict[str, float] = {}
    for name, argument in case.args.items():
        sizes.update(_sizes(name, argument))
    wrong = got is None or part in result.wrong_parts
    return _Row(got, case.parts[part], np.nan_to_num(case.slack[part]), sizes, wrong)


def _sizes(name: str, arg: object) -> Iterator[tuple[str, float]]:
    """Yields the numbers in an argument that a slip might multiply by, as a learner names them."""
    if isinstance(arg, int | float):
        yield name, arg
    elif isinstance(arg, list):
        yield f"len({name})", len(arg)
    elif isinstance(arg, np.ndarray) and arg.ndim:
        yield f"len({name})", len(arg)
        yield from ((f"{name}.shape[{axis}]", arg.shape[axis]) for axis in range(1, arg.ndim))
        if arg.ndim == 1:
            yield f"sum({name})", float(arg.sum())


def _holds(rows: list[_Row], rule: _Rule) -> bool:
    """Tells whether the rule turns the expected numbers into the learner's, on every case."""
    for row in rows:
        predicted = rule(row.want, row.sizes)
        if row.got is None:
            if np.isfinite(predicted).all():
                return False
            continue
        # The rule stretches the tolerance along with the value.
        stretch = np.abs(rule(row.want + row.slack, row.sizes) - predicted)
        slack = row.slack + np.nan_to_num(stretch) + 1e-8 * np.abs(predicted)
        if not close(row.got, predicted, slack).all():
            return False
    return True


def _of_values(function: Callable[[Array], Array]) -> _Rule:
    return lambda want, sizes: function(want)


def _clearest(evidence: list[_Row]) -> tuple[float, float]:
    """Returns the (got, want) pair whose expected number stands highest above its tolerance."""
    got = np.concatenate([row.got for row in evidence if row.got is not None])
    want = np.concatenate([row.want for row in evidence])
    slack = np.concatenate([row.slack for row in evidence])
    best = np.argmax(np.nan_to_num(np.abs(want) / (slack + 1e-300)))
    return got[best], want[best]


def _constant_factor(rows: list[_Row], evidence: list[_Row]) -> Iterator[Relation]:
    """Yields a factor that is the same on every case."""
    got, want = _clearest(evidence)
    factor = got / want
    is_telling = factor != 0 and abs(factor - 1) > 1e-4
    if not is_telling or not _holds(rows, lambda want, _: factor * want):
        return
    shown = f"{factor:.6g}"
    if shown == "-1":
        yield Relation("wrong_sign", msg("{what} has the wrong sign."))
    elif shown == "0.5":
        yield Relation("constant_factor", msg("{what} is exactly half of what it should be."))
    else:
        message = msg("{what} is always {factor} times what it should be.", factor=shown)
        yield Relation("constant_factor", message)


_FORMULAS: dict[str, Callable[..., float]] = {
    "{0}": lambda n: n,
    "1/{0}": lambda n: 1 / n,
    "{0}/({0} - 1)": lambda n: n / (n - 1),
    "({0} - 1)/{0}": lambda n: (n - 1) / n,
    "{0}/({0} + 1)": lambda n: n / (n + 1),
    "sqrt({0})": np.sqrt,
    "1/sqrt({0})": lambda n: 1 / np.sqrt(n),
    "{0}/{1}": lambda n, m: n / m,
}
_MULTIPLES = {1: "", -1: "-", 2: "2 * ", 0.5: "0.5 * ", -2: "-2 * ", -0.5: "-0.5 * "}


def _size_factor(rows: list[_Row], evidence: list[_Row]) -> Iterator[Relation]:
    """Yields a factor that is a formula of the arguments' sizes, such as `1/len(y)`."""
    got, want = _clearest(evidence[-1:])
    for text, formula in _FORMULAS.items():
        count = 2 if "{1}" in text else 1
        for names in permutations(_shared_sizes(rows), count):
            size = _scaled(formula, names, 1, np.ones(1), evidence[-1].sizes)[0]
            multiple = round(float(got / want / size), 6)
            if multiple in _MULTIPLES and _holds(rows, partial(_scaled, formula, names, multiple)):
                factor = _MULTIPLES[multiple] + text.format(*names)
                message = msg("{what} is always {factor} times what it should be.", factor=factor)
                yield Relation("size_factor", message)


def _scaled(
    formula: Callable[..., float],
    names: tuple[str, ...],
    multiple: float,
    want: Array,
    sizes: dict[str, float],
) -> Array:
    return np.asarray(multiple * formula(*(np.float64(sizes[name]) for name in names)) * want)


def _shared_sizes(rows: list[_Row]) -> list[str]:
    return [name for name in rows[0].sizes if all(name in row.sizes for row in rows)]


def _offset(rows: list[_Row], evidence: list[_Row]) -> Iterator[Relation]:
    """Yields a difference that is a constant or one of the arguments' sizes."""
    finest = min(evidence, key=lambda row: row.slack.max(initial=0))
    gaps = np.nan_to_num(np.asarray(finest.got) - finest.want)
    gap = abs(float(gaps[np.abs(gaps).argmax()]))
    amounts: list[str | float] = [gap, *_shared_sizes(rows)]
    for amount in amounts:
        shown = amount if isinstance(amount, str) else f"{amount:.6g}"
        if _holds(rows, partial(_shifted, amount, 1)):
            message = msg("{what} is always too high by {amount}.", amount=shown)
            yield Relation("constant_offset", message)
        if _holds(rows, partial(_shifted, amount, -1)):
            message = msg("{what} is always too low by {amount}.", amount=shown)
            yield Relation("constant_offset", message)


def _shifted(amount: str | float, sign: int, want: Array, sizes: dict[str, float]) -> Array:
    return np.asarray(want + sign * (sizes[amount] if isinstance(amount, str) else amount))


_ELEMENTWISE: list[tuple[Callable[[Array], Array], Relation]] = [
    (np.sqrt, Relation("square_root", msg("{what} is the square root of what it should be."))),
    (np.square, Relation("squared", msg("{what} is the square of what it should be."))),
    (np.abs, Relation("signs_lost", msg("{what} has lost its minus signs."))),
    (lambda x: 1 - x, Relation("complement", msg("{what} is 1 minus what it should be."))),
    (lambda x: 1 / x, Relation("reciprocal", msg("{what} is 1 divided by what it should be."))),
    (np.exp, Relation("exponential", msg("{what} is exp of what it should be."))),
    (np.log, Relation("logarithm", msg("{what} is the logarithm of what it should be."))),
    (np.flip, Relation("reversed", msg("{what} has the right values in reverse order."))),
    (np.sort, Relation("sorted", msg("{what} has the right values, but sorted."))),
    (
        np.trunc,
        Relation(
            "truncated",
            msg("{what} has lost everything after the decimal point."),
            msg("Is it stored in an array of integers, or passed through int()?"),
        ),
    ),
    (np.floor, Relation("truncated", msg("{what} is rounded down to whole numbers, as // does."))),
]


def _elementwise(rows: list[_Row], evidence: list[_Row]) -> Iterator[Relation]:
    """Yields a function, such as a square root, that was applied to the right values."""
    for function, relation in _ELEMENTWISE:
        if _holds(rows, _of_values(function)):
            yield relation
    in_order = [row._replace(got=None if row.got is None else np.sort(row.got)) for row in rows]
    if _holds(in_order, _of_values(np.sort)):
        yield Relation("wrong_order", msg("{what} has the right values in the wrong order."))


def _rounded(digits: int, want: Array, sizes: dict[str, float]) -> Array:
    return want.round(digits)


def _relative_error(got: Array, want: Array) -> float:
    """Returns the largest error as a share of the largest number. A misplaced NaN is infinite."""
    gaps = np.where(close(got, want, 0), 0, np.abs(got - want))
    error = gaps.max(initial=0) / np.abs(want[np.isfinite(want)]).max(initial=0)
    return float(np.inf if np.isnan(error) else error)


def _precision(rows: list[_Row], evidence: list[_Row]) -> Iterator[Relation]:
    """Yields a loss of digits: by rounding, by float32, or by some other cause."""
    for digits in range(13):
        if _holds(rows, partial(_rounded, digits)):
            message = msg("{what} is rounded to {digits} decimals.", digits=digits)
            yield Relation("rounded", message, msg("Return every digit, and round only to print."))
    finite = [(row.got, row.want) for row in evidence if row.got is not None]
    errors = [_relative_error(got, want) for got, want in finite]
    mostly_close = np.mean(np.array(errors) < 1e-5) >= 0.7 and len(evidence) >= len(rows) / 4
    always_close = max(errors) < 1e-3 and all(row.got is not None for row in rows)
    if not (mostly_close or always_close):
        return
    if all(np.array_equal(got.astype(np.float32), got, equal_nan=True) for got, _ in finite):
        message = msg("{what} is right to only about 7 digits, which is all that float32 holds.")
        yield Relation("float32", message, msg("Keep every number in float64."))
    message = msg("{what} is close, but differs in its later digits.")
    yield Relation(
        "imprecise", message, msg("Look for float32, rounding or a small added constant.")
    )
