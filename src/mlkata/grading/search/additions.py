"""Edits that add a step to a value: a sign, a factor, a conversion."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from mlkata.grading.search import kinds
from mlkata.grading.search.program import Edit, Program
from mlkata.messages import Message

_WHOLE = ("whole",)
_SCALARS = ("whole", "number")
_ARRAYS = ("row", "table")
_FLOATS = ("number", *_ARRAYS)
_ANY_NUMBERS = (*_SCALARS, *_ARRAYS)


class _Step(NamedTuple):
    """A way to go on from a value of one of these `sorts`.

    In its `form`, `{0}` is the value and `{1}` is the value in brackets if it needs them. `{2}` is
    a variable of one of the sorts `of_name`.
    """

    form: str
    sorts: tuple[str, ...]
    kind: Message
    rank: int
    of_name: tuple[str, ...] = ()


_STEPS = [
    _Step("{1}()", ("function",), kinds.CALL, 1),
    _Step("{1}.copy()", _ARRAYS, kinds.COPY, 2),
    _Step("{1}.T", ("table",), kinds.AXIS, 1),
    _Step("{1}.ravel()", ("table",), kinds.AXIS, 3),
    _Step("{1}[:, None]", ("row",), kinds.AXIS, 3),
    _Step("{1}[:, None, None]", ("row",), kinds.AXIS, 3),
    _Step("{1}[0]", _ARRAYS, kinds.SELECTION, 2),
    _Step("{1}[-1]", ("row",), kinds.SELECTION, 4),
    _Step("{1}[:-1]", ("row",), kinds.SELECTION, 3),
    _Step("{1}[1:]", ("row",), kinds.SELECTION, 3),
    _Step("{1}[::-1]", ("row",), kinds.SELECTION, 4),
    _Step("int({0})", ("number",), kinds.TYPE, 2),
    _Step("np.array({0})", ("row",), kinds.TYPE, 2),
    _Step("np.array({0}, dtype=float)", _ARRAYS, kinds.TYPE, 3),
    _Step("np.array({0}, dtype=int)", ("row",), kinds.TYPE, 3),
    _Step("len({0})", _ARRAYS, kinds.MISSING_STEP, 4),
    _Step("range({0})", _WHOLE, kinds.MISSING_STEP, 4),
    _Step("sorted({0})", ("row", "object"), kinds.SELECTION, 2),
    _Step("np.unique({0})", ("row",), kinds.SELECTION, 4),
    _Step("abs({0})", _FLOATS, kinds.MISSING_STEP, 3),
    _Step("np.sqrt({0})", _FLOATS, kinds.MISSING_STEP, 3),
    _Step("np.log({0})", _FLOATS, kinds.MISSING_STEP, 4),
    _Step("np.exp({0})", _FLOATS, kinds.MISSING_STEP, 4),
    _Step("np.sign({0})", _FLOATS, kinds.MISSING_STEP, 4),
    _Step("np.sum({0})", _ARRAYS, kinds.MISSING_STEP, 3),
    _Step("np.mean({0})", _ARRAYS, kinds.MISSING_STEP, 3),
    _Step("np.where({1} == 0, 1, {0})", ("number", "row"), kinds.MISSING_STEP, 4),
    _Step("min({0}, {2})", _WHOLE, kinds.MISSING_STEP, 3, _WHOLE),
    _Step("{2}[{0}]", ("whole", "row"), kinds.SELECTION, 3, _ARRAYS),
    _Step("{1}[{2}]", _ARRAYS, kinds.SELECTION, 3, ("whole", "row")),
]
_OPERATIONS = [
    _Step("{0} + 1", _WHOLE, kinds.OFF_BY_ONE, 1),
    _Step("{0} - 1", _WHOLE, kinds.OFF_BY_ONE, 1),
    _Step("-{1}", _FLOATS, kinds.SIGN, 2),
    _Step("2 * {1}", _FLOATS, kinds.FACTOR, 2),
    _Step("{1} / 2", _FLOATS, kinds.FACTOR, 2),
    _Step("{1} ** 2", _FLOATS, kinds.MISSING_STEP, 2),
    _Step("1 - {1}", _FLOATS, kinds.MISSING_STEP, 4),
    _Step("~{1}", ("row",), kinds.SELECTION, 4),
    _Step("{1} * np.nan", _ARRAYS, kinds.NUMBER, 2),
    _Step("{1} / np.sum({0})", ("row",), kinds.FACTOR, 3),
    _Step("{1} / len({2})", _FLOATS, kinds.FACTOR, 3, _ARRAYS),
    _Step("{1} / np.sum({2})", _FLOATS, kinds.FACTOR, 4, ("row",)),
    _Step("{1} / {2}", _FLOATS, kinds.FACTOR, 3, _SCALARS),
    _Step("{1} * len({2})", ("number",), kinds.FACTOR, 3, _ARRAYS),
    _Step("{1} * np.sum({2})", ("number",), kinds.FACTOR, 4, ("row",)),
    _Step("{1} * np.eye({2}.shape[1])", ("number",), kinds.FACTOR, 3, ("table",)),
    _Step("{0} + np.mean({2})", ("row",), kinds.TERM, 4, ("row",)),
    _Step("{0} - {2}", _WHOLE, kinds.TERM, 3, _WHOLE),
    _Step("{2} * {1}", _FLOATS, kinds.FACTOR, 3, _SCALARS),
    _Step("{0} + {2}", _ANY_NUMBERS, kinds.TERM, 3, _SCALARS),
    _Step("{0} - {2}", _ANY_NUMBERS, kinds.TERM, 4, _SCALARS),
    _Step("{2} * {1}", _FLOATS, kinds.FACTOR, 4, _ARRAYS),
]


def additions(program: Program, node: ast.expr, ranks: range) -> Iterator[Edit]:
    """Yields this expression with one more step, for each of these ranks that suits its sort."""
    if not _is_a_value(program, node):
        return
    sort = _sort_of(program, node)
    # A step is most often missing at the end of a statement, where it is also easiest to read.
    is_outermost = _is_outermost(program, node)
    texts = program.code(node), program.operand(node)
    names = program.names_at(node)
    for steps, replace in ((_STEPS, program.replace), (_OPERATIONS, program.replace_by_sum)):
        for step in steps:
            if sort is not None and sort not in step.sorts:
                continue
            rank = step.rank if is_outermost else step.rank + 1
            if isinstance(node, ast.Name) and step.kind == kinds.AXIS:
                rank = step.rank - 1  # an axis is added where the array is used
            if sort is None and step.sorts in (_WHOLE, ("function",)):
                rank += 1
            if rank not in ranks:
                continue
            if not step.of_name:
                yield replace(node, step.form.format(*texts), step.kind, rank)
                continue
            for name in names:
                if program.sorts.get(name) in step.of_name:
                    yield replace(node, step.form.format(*texts, name), step.kind, rank)


def _sort_of(program: Program, node: ast.expr) -> str | None:
    parent = program.parents[node]
    if isinstance(parent, ast.Assign) and parent.value is node:
        return program.sort_of(node) or program.sort_of(parent.targets[0])
    return program.sort_of(node)


def _is_a_value(program: Program, node: ast.expr) -> bool:
    """Tells whether an expression is data that the code goes on to use."""
    parent = program.parents[node]
    if isinstance(node, ast.Slice | ast.Starred | ast.Constant | ast.Tuple):
        return False
    if isinstance(parent, ast.Expr) or isinstance(getattr(node, "ctx", None), ast.Store):
        return False
    if isinstance(parent, ast.Call) and parent.func is node:
        return False
    if isinstance(parent, ast.Attribute) and parent.attr in ("shape", "append"):
        return False
    is_a_module = isinstance(node, ast.Name | ast.Attribute) and isinstance(parent, ast.Attribute)
    root = program.code(node).partition(".")[0]
    return not (is_a_module and root in program.imported) and program.code(node) != "self"


def _is_outermost(program: Program, node: ast.expr) -> bool:
    parent = program.parents[node]
    match parent:
        case ast.Tuple() | ast.Call(func=ast.Name(id="float" | "range")):
            return _is_outermost(program, parent)
        case ast.Call(func=ast.Attribute(attr="append")):
            return True
    return isinstance(parent, ast.stmt)
