"""All the small edits of an answer, the likeliest first."""

import ast
import itertools
from collections.abc import Iterator

from mlkata.grading.search import kinds
from mlkata.grading.search.additions import additions
from mlkata.grading.search.calls import call_edits
from mlkata.grading.search.names import name_edits
from mlkata.grading.search.operators import operator_edits
from mlkata.grading.search.program import Edit, Program, expressions_of
from mlkata.grading.search.statements import statement_edits
from mlkata.worker.patches import Patch

_MOST_STATEMENTS = 150
_RANKS_OF_EACH_ROUND = (range(1, 3), range(3, 4), range(4, 5))


def rounds_of_edits(program: Program) -> Iterator[list[Edit]]:
    """Yields each edit once, in rounds by rank. Most searches end before the large last rounds."""
    statements = list(program.statements())[:_MOST_STATEMENTS]
    waiting = [edit for statement in statements for edit in _of_statement(program, statement)]
    waiting += _repeated(program, waiting)
    values = [node for statement in statements for node in _editable(program, statement)]
    seen: set[tuple[Patch, ...]] = set()
    for ranks in _RANKS_OF_EACH_ROUND:
        added = [edit for node in values for edit in additions(program, node, ranks)]
        waiting += added + _repeated(program, added)
        chosen = []
        for edit in sorted(waiting, key=lambda edit: edit.rank):
            if edit.rank in ranks and edit.patches not in seen and _changes_text(program, edit):
                seen.add(edit.patches)
                chosen.append(edit)
        yield chosen


def _changes_text(program: Program, edit: Edit) -> bool:
    return any(program.between(start, end) != new for start, end, new in edit.patches)


def _editable(program: Program, statement: ast.stmt) -> list[ast.expr]:
    """Returns a statement's expressions, unless it only prints, defines or tests."""
    is_print = isinstance(statement, ast.Expr) and program.code(statement).startswith("print(")
    is_own_test = program.function_of(statement) is None and not isinstance(statement, ast.Assign)
    if is_print or is_own_test or isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return []
    return list(expressions_of(statement))


def _of_statement(program: Program, statement: ast.stmt) -> Iterator[Edit]:
    yield from statement_edits(program, statement)
    if isinstance(statement, ast.FunctionDef):
        for default in statement.args.defaults:
            yield from operator_edits(program, default)
    expressions = _editable(program, statement)
    if expressions:
        yield from name_edits(program, statement)
    for node in expressions:
        yield from operator_edits(program, node)
        yield from call_edits(program, node)


def _repeated(program: Program, edits: list[Edit]) -> list[Edit]:
    """Returns the same change made in every place where it fits, and in each two of them."""
    alike: dict[tuple[object, ...], list[Edit]] = {}
    for edit in edits:
        if len(edit.patches) == 1 and (edit.rank <= 2 or edit.kind == kinds.SELECTION):
            start, end, new = edit.patches[0]
            old = program.between(start, end)
            if old and old in new:  # one step that is added to different values
                alike.setdefault((new.replace(old, "", 1), len(new) - len(old)), []).append(edit)
            elif new and new in old:
                alike.setdefault((old.replace(new, "", 1), -1), []).append(edit)
            alike.setdefault((old, new), []).append(edit)
    repeated = []
    for same in alike.values():
        by_patches = {edit.patches: edit for edit in same}
        group = [by_patches[patches] for patches in sorted(by_patches)]
        if 2 < len(group) <= 6:
            repeated += _joined(group)
        for one, other in itertools.pairwise(group):
            if abs(one.line - other.line) <= 2 or len(group) <= 3:
                repeated += _joined([one, other])
    return repeated


def _joined(edits: list[Edit]) -> list[Edit]:
    """Returns these edits as one, or nothing if they overlap."""
    patches = sorted(patch for edit in edits for patch in edit.patches)
    for (_, end, _), (start, _, _) in itertools.pairwise(patches):
        if start < end:
            return []
    is_one_line = all(edit.line == edits[0].line for edit in edits)
    rank = max(edit.rank for edit in edits) + (0 if is_one_line else 2)
    rank = max(rank, 2)
    return [Edit(edits[0].line, edits[0].kind, rank, tuple(patches))]
