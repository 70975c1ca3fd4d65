"""A stub is its solution's public signatures and docstrings, so the task is written once."""

import ast
import textwrap
from collections.abc import Iterator

from mlkata.course import Kata
from mlkata.messages import Message, say

_Definition = ast.FunctionDef | ast.ClassDef


def stub(kata: Kata) -> str:
    """The stub, with its docstrings in the language in use."""
    lines = (text := source_stub(kata)).split("\n")
    for node, english in reversed(docstrings(text)):
        if (translated := say(Message(english, {}))) != english:
            ending = "\n" if "\n" in translated else ""
            literal = textwrap.indent(f'"""{translated}{ending}"""', " " * node.col_offset)
            lines[node.lineno - 1 : node.end_lineno] = [literal]
    return "\n".join(lines)


def docstrings(text: str) -> list[tuple[ast.stmt, str]]:
    """Each docstring's statement and its text without indentation, from the top down."""
    owners = [n for n in ast.walk(ast.parse(text)) if isinstance(n, ast.Module | _Definition)]
    found = [(owner.body[0], doc) for owner in owners if (doc := ast.get_docstring(owner))]
    return sorted(found, key=lambda pair: pair[0].lineno)


def source_stub(kata: Kata) -> str:
    """The stub as the solution gives it, or as a course without solutions stores it."""
    if not kata.solution.exists():
        return (kata.folder / "stub.py").read_text(encoding="utf-8")
    source = kata.solution.read_text(encoding="utf-8-sig")
    tree, lines = ast.parse(source), source.split("\n")
    public = [n for n in tree.body if isinstance(n, _Definition) and n.name in kata.defines]
    definitions = "\n\n\n".join(_hollow(node, lines) for node in public)
    needed = {n.id for n in ast.walk(ast.parse(definitions)) if isinstance(n, ast.Name)} | {"np"}
    libraries = ", ".join(["numpy", *kata.libraries])
    rules = f"Use only {libraries} and the standard library. Leave the arguments unchanged."
    head = [textwrap.fill(f'"""{rules}"""', 80), *_imports(tree, needed)]
    return "\n\n\n".join(filter(None, ["\n\n".join(head), definitions])) + "\n"


def _imports(tree: ast.Module, needed: set[str]) -> Iterator[str]:
    """Only NumPy and what the signatures name: any other import would hint at the method."""
    standard: list[str] = []
    libraries: list[str] = []
    for node in tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.names = [alias for alias in node.names if (alias.asname or alias.name) in needed]
            if node.names:
                line = ast.unparse(node)
                (libraries if "numpy" in line or "pandas" in line else standard).append(line)
    yield from ("\n".join(block) for block in (standard, libraries) if block)


def _hollow(node: _Definition, lines: list[str]) -> str:
    first = node.body[0]
    end = first.end_lineno if ast.get_docstring(node) else first.lineno - 1
    head = "\n".join(lines[node.lineno - 1 : end]).rstrip()
    if isinstance(node, ast.FunctionDef):
        return f"{head}\n{' ' * first.col_offset}raise NotImplementedError"
    methods = [
        _hollow(method, lines)
        for method in node.body
        if isinstance(method, ast.FunctionDef)
        and (method.name == "__init__" or not method.name.startswith("_"))
    ]
    return "\n\n".join([head, *methods])
