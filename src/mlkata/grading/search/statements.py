"""Edits of whole statements: how they assign, whether they are there, and where they stand."""

import ast
import itertools
from collections.abc import Iterator

from mlkata.grading.search import kinds
from mlkata.grading.search.operators import MEANT, SIGNS, with_sign
from mlkata.grading.search.program import Edit, Program

_Block = list[ast.stmt]
_FURTHEST_MOVE = 4


def statement_edits(program: Program, statement: ast.stmt) -> Iterator[Edit]:
    """Yields the edits of this statement as a whole."""
    yield from _of_form(program, statement)
    if isinstance(statement, ast.FunctionDef | ast.ClassDef | ast.Return):
        if isinstance(statement, ast.Return):
            yield from _moves(program, statement)
        return
    yield _deletion(program, statement)
    if program.function_of(statement):
        yield from _moves(program, statement)
        yield from _with_return(program, statement)
        yield from _with_update(program, statement)
        yield from _with_reset(program, statement)


def _of_form(program: Program, statement: ast.stmt) -> Iterator[Edit]:
    match statement:
        case ast.AugAssign(target=target, op=operator, value=value) if type(operator) in SIGNS:
            sign = SIGNS[type(operator)]
            name = program.code(target)
            anew = f"{name} = {name} {sign} {program.operand(value)}"
            yield program.replace(statement, anew, kinds.COPY, 2)
            yield with_sign(program, target, value, (sign, ""), kinds.UPDATE, 1)
            if isinstance(target, ast.Subscript):
                so_far = f"{program.operand(target.value)}.get({program.code(target.slice)}, 0)"
                with_default = f"{name} = {so_far} {sign} {program.operand(value)}"
                yield program.replace(statement, with_default, kinds.MISSING_STEP, 2)
                each_time = f"{program.code(target.value)}, {program.code(target.slice)}"
                summed = f"np.add.at({each_time}, {program.code(value)})"
                yield program.replace(statement, summed, kinds.UPDATE, 2)
            likeliest, *_ = MEANT[sign].split(",")
            yield with_sign(program, target, value, (sign, likeliest), kinds.OPERATOR, 1)
        case ast.Assign(targets=[target], value=value):
            for sign, rank in (("+=", 1), ("-=", 2), ("*=", 2)):
                yield with_sign(program, target, value, ("=", sign), kinds.UPDATE, rank)
            yield program.replace(statement, program.code(value), kinds.EXTRA_PART, 2)
            if isinstance(target, ast.Subscript):
                appended = f"{program.operand(target.value)}.append({program.code(value)})"
                yield program.replace(statement, appended, kinds.FUNCTION, 2)
                so_far = f"{program.operand(target.value)}.get({program.code(target.slice)}, 0)"
                yield program.replace(value, f"{so_far} + {program.code(value)}", kinds.UPDATE, 2)
            yield from _kept_on_self(program, statement, target)
        case ast.Assign(targets=targets, value=value):
            apart = [f"{program.code(target)} = {program.code(value)}" for target in targets]
            joint = "\n" + _indent(program, statement)
            yield program.replace(statement, joint.join(apart), kinds.COPY, 1)
        case ast.Expr(value=value) if program.function_of(statement):
            yield from _with_result_kept(program, statement, value)
        case ast.If(test=test) | ast.While(test=test):
            yield program.replace(test, f"not {program.operand(test)}", kinds.COMPARISON, 3)
        case ast.Return(value=ast.Name(id="self")):
            yield from _stored_before(program, statement)
        case ast.Break():
            yield program.replace(statement, "continue", kinds.PLACE, 2)
        case ast.Continue():
            yield program.replace(statement, "break", kinds.PLACE, 1)


def _kept_on_self(program: Program, statement: ast.stmt, target: ast.expr) -> Iterator[Edit]:
    """Yields an assignment that also sets the attributes of the same names."""
    names = target.elts if isinstance(target, ast.Tuple) else [target]
    kept = [f"self.{program.code(name)}" for name in names]
    if any(name in program.text for name in kept):
        start = program.start(statement)
        yield Edit(statement.lineno, kinds.RESULT, 1, ((start, start, f"{', '.join(kept)} = "),))


def _stored_before(program: Program, statement: ast.stmt) -> Iterator[Edit]:
    """Yields a method's variables, stored at its end in the attributes of the same names."""
    stored = ""
    for name in program.names_at(statement):
        if f"self.{name}" in program.text:
            stored += f"self.{name} = {name}\n{_indent(program, statement)}"
    start = program.start(statement)
    yield Edit(statement.lineno, kinds.RESULT, 2, ((start, start, stored),))


def _with_result_kept(program: Program, statement: ast.stmt, value: ast.expr) -> Iterator[Edit]:
    code = program.code(value)
    yield program.replace(statement, f"return {code}", kinds.RESULT, 1)
    if isinstance(value, ast.Call) and code.startswith("print("):
        printed = ", ".join(program.code(argument) for argument in value.args)
        yield program.replace(statement, f"return {printed}", kinds.RESULT, 1)
        return
    mentioned = [name for name in program.names_at(statement) if name in code]
    for name in mentioned:
        yield program.replace(statement, f"{name} = {code}", kinds.RESULT, 2)
    for pair in itertools.pairwise(mentioned):
        yield program.replace(statement, f"{', '.join(pair)} = {code}", kinds.RESULT, 2)


