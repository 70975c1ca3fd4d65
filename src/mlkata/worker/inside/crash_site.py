"""Finds the expression in an answer's text that a failing instruction belongs to."""

import ast
import dis
from functools import lru_cache
from types import CodeType
from typing import NamedTuple

_LONGEST_CODE = 60
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
# These stand between the instruction that computes a value and the one that tests it.
_PASSING_ON = ("COPY", "EXTENDED_ARG", "NOP")


class Site(NamedTuple):
    """What an expression does, and the expressions that it does it to.

    `role` is one of those that the grader's `Step` lists. `unreadable` are the names that a frame
    may hold with another value than the expression saw.
    """

    role: str
    node: ast.AST
    operands: list[ast.expr]
    unreadable: frozenset[str] = frozenset()


class File:
    """An answer's text, with its syntax tree."""

    def __init__(self, text: str) -> None:
        self.lines = text.encode().splitlines()  # columns are counted in bytes
        self.parents: dict[ast.AST, ast.AST] = {}
        for parent in ast.walk(ast.parse(text)):
            for child in ast.iter_child_nodes(parent):
                self.parents[child] = parent

    def code_of(self, node: ast.AST) -> str:
        """Returns an expression as the learner wrote it, on one short line."""
        assert isinstance(node, ast.expr | ast.stmt)
        # Python 3.11 may give wrong columns inside an f-string.
        if node.lineno == node.end_lineno and not self._is_in_f_string(node):
            code = self.lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode()
        else:
            code = ast.unparse(node).partition("\n")[0]
        return code if len(code) <= _LONGEST_CODE else code[: _LONGEST_CODE - 1] + "…"

    def _is_in_f_string(self, node: ast.AST) -> bool:
        while node in self.parents and not isinstance(node, ast.JoinedStr):
            node = self.parents[node]
        return isinstance(node, ast.JoinedStr)

    def node_of(self, instruction: dis.Instruction) -> ast.AST | None:
        """Returns the innermost node that the instruction was compiled from."""
        span = instruction.positions
        found = None
        for node in self.parents:  # outer nodes come first
            if span is None or not isinstance(node, ast.expr | ast.stmt):
                continue
            if (node.end_lineno, node.end_col_offset) != (span.end_lineno, span.end_col_offset):
                continue
            if (node.lineno, node.col_offset) == (span.lineno, span.col_offset):
                found = node
            elif _method_line(node) == span.lineno != node.lineno:
                found = node  # in a chain of methods over several lines, a span starts at the name
        return found


@lru_cache(maxsize=8)
def file_of(text: str) -> File:
    return File(text)


@lru_cache(maxsize=64)  # an answer often fails at one place on every case
def site_of(file: File, code: CodeType, offset: int, needs_truth: bool) -> Site | None:
    """Returns what the instruction at this offset was doing. It may have needed True or False."""
    done = [step for step in dis.get_instructions(code) if step.offset <= offset]
    failed = done.pop()
    while done and done[-1].opname in _PASSING_ON:
        done.pop()
    is_test = "JUMP" in failed.opname or failed.opname in ("TO_BOOL", "UNARY_NOT")
    is_loop = failed.opname == "GET_ITER"
    # Versions of Python differ on the span of a test or a loop, and agree on that of its value.
    node = file.node_of(done[-1] if is_test or is_loop else failed)
    site = None
    if isinstance(node, ast.expr) and is_test:
        site = tested(file, node) if needs_truth else None
    elif isinstance(node, ast.expr) and is_loop:
        site = Site("loop", node, [node])
    elif node is not None:
        site = _site(file, node, failed.opname)
    if site is None:
        return None
    return site._replace(unreadable=_unreadable(file, site.node, code))


