"""Edits that put one name where another stands."""

import ast
import builtins
import sys
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import combinations, pairwise, permutations

import numpy as np

from mlkata.grading.search import kinds
from mlkata.grading.search.program import Edit, Program, expressions_of, is_on_self

_LIBRARIES = {"np": "import numpy as np", "pd": "import pandas as pd"}
_USUAL_IMPORTS = {"Counter": "collections", "defaultdict": "collections", "comb": "math"}


def name_edits(program: Program, statement: ast.stmt) -> Iterator[Edit]:
    """Yields other names for each of a statement's, at one mention and at all of them."""
    mentions: dict[str, list[ast.expr]] = {}
    for node in expressions_of(statement):
        is_name = isinstance(node, ast.Name) and node.id != "self"
        if (is_name or is_on_self(node)) and program.code(node) not in program.imported:
            mentions.setdefault(program.code(node), []).append(node)
        elif isinstance(node, ast.Attribute):
            yield from _respelt(program, node)
    known = program.names_in(program.function_of(statement))
    targets = [program.code(target) for target in getattr(statement, "targets", [])]
    for name, nodes in mentions.items():
        if name not in known:
            yield from _for_unknown(program, name, nodes[0])
        for other, rank in _stand_ins(program, name, nodes[0], targets):
            for node in nodes:
                yield program.replace(node, other, kinds.NAME, rank)
            if len(nodes) > 1:
                patches = tuple(program.patch(node, other) for node in nodes)
                yield Edit(nodes[0].lineno, kinds.NAME, rank, patches)
    for one, other in combinations(mentions, 2):
        if program.sorts.get(one, "a") == program.sorts.get(other):
            patches = tuple(program.patch(node, other) for node in mentions[one])
            patches += tuple(program.patch(node, one) for node in mentions[other])
            yield Edit(mentions[one][0].lineno, kinds.ORDER, 2, patches)
    yield from _neighbours_renamed(program, statement)
    yield from _endings_changed(program, mentions, list(known))


def _endings_changed(
    program: Program, mentions: dict[str, list[ast.expr]], known: list[str]
) -> Iterator[Edit]:
    """Yields all names of one ending with another, as `X_meta, y_meta` for `X_base, y_base`."""
    endings = dict.fromkeys(name.partition("_")[2] for name in known)
    for old, new in permutations(endings, 2):
        patches = []
        for name, nodes in mentions.items():
            stem, _, ending = name.partition("_")
            other = f"{stem}_{new}".removesuffix("_")
            if ending == old and other in known:
                patches += [program.patch(node, other) for node in nodes]
                line = nodes[0].lineno
        if len(patches) > 1:
            yield Edit(line, kinds.NAME, 2, tuple(patches))


def _stand_ins(
    program: Program, name: str, node: ast.expr, targets: list[str]
) -> Iterator[tuple[str, int]]:
    """Yields the names that this one may stand for, with their ranks. `targets` are being set."""
    if hasattr(builtins, name) and name not in program.sorts:
        return
    sort = program.sorts.get(name)
    for other in program.names_at(node):
        other_sort = program.sorts.get(other)
        if other == name:
            continue
        if other in targets:
            yield other, 2
        if sort == other_sort or (sort is None and _are_alike(name, other)):
            yield other, 1 if _are_alike(name, other) else 2
        elif (
            None in (sort, other_sort)
            or {sort, other_sort} == {"whole", "number"}
            or {sort, other_sort} == {"function", "object"}
        ):
            yield other, 3
        elif "function" not in (sort, other_sort):
            yield other, 4
        if sort in ("whole", "number") and other_sort in ("row", "table"):
            yield f"len({other})", 3
            if other_sort == "row":
                yield f"np.sum({other})", 3
    if sort == "function":
        for other, other_sort in program.sorts.items():
            if other_sort == "function" and other != name:
                yield other, 3


def _are_alike(one: str, other: str) -> bool:
    """Tells whether two names begin or end alike, as `y_train` and `y_new` do."""
    one = one.removeprefix("self.")
    other = other.removeprefix("self.")
    return one[0] == other[0] or one.split("_")[-1] == other.split("_")[-1]


def _neighbours_renamed(program: Program, statement: ast.stmt) -> Iterator[Edit]:
    """Yields a pair of arguments replaced by a pair that stands side by side somewhere else."""
    function = program.function_of(statement)
    if function is None:
        return
    pairs = []
    for node in ast.walk(function):
        pairs += _neighbours(node)
    names = [name for name in program.names_at(statement) if name in program.sorts]
    others = [(one.id, other.id) for one, other in pairs] + list(pairwise(names))
    for node in expressions_of(statement):
        arguments = _named_arguments(node)
        for one, other in combinations(arguments, 2):
            sorts = program.sorts.get(one.id), program.sorts.get(other.id)
            for first, second in others:
                if sorts == (program.sorts.get(first), program.sorts.get(second)):
                    patches = program.patch(one, first), program.patch(other, second)
                    yield Edit(one.lineno, kinds.NAME, 3, patches)


def _named_arguments(node: ast.expr) -> list[ast.Name]:
    if not isinstance(node, ast.Call):
        return []
    return [argument for argument in node.args if isinstance(argument, ast.Name)]


def _neighbours(node: ast.AST) -> list[tuple[ast.Name, ast.Name]]:
    items = node.args if isinstance(node, ast.Call) else getattr(node, "elts", [])
    pairs = []
    for one, other in pairwise(items):
        if isinstance(one, ast.Name) and isinstance(other, ast.Name):
            pairs.append((one, other))
    return pairs


def _for_unknown(program: Program, name: str, node: ast.expr) -> Iterator[Edit]:
    """Yields ways to give a meaning to a name that the function never sets."""
    if name in program.sorts or hasattr(builtins, name):
        return
    for other in (f"self.{name}", f"np.{name}", *get_close_matches(name, program.sorts)):
        yield program.replace(node, other, kinds.NAME, 1)
    line = _LIBRARIES.get(name)
    if name in sys.stdlib_module_names:
        line = f"import {name}"
    elif name in _USUAL_IMPORTS:
        line = f"from {_USUAL_IMPORTS[name]} import {name}"
    if line:
        start = program.line_start(_first_line_of_code(program))
        yield Edit(node.lineno, kinds.IMPORT, 1, ((start, start, f"{line}\n"),))


def _first_line_of_code(program: Program) -> int:
    for statement in program.tree.body:
        is_future = getattr(statement, "module", None) == "__future__"
        if not isinstance(statement, ast.Expr) and not is_future:
            return statement.lineno
    return 1


def _respelt(program: Program, node: ast.Attribute) -> Iterator[Edit]:
    """Yields the spellings near that of a function which NumPy does not have."""
    if program.code(node.value) == "np" and node.attr not in dir(np):
        for other in get_close_matches(node.attr, dir(np)):
            yield program.replace(node, f"np.{other}", kinds.NAME, 1)
        yield program.replace(node, node.attr, kinds.NAME, 1)
