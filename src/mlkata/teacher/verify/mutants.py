"""Grades small changes to a reference solution. One that passes points to a missing case."""

import dataclasses
import io
import re
import tokenize
from collections.abc import Iterator
from typing import Any, NamedTuple

from mlkata.grading.grader import Grader
from mlkata.model.course import Kata
from mlkata.model.errors import missing_library
from mlkata.model.report import Verdict
from mlkata.model.settings import parse_toml, require_type
from mlkata.model.sources import solutions, text_answers

SURVIVORS = "survivors.toml"
# Left out: operators that nobody writes by mistake, and two that need to be told of variables.
_UNUSED_OPERATORS = re.compile(r"_(\w*Shift|Bit\w+|Mod|Pow|Is|IsNot|Invert)$|Variable")
# cosmic-ray changes operators and numbers, axes among them. These are NumPy's own usual slips.
_OPPOSITES = ("argmax argmin", "max min", "maximum minimum", "mean sum", "ceil floor", "any all")
_SWAPS = {".T": "", "abs": "positive", "sqrt": "positive"}
for _pair in _OPPOSITES:
    _one, _other = _pair.split()
    _SWAPS[_one] = _other
    _SWAPS[_other] = _one


class Mutant(NamedTuple):
    """The solution's text with one small change, and the line that has it."""

    line: str
    text: str


class Tally(NamedTuple):
    killed: int
    excused: int
    faults: list[str]


def grade_mutants(grader: Grader, kata: Kata) -> Tally:
    """Grades every mutant of the solution.

    `survivors.toml` maps a mutated line to why it is right, and `all` excuses a whole kata.
    """
    reasons = _reasons(kata)
    if "all" in reasons:
        return Tally(0, 0, [])
    impatient = dataclasses.replace(kata, seconds=kata.seconds / 4)  # many mutants never end
    mutants = list(_mutants(kata.solution.read_text(encoding="utf-8-sig")))
    survivors = []
    faults = []
    for mutant in mutants:
        outcome = grader.grade(impatient, text_answers({kata.name: mutant.text}, solutions))
        if not isinstance(outcome, Verdict):
            faults.append(f"a mutant could not be graded: {mutant.line}")
        elif outcome.status == "passed":
            survivors.append(mutant.line)
    unexplained = [line for line in survivors if line not in reasons]
    lines = {mutant.line for mutant in mutants}
    faults += [f"a mutant survives: {line}" for line in unexplained]
    faults += [f"{SURVIVORS} lists no mutant's line: {line}" for line in reasons.keys() - lines]
    return Tally(len(mutants) - len(survivors), len(survivors) - len(unexplained), faults)


def _reasons(kata: Kata) -> dict[str, str]:
    path = kata.folder / SURVIVORS
    if not path.exists():
        return {}
    reasons = parse_toml(path.read_bytes(), str(path))
    for line, reason in reasons.items():
        require_type(str(path), line, reason, str)
    return reasons


def _mutants(source: str) -> Iterator[Mutant]:
    try:
        from cosmic_ray import plugins
        from cosmic_ray.ast import ast_nodes, get_ast
        from cosmic_ray.mutating import mutate_code
    except ImportError as error:
        raise missing_library("cosmic-ray", str(error)) from error

    nodes = list(ast_nodes(get_ast(source)))
    texts = dict.fromkeys(_swapped_names(source))
    for name in plugins.operator_names():
        if not _UNUSED_OPERATORS.search(name):
            operator: Any = plugins.get_operator(name)()
            places = sum(1 for node in nodes for _ in operator.mutation_positions(node))
            texts |= dict.fromkeys(mutate_code(source, operator, place) for place in range(places))
    for text in texts:
        for old, new in zip(source.splitlines(), text.splitlines(), strict=False):
            if old != new:
                yield Mutant(" ".join(new.split()), text)
                break


def _swapped_names(source: str) -> Iterator[str]:
    """Yields the solution with one of NumPy's names swapped for its opposite, for each in turn."""
    lines = source.splitlines(keepends=True)
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        row, start = token.start
        old = token.string
        if old == "T" and token.line[start - 1] == ".":
            start -= 1
            old = ".T"
        if old in _SWAPS:
            line = token.line[:start] + _SWAPS[old] + token.line[start + len(old) :]
            yield "".join([*lines[: row - 1], line, *lines[row:]])
