"""An answer's text and syntax tree, with the means to describe an edit of it."""

import ast
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from mlkata.messages import Message
from mlkata.model.sources import Source
from mlkata.worker.patches import Patch

Node = ast.expr | ast.stmt | ast.keyword
_LOOSE = (ast.BinOp, ast.BoolOp, ast.Compare, ast.UnaryOp, ast.IfExp, ast.Lambda, ast.Tuple)
_TIGHT_PARENTS = (ast.BinOp, ast.UnaryOp, ast.Attribute)


class Edit(NamedTuple):
    """One change, and the line that it is said to be on. The commonest slips have `rank` 1."""

    line: int
    kind: Message
    rank: int
    patches: tuple[Patch, ...]


class Program:
    """A file that parses. `lines_run` and `sorts` are what one failing call was seen to do.

    A name's sort is `whole`, `number`, `row`, `table`, `function` or `object`.
    """

    def __init__(self, source: Source, lines_run: set[int], sorts: Mapping[str, str]) -> None:
        assert source.tree is not None
        self.tree = source.tree
        self.lines = source.lines
        self.text = "\n".join(self.lines)
        self.sorts = sorts
        self._lines_run = lines_run
        self._content = self.text.encode()
        self._line_starts = [0]
        for line in self.lines:
            self._line_starts.append(self._line_starts[-1] + len(line.encode()) + 1)
        self.parents: dict[ast.AST, ast.AST] = {}
        self.imported: set[str] = set()
        for node in ast.walk(self.tree):
            for child in ast.iter_child_nodes(node):
                self.parents[child] = node
            if isinstance(node, ast.alias):
                self.imported.add(node.asname or node.name)
        self.names_in = cache(self._names_in)

    def start(self, node: Node) -> int:
        return self._line_starts[node.lineno - 1] + node.col_offset

    def end(self, node: Node) -> int:
        assert node.end_lineno is not None and node.end_col_offset is not None
        return self._line_starts[node.end_lineno - 1] + node.end_col_offset

    def line_start(self, line: int) -> int:
        return self._line_starts[line - 1]

    def between(self, start: int, end: int) -> str:
        return self._content[start:end].decode()

    def code(self, node: Node) -> str:
        return self.between(self.start(node), self.end(node))

    def operand(self, node: ast.expr) -> str:
        """Returns an expression's text, in brackets if an operator beside it could split it."""
        return f"({self.code(node)})" if isinstance(node, _LOOSE) else self.code(node)

    def patch(self, node: Node, new: str) -> Patch:
        return self.start(node), self.end(node), new

    def replace(self, node: Node, new: str, kind: Message, rank: int) -> Edit:
        return Edit(node.lineno, kind, rank, (self.patch(node, new),))

    def replace_by_sum(self, node: ast.expr, new: str, kind: Message, rank: int) -> Edit:
        """Replaces an expression by one with an operator, in brackets if its place needs them."""
        parent = self.parents[node]
        is_indexed = isinstance(parent, ast.Subscript) and parent.value is node
        is_enclosed = self._content.endswith(b"(", 0, self.start(node))
        is_enclosed = is_enclosed and self._content.startswith(b")", self.end(node))
        if (isinstance(parent, _TIGHT_PARENTS) or is_indexed) and not is_enclosed:
            new = f"({new})"
        return self.replace(node, new, kind, rank)

    def swap(self, one: ast.expr, other: ast.expr, kind: Message, rank: int) -> Edit:
        patches = self.patch(one, self.code(other)), self.patch(other, self.code(one))
        return Edit(one.lineno, kind, rank, patches)

    def statements(self) -> Iterator[ast.stmt]:
        """Yields the statements that ran, from the top of the file down. Docstrings do not run."""
        found = [node for node in self.parents if isinstance(node, ast.stmt)]
        for statement in sorted(found, key=self.start):
            last = statement.end_lineno or statement.lineno
            is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
            if not is_text and self._lines_run.intersection(range(statement.lineno, last + 1)):
                yield statement

    def function_of(self, node: ast.AST) -> ast.FunctionDef | None:
        while node in self.parents:
            node = self.parents[node]
            if isinstance(node, ast.FunctionDef):
                return node
        return None

    def _names_in(self, function: ast.FunctionDef | None) -> dict[str, int]:
        """Returns the variables that a function can use, with the line that first sets each."""
        if function is None:
            return {}
        names = dict(self.names_in(self.function_of(function)))
        for node in ast.walk(function):
            if isinstance(node, ast.arg) and node.arg != "self":
                names[node.arg] = 0
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id != "_":
                names[node.id] = min(node.lineno, names.get(node.id, node.lineno))
        if isinstance(self.parents[function], ast.ClassDef):
            for node in ast.walk(self.parents[function]):
                if is_on_self(node) and isinstance(getattr(node, "ctx", None), ast.Store):
                    names[ast.unparse(node)] = 0
        return names

    def names_at(self, node: Node) -> list[str]:
        """Returns the variables that are set by the time that this code runs."""
        names = self.names_in(self.function_of(node))
        parent = self.parents[node]
        while not isinstance(parent, ast.stmt | ast.Module):
            parent = self.parents[parent]
        last = node.lineno if hasattr(parent, "body") else getattr(parent, "end_lineno", 0)
        return [name for name, line in names.items() if line <= last]

    def sort_of(self, node: ast.expr) -> str | None:
        """Returns what sort of value an expression has, where that is plain to see."""
        match node:
            case ast.Name() | ast.Attribute():
                return self.sorts.get(self.code(node))
            case ast.Constant(value=int()) | ast.Call(func=ast.Name(id="len" | "int")):
                return "whole"
            case ast.Subscript(value=ast.Attribute(attr="shape")):
                return "whole"
            case ast.Constant(value=float()) | ast.Call(func=ast.Name(id="float")):
                return "number"
            case ast.List() | ast.ListComp():
                return "row"
            case ast.UnaryOp(operand=operand):
                return self.sort_of(operand)
            case ast.BinOp(left=left, op=operator, right=right):
                sorts = {self.sort_of(left), self.sort_of(right)}
                if sorts == {"whole"} and not isinstance(operator, ast.Div):
                    return "whole"
                return "number" if sorts <= {"whole", "number"} else None
            case ast.Constant() | ast.Dict() | ast.Tuple() | ast.Lambda() | ast.JoinedStr():
                return "object"
        return None


def is_on_self(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(value=ast.Name(id="self")):
            return True
    return False


def expressions_of(statement: ast.stmt) -> Iterator[ast.expr]:
    """Yields a statement's own expressions, and none of the statements inside it."""
    waiting = list(ast.iter_child_nodes(statement))
    while waiting:
        node = waiting.pop(0)
        if isinstance(node, ast.stmt | ast.JoinedStr | ast.arg | ast.ExceptHandler):
            continue
        if isinstance(node, ast.expr):
            yield node
        waiting += ast.iter_child_nodes(node)
