"""Gathers the edits of one expression, so that a worker can compile them all at once."""

import ast
from collections.abc import Sequence

from mlkata.grading.search import kinds
from mlkata.grading.search.program import Edit, Program
from mlkata.worker.patches import Copies, Patch, patched

_MOST_CHOICES = 60


def grouped(program: Program, edits: Sequence[Edit]) -> list[tuple[list[Edit], Copies]]:
    """Returns the edits in groups, each with the copies that stand for it."""
    expressions = _whole_expressions(program)
    groups: list[tuple[Patch | None, list[Edit]]] = []
    open_groups: dict[tuple[Patch, int], list[Edit]] = {}
    for edit in edits:
        around = _around(edit, expressions.get(edit.line, []))
        if around is None:
            groups.append((None, [edit]))
            continue
        group = open_groups.get((around, edit.rank))
        if group is None or len(group) == _MOST_CHOICES:
            group = open_groups[around, edit.rank] = []
            groups.append((around, group))
        group.append(edit)
    return [(group, _copies(around, group)) for around, group in groups]


def _copies(around: Patch | None, group: list[Edit]) -> Copies:
    if around is None:
        return Copies(group[0].patches)
    return Copies([around], [_choice(around, edit) for edit in group])


def _whole_expressions(program: Program) -> dict[int, list[Patch]]:
    """Returns, by line, the values that the statements of functions compute."""
    by_line: dict[int, list[Patch]] = {}
    for statement in program.statements():
        if program.function_of(statement) is None:  # it runs only once, as the file loads
            continue
        for field in ("value", "test", "iter"):
            node = getattr(statement, field, None)
            if isinstance(node, ast.expr):
                for line in range(node.lineno, (node.end_lineno or 0) + 1):
                    by_line.setdefault(line, []).append(program.patch(node, program.code(node)))
    return by_line


def _around(edit: Edit, expressions: list[Patch]) -> Patch | None:
    """Returns the expression that holds all of an edit, unless the edit makes a statement of it."""
    if edit.kind in (kinds.RESULT, kinds.EXTRA_LINE):
        return None
    for start, end, code in expressions:
        if all(start <= first and last <= end and first < last for first, last, _ in edit.patches):
            return start, end, code
    return None


def _choice(around: Patch, edit: Edit) -> str:
    offset, _, code = around
    return patched(code, [(start - offset, end - offset, new) for start, end, new in edit.patches])
