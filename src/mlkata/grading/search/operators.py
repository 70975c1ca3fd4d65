"""Edits of operators, brackets, conditions and written numbers."""

import ast
from collections.abc import Iterator

from mlkata.grading.search import kinds
from mlkata.grading.search.program import Edit, Program
from mlkata.messages import Message

SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%",
    ast.Pow: "**", ast.MatMult: "@", ast.BitXor: "^", ast.BitAnd: "&", ast.BitOr: "|",
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
    ast.In: "in", ast.NotIn: "not in", ast.Is: "is", ast.IsNot: "is not",
    ast.And: "and", ast.Or: "or",
}  # fmt: skip
# What each is mistaken for, the likeliest first.
MEANT = {
    "+": "-,*", "-": "+", "*": "/,@,+", "/": "//,*", "//": "/,%", "%": "//", "**": "*", "@": "*",
    "^": "**", "&": "|", "|": "&", "<": "<=,>,>=", "<=": "<,>=,>", ">": ">=,<,<=", ">=": ">,<=,<",
    "==": "!=,>=,<=", "!=": "==", "in": "not in", "not in": "in", "is": "is not,==",
    "is not": "is,!=", "and": "or", "or": "and",
}  # fmt: skip


def operator_edits(program: Program, node: ast.expr) -> Iterator[Edit]:
    """Yields the edits of this expression's own operator, or of the number that it is."""
    if isinstance(node, ast.BinOp):
        yield from _of_arithmetic(program, node)
        yield from _of_brackets(program, node)
    elif isinstance(node, ast.Compare):
        yield from _other_signs(program, node.left, node.ops[0], node.comparators[0])
    elif isinstance(node, ast.BoolOp):
        yield from _other_signs(program, node.values[0], node.op, node.values[1])
        joint = " & " if isinstance(node.op, ast.And) else " | "
        elementwise = joint.join(map(program.operand, node.values))
        yield program.replace(node, elementwise, kinds.OPERATOR, 1)
        for value in node.values:
            yield program.replace(node, program.code(value), kinds.EXTRA_PART, 2)
    elif isinstance(node, ast.UnaryOp):
        yield program.replace(node, program.operand(node.operand), kinds.SIGN, 1)
        if isinstance(node.op, ast.Not):
            yield program.replace(node, f"~{program.operand(node.operand)}", kinds.OPERATOR, 2)
    elif isinstance(node, ast.IfExp):
        yield program.swap(node.body, node.orelse, kinds.ORDER, 1)
        yield program.replace(node, program.code(node.body), kinds.EXTRA_PART, 2)
        yield program.replace(node, program.code(node.orelse), kinds.EXTRA_PART, 2)
    elif isinstance(node, ast.Constant):
        yield from _of_constant(program, node)


def _other_signs(
    program: Program, left: ast.expr, operator: ast.AST, right: ast.expr
) -> Iterator[Edit]:
    sign = SIGNS.get(type(operator), "")
    kind = kinds.OPERATOR if isinstance(operator, ast.operator) else kinds.COMPARISON
    others = MEANT[sign].split(",") if sign else []
    if sign == "*" and program.code(right) == "2":
        others.insert(0, "**")
    for place, other in enumerate(others):
        rank = 1 if place < 2 else 2
        yield with_sign(program, left, right, (sign, other), kind, rank)


def with_sign(
    program: Program,
    left: ast.expr,
    right: ast.expr,
    signs: tuple[str, str],
    kind: Message,
    rank: int,
) -> Edit:
    """Returns the edit that replaces one sign between two expressions by another."""
    start = program.end(left)
    end = program.start(right)
    gap = program.between(start, end).replace(*signs, 1)
    return Edit(left.end_lineno or left.lineno, kind, rank, ((start, end, gap),))


