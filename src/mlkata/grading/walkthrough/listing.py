"""Sets a recording's values beside the lines of the learner's file."""

import ast
from collections import Counter, defaultdict
from typing import Literal, NamedTuple

from mlkata.grading.values import named_parts
from mlkata.grading.walkthrough.pools import NumberPool
from mlkata.grading.walkthrough.probes import RETURNED
from mlkata.grading.walkthrough.recording import Recording, Seen, Step
from mlkata.model.sources import Source
from mlkata.worker.inside import fingerprints

_FIRST_TURNS = 3
Flag = Literal["", "first_wrong", "raised"]


class Value(NamedTuple):
    """A variable, or what a line tests or returns. If `ticked`, a right answer computes it too."""

    label: str
    text: str
    shape: str
    ticked: bool


class Turn(NamedTuple):
    """The values of one run of a line. `number` counts from 1."""

    number: int
    values: list[Value]
    is_first_wrong: bool


class Line(NamedTuple):
    """A line of the learner's file, which ran so many `times`, or 0 if that is not known.

    A statement of several lines has its `flag` on the first, and its `turns` on the last.
    """

    number: int
    code: str
    flag: Flag
    times: int
    turns: list[Turn]


def listing(
    source: Source, recording: Recording, pool: NumberPool, first_wrong: Step | None
) -> list[Line]:
    """Returns the lines of the functions that ran, each with the values of some of its turns."""
    assert source.tree is not None
    steps = defaultdict(list)
    for step in recording.steps:
        steps[step.line].append(step)
    flags: dict[int | None, Flag] = {recording.raised_at: "raised"}
    if first_wrong:
        flags[first_wrong.line] = "first_wrong"
    reached = {*steps, recording.raised_at}
    starts = _starts_by_last_line(source.tree)
    statements = Counter(n.lineno for n in ast.walk(source.tree) if isinstance(n, ast.stmt))
    left_out = _left_out(source.tree, reached)
    ticks = _Ticks(recording, pool)

    lines = []
    for number, code in enumerate(source.lines, start=1):
        if number in left_out or not code.strip() or code.lstrip().startswith("#"):
            continue
        its_steps = steps.get(starts.get(number, 0), [])
        turns = []
        for count, step in enumerate(its_steps, start=1):
            is_last = count == len(its_steps) and not recording.was_cut
            if step.values and (count <= _FIRST_TURNS or is_last or step is first_wrong):
                turns.append(Turn(count, ticks.values(step), step is first_wrong))
        # The turn that raised has no values, and still counts.
        times = len(its_steps) + (starts.get(number, 0) == recording.raised_at)
        if statements[number] > 1:  # `if a: b = 1` takes two steps in one turn
            times = 0
        text = code.expandtabs(4).rstrip()[:300]
        lines.append(Line(number, text, flags.get(number, ""), times, turns))
    return lines


def _starts_by_last_line(tree: ast.Module) -> dict[int, int]:
    """Maps the last line of each statement, or of its header, to its first."""
    starts = {}
    for node in ast.walk(tree):
        if not isinstance(node, ast.stmt):
            continue
        match node:
            case ast.If(test=header) | ast.While(test=header) | ast.For(iter=header):
                last = header.end_lineno
            case ast.FunctionDef(args=arguments, returns=returns):
                parts = [*ast.walk(arguments), returns]
                last = max(getattr(part, "end_lineno", node.lineno) for part in parts)
            case _:
                last = node.lineno if hasattr(node, "body") else node.end_lineno
        starts[last or node.lineno] = node.lineno
    return starts


def _left_out(tree: ast.Module, reached: set[int | None]) -> set[int]:
    """Returns the lines of imports, docstrings and functions that the call did not reach."""
    lines: set[int] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Import() | ast.ImportFrom() | ast.Expr(value=ast.Constant()):
                first = node.lineno
            case ast.FunctionDef() | ast.ClassDef():
                first = min(part.lineno for part in (node, *node.decorator_list))
            case _:
                continue
        span = range(first, (node.end_lineno or first) + 1)
        if reached.isdisjoint(span):
            lines.update(span)
    return lines


class _Ticks:
    """Decides which values get a tick."""

    def __init__(self, recording: Recording, pool: NumberPool) -> None:
        self._pool = pool.fingerprints
        # An argument, or a number picked from one, matches whether or not it is the one to use.
        self._given: set[int] = set()
        for argument in recording.case.args.values():
            numbers = _numbers(argument)
            self._given.add(fingerprints.fingerprint(numbers))
            self._given.update(fingerprints.telling_fingerprints(numbers))
        # A right answer may compute a wrong result on its way, as it does a sum before a mean.
        self._wrong: set[int] = set()
        result = recording.result
        if result and result.case.compare and not result.is_right:
            self._wrong.add(fingerprints.fingerprint(_numbers(result.raw)))
            for name, part in named_parts(result.raw, result.case.part_names).items():
                if result.parts is None or name in result.wrong_parts:
                    self._wrong.add(fingerprints.fingerprint(_numbers(part)))

    def values(self, step: Step) -> list[Value]:
        return [Value(one.label, one.text, one.shape, self._is_due(one)) for one in step.values]

    def _is_due(self, seen: Seen) -> bool:
        is_returned = seen.label.partition("[")[0] == RETURNED
        if is_returned and seen.fingerprint in self._wrong:
            return False
        return seen.fingerprint in self._pool and seen.fingerprint not in self._given


def _numbers(value: object) -> list[float]:
    try:
        return fingerprints.numbers_in(value)
    except fingerprints.TooManyNumbersError:
        return []