def _with_return(program: Program, statement: ast.stmt) -> Iterator[Edit]:
    """Yields a return after the last statement of a function that has none there."""
    function = program.function_of(statement)
    if function is None or function.body[-1] is not statement or function.name == "__init__":
        return
    names = list(program.names_in(function))
    pairs = [f"{one}, {other}" for one, other in itertools.pairwise(names)]
    end = program.end(statement)
    for result in ("self", *names, *pairs):
        new = f"\n{_indent(program, statement)}return {result}"
        yield Edit(_last_line(statement), kinds.RESULT, 1, ((end, end, new),))


def _with_update(program: Program, statement: ast.stmt) -> Iterator[Edit]:
    """Yields an `if` that keeps the best value so far, and a `while` that counts its turns."""
    match statement:
        case ast.If(test=ast.Compare(left=one, comparators=[other])):
            codes = program.code(one), program.code(other)
            updates = ["{} = {}".format(*codes), "{1} = {0}".format(*codes)]
        case ast.While(test=ast.Compare(left=ast.Name(id=name))):
            updates = [f"{name} += 1"]
        case _:
            return
    last = statement.body[-1]
    end = program.end(last)
    for update in updates:
        new = f"\n{_indent(program, last)}{update}"
        yield Edit(statement.lineno, kinds.NO_UPDATE, 1, ((end, end, new),))


def _with_reset(program: Program, statement: ast.stmt) -> Iterator[Edit]:
    """Yields an assignment of `__init__`, repeated at the start of each other method."""
    function = program.function_of(statement)
    if function is None or function.name != "__init__" or not isinstance(statement, ast.Assign):
        return
    for method in _block_of(program, function):
        if isinstance(method, ast.FunctionDef) and method is not function:
            first = method.body[0]
            if ast.get_docstring(method) and len(method.body) > 1:
                first = method.body[1]
            start = program.line_start(first.lineno)
            new = f"{_indent(program, first)}{program.code(statement)}\n"
            yield Edit(statement.lineno, kinds.PLACE, 1, ((start, start, new),))


def _deletion(program: Program, statement: ast.stmt) -> Edit:
    if len(_block_of(program, statement)) == 1:
        return program.replace(statement, "pass", kinds.EXTRA_LINE, 2)
    start = program.line_start(statement.lineno)
    end = program.line_start(_last_line(statement) + 1)
    return Edit(statement.lineno, kinds.EXTRA_LINE, 2, ((start, end, ""),))


def _moves(program: Program, statement: ast.stmt) -> Iterator[Edit]:
    """Yields the statement, and it with the next one, in each place nearby."""
    block = _block_of(program, statement)
    place = block.index(statement)
    yield from _moves_of(program, [statement], 2)
    if place + 1 < len(block):
        yield from _moves_of(program, block[place : place + 2], 3)
    if place + 2 < len(block):
        yield _moved(program, block[place:], _owner_or_self(program, statement), "after", 3)


def _moves_of(program: Program, moved: _Block, rank: int) -> Iterator[Edit]:
    block = _block_of(program, moved[0])
    first = block.index(moved[0])
    after = first + len(moved)
    earlier = block[max(first - _FURTHEST_MOVE, 0) : first]
    later = block[after : after + _FURTHEST_MOVE]
    owner = _owner_or_self(program, moved[0])
    if owner is not moved[0]:  # out of the loop or the branch
        yield _moved(program, moved, owner, "after", rank - 1 if not later else rank)
        yield _moved(program, moved, owner, "before", rank)
    for other in earlier:
        yield _moved(program, moved, other, "before", rank + 1)
        if isinstance(other, ast.For | ast.While | ast.If):
            yield _moved(program, moved, other.body[-1], "after", rank)
    for other in later:
        yield _moved(program, moved, other, "after", rank + 1)
        if isinstance(other, ast.For | ast.While):
            yield _moved(program, moved, other.body[0], "before", rank)


def _moved(program: Program, moved: _Block, anchor: ast.stmt, side: str, rank: int) -> Edit:
    """Returns the edit that puts these statements before or after another, indented like it."""
    first = moved[0].lineno
    last = _last_line(moved[-1])
    old_indent = _indent(program, moved[0])
    new_indent = _indent(program, anchor)
    text = ""
    for line in program.lines[first - 1 : last]:
        text += new_indent + line.removeprefix(old_indent) + "\n"
    target = program.line_start(anchor.lineno if side == "before" else _last_line(anchor) + 1)
    removal = program.line_start(first), program.line_start(last + 1), ""
    return Edit(first, kinds.PLACE, rank, (removal, (target, target, text)))


def _owner_or_self(program: Program, statement: ast.stmt) -> ast.stmt:
    """Returns the loop or the branch that holds a statement, or else the statement itself."""
    owner = program.parents[statement]
    return owner if isinstance(owner, ast.For | ast.While | ast.If) else statement


def _block_of(program: Program, statement: ast.stmt) -> _Block:
    for _, field in ast.iter_fields(program.parents[statement]):
        if isinstance(field, list) and statement in field:
            return field
    return [statement]


def _indent(program: Program, statement: ast.stmt) -> str:
    line = program.lines[statement.lineno - 1]
    return line.removesuffix(line.lstrip())


def _last_line(statement: ast.stmt) -> int:
    return statement.end_lineno or statement.lineno