def _of_arithmetic(program: Program, node: ast.BinOp) -> Iterator[Edit]:
    yield from _other_signs(program, node.left, node.op, node.right)
    sign = SIGNS.get(type(node.op))
    left = program.operand(node.left)
    right = program.operand(node.right)
    if sign in ("-", "/", "//", "@"):
        yield program.replace(node, f"{right} {sign} {left}", kinds.ORDER, 1)
    if sign == "*" and isinstance(node.left, ast.List) and len(node.left.elts) == 1:
        apart = f"[{program.code(node.left.elts[0])} for _ in range({program.code(node.right)})]"
        yield program.replace(node, apart, kinds.COPY, 1)
    if sign == "//":
        rounded_up = f"({left} + {right} - 1) // {right}"
        yield program.replace(node, rounded_up, kinds.OFF_BY_ONE, 2)
    yield program.replace(node, program.code(node.left), kinds.EXTRA_PART, 1)
    yield program.replace(node, program.code(node.right), kinds.EXTRA_PART, 1)


def _of_brackets(program: Program, node: ast.BinOp) -> Iterator[Edit]:
    """Yields each way to have this operator work before the one beside it, or inside a call."""
    sign = SIGNS.get(type(node.op))
    left = node.left
    right = node.right
    if isinstance(left, ast.BinOp):
        inner = f"({program.operand(left.right)} {sign} {program.operand(right)})"
        new = f"{program.operand(left.left)} {SIGNS.get(type(left.op))} {inner}"
        yield program.replace_by_sum(node, new, kinds.BRACKETS, 1)
    if isinstance(right, ast.BinOp):
        inner = f"({program.operand(left)} {sign} {program.operand(right.left)})"
        new = f"{inner} {SIGNS.get(type(right.op))} {program.operand(right.right)}"
        yield program.replace_by_sum(node, new, kinds.BRACKETS, 1)
    if isinstance(left, ast.Call) and left.args:
        first = left.args[0]
        before = program.between(program.start(left), program.start(first))
        after = program.between(program.end(first), program.end(left))
        inner = f"{program.operand(first)} {sign} {program.operand(right)}"
        yield program.replace(node, before + inner + after, kinds.BRACKETS, 1)
    call = program.parents[node]
    if isinstance(call, ast.Call) and call.args and call.args[0] is node:
        before = program.between(program.start(call), program.start(node))
        after = program.between(program.end(node), program.end(call))
        new = f"{before}{program.code(left)}{after} {sign} {program.operand(right)}"
        yield program.replace_by_sum(call, new, kinds.BRACKETS, 1)


def _of_constant(program: Program, node: ast.Constant) -> Iterator[Edit]:
    value = node.value
    if isinstance(value, bool):
        yield program.replace(node, str(not value), kinds.ARGUMENT, 1)
    elif value in ("left", "right"):
        yield program.replace(node, '"right"' if value == "left" else '"left"', kinds.ARGUMENT, 1)
    elif value is None:
        yield program.replace(node, 'float("nan")', kinds.TYPE, 2)
    elif isinstance(value, int | float):
        for other in (value + 1, value - 1):
            yield program.replace(node, repr(other), kinds.NUMBER, 1)
        other_type = float(value) if isinstance(value, int) else int(min(value, 1e18))
        yield program.replace(node, repr(other_type), kinds.TYPE, 1)
        parent = program.parents[node]
        is_a_start = isinstance(
            parent, ast.Assign | ast.Return | ast.List | ast.Tuple | ast.UnaryOp
        )
        others = ["0", "1", "2", "0.5", "-1"]
        if is_a_start or isinstance(parent, ast.IfExp):
            others += ['float("inf")', '-float("inf")', 'float("nan")', "None"]
        if isinstance(parent, ast.Assign):
            for name in program.names_at(node):
                if program.sorts.get(name) in ("whole", "row"):
                    size = name if program.sorts[name] == "whole" else f"len({name})"
                    yield program.replace(node, f"np.full({size}, {value}, float)", kinds.TYPE, 3)
        for text in others:
            yield program.replace(node, text, kinds.NUMBER, 2)
