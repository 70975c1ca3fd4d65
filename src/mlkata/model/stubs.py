"""Makes a stub from its solution's public signatures and docstrings, which are the task."""

import ast
import textwrap

from mlkata.messages import translated
from mlkata.model.course import Kata

_Definition = ast.FunctionDef | ast.ClassDef


def stub(kata: Kata) -> str:
    """Returns the stub, with its docstrings in the language in use."""
    text = source_stub(kata)
    lines = text.split("\n")
    for statement, english in reversed(docstrings(text)):  # from the end, so line numbers hold
        translation = translated(english)
        if translation != english:
            ending = "\n" if "\n" in translation else ""
            literal = textwrap.indent(f'"""{translation}{ending}"""', " " * statement.col_offset)
            lines[statement.lineno - 1 : statement.end_lineno] = [literal]
    return "\n".join(lines)


def docstrings(text: str) -> list[tuple[ast.stmt, str]]:
    """Returns each docstring's statement and its text without indentation, from the top down."""
    found = []
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Module | _Definition) and (docstring := ast.get_docstring(node)):
            found.append((node.body[0], docstring))
    return sorted(found, key=lambda pair: pair[0].lineno)


def source_stub(kata: Kata) -> str:
    """Returns the stub in English: made from the solution, or as a handout stores it."""
    if not kata.solution.exists():
        return (kata.folder / "stub.py").read_text(encoding="utf-8")
    solution = kata.solution.read_text(encoding="utf-8-sig")
    tree = ast.parse(solution)
    definitions = []
    for node in tree.body:
        if isinstance(node, _Definition) and node.name in kata.defines:
            definitions.append(_hollow(node, solution.split("\n")))
    needed = {"np"}
    for part in ast.walk(ast.parse("\n".join(definitions))):
        if isinstance(part, ast.Name):
            needed.add(part.id)
    libraries = ", ".join(["numpy", *kata.libraries])
    rules = f"Use only {libraries} and the standard library. Leave the arguments unchanged."
    head = "\n\n".join([textwrap.fill(f'"""{rules}"""', 80), *_import_blocks(tree, needed)])
    return "\n\n\n".join([head, *definitions]) + "\n"


def _import_blocks(tree: ast.Module, needed: set[str]) -> list[str]:
    """Returns the imports of the needed names only, as any other would hint at the method."""
    standard = []
    libraries = []
    for node in tree.body:
        if not isinstance(node, ast.Import | ast.ImportFrom):
            continue
        node.names = [alias for alias in node.names if (alias.asname or alias.name) in needed]
        if not node.names:
            continue
        line = ast.unparse(node)
        if "numpy" in line or "pandas" in line:
            libraries.append(line)
        else:
            standard.append(line)
    return ["\n".join(block) for block in (standard, libraries) if block]


def _hollow(node: _Definition, lines: list[str]) -> str:
    """Returns a definition's signature and docstring, with `raise` in place of each body."""
    first = node.body[0]
    last_line = first.end_lineno if ast.get_docstring(node) else first.lineno - 1
    head = "\n".join(lines[node.lineno - 1 : last_line]).rstrip()
    if isinstance(node, ast.FunctionDef):
        indentation = " " * first.col_offset
        return f"{head}\n{indentation}raise NotImplementedError"
    parts = [head]
    for method in node.body:
        if isinstance(method, ast.FunctionDef) and _is_public(method.name):
            parts.append(_hollow(method, lines))
    return "\n\n".join(parts)


def _is_public(method: str) -> bool:
    return method == "__init__" or not method.startswith("_")