def tested(file: File, value: ast.expr) -> Site | None:
    """Returns the site that wanted this value to be one True or False."""
    if isinstance(value, ast.Compare) and len(value.ops) > 1:
        return Site("chain", value, [value.left, *value.comparators])
    node: ast.AST = value
    parent = file.parents[node]
    # `and` and `or` do not test their last value: they hand it on.
    while isinstance(parent, ast.BoolOp) and parent.values[-1] is node:
        node = parent
        parent = file.parents[node]
    match parent:
        case ast.BoolOp(op=ast.And()):
            return Site("and", parent, [value])
        case ast.BoolOp(op=ast.Or()):
            return Site("or", parent, [value])
        case ast.UnaryOp(op=ast.Not()):
            return Site("not", parent, [value])
        case ast.If() | ast.IfExp() | ast.comprehension():
            return Site("if", node, [value])
        case ast.While():
            return Site("while", node, [value])
        case ast.Assert():
            return Site("assert", node, [value])
    return None


def _site(file: File, node: ast.AST, opname: str) -> Site | None:
    parent = file.parents[node]
    if opname == "RAISE_VARARGS" and not isinstance(node, ast.Raise):
        return _failed_assertion(file, node)
    match node:
        case ast.Name(ctx=ast.Load() | ast.Store()):
            return Site("name", node, [])
        case ast.Attribute(value=owner):
            return Site("attribute", node, [owner])
        case ast.BinOp(left, _, right) | ast.Compare(left, [_], [right]):
            return Site("operator", node, [left, right])
        case ast.UnaryOp(operand=operand):
            return Site("operator", node, [operand])
        case ast.AugAssign(target=target, value=value):
            return Site("update", node, [target, value])
        case ast.Subscript(value=container, slice=index):
            if isinstance(container, ast.Attribute) and container.attr in ("loc", "iloc"):
                container = container.value
            operands = [container, *_spread([index])]
            if not opname.startswith("STORE"):
                return Site("index", node, operands)
            if isinstance(parent, ast.Assign | ast.AugAssign):
                return Site("store", parent, [*operands, parent.value])
            return Site("store", node, operands)
        case ast.Call(func=function, args=arguments, keywords=options):
            owner_of_method = [function.value] if isinstance(function, ast.Attribute) else []
            given = [*arguments, *[option.value for option in options]]
            return Site("call", node, [*owner_of_method, *_spread(given)])
        case ast.Tuple(ctx=ast.Store()) | ast.List(ctx=ast.Store()):
            if isinstance(parent, ast.Assign):
                return Site("unpack", node, [parent.value])
            return Site("unpack", node, [])
        case ast.Raise():
            return Site("raise", node, [])
    while isinstance(file.parents[node], ast.JoinedStr | ast.FormattedValue):
        node = file.parents[node]  # a piece of an f-string means nothing by itself
    return Site("other", node, [])


def _failed_assertion(file: File, node: ast.AST) -> Site | None:
    while isinstance(node, ast.expr):
        node = file.parents[node]
    if not isinstance(node, ast.Assert):
        return None
    match node.test:
        case ast.Compare(left, [_], [right]):
            return Site("assert", node.test, [left, right])
    return Site("assert", node.test, [])


def _spread(nodes: list[ast.expr]) -> list[ast.expr]:
    """Returns these expressions, with a slice or a written-out list replaced by its parts."""
    parts = []
    for node in nodes:
        if isinstance(node, ast.Tuple | ast.List):
            parts += _spread(node.elts)
        elif isinstance(node, ast.Slice):
            parts += [bound for bound in (node.lower, node.upper, node.step) if bound]
        else:
            parts.append(node)
    return parts


def _method_line(node: ast.AST) -> int | None:
    """Returns the line of the name after the dot, in an attribute or in a call of one."""
    if isinstance(node, ast.Call):
        node = node.func
    return node.end_lineno if isinstance(node, ast.Attribute) else None


def _unreadable(file: File, node: ast.AST, code: CodeType) -> frozenset[str]:
    names = set()
    for part in ast.walk(node):
        match part:
            case ast.NamedExpr(target=ast.Name(id=name)):
                names.add(name)
            case ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr="pop")):
                names.add(name)
    # Since Python 3.12 a comprehension has no frame, and its variables are gone after an error.
    has_own_frame = code.co_name in ("<listcomp>", "<setcomp>", "<dictcomp>")
    while not has_own_frame and node in file.parents:
        node = file.parents[node]
        if isinstance(node, _COMPREHENSIONS):
            for loop in node.generators:
                names.update(n.id for n in ast.walk(loop.target) if isinstance(n, ast.Name))
    return frozenset(names)
