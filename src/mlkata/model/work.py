"""Tells from an answer's text alone whether it holds work, and whether two hold the same."""

import ast
import re

from mlkata.model.course import Kata
from mlkata.model.sources import Source

# Importing any other module might fail or break a rule, so such a file has to be run.
_IMPORTS_OF_STUBS = ("numpy", "pandas", "collections.abc", "typing", "numpy.typing")
# Lines that are code and not prose, if they also parse: a return, or an assignment that computes.
_CODE_IN_A_COMMENT = re.compile(r"^\s*#+\s*(return\b.+|\w[^=\n]*=.*[-+*/@(\[].*)", re.MULTILINE)
_CODE_IN_A_DOCSTRING = re.compile(r"^\s*(return .*[-+*/@(\[].*|return \w+\s*\Z)", re.MULTILINE)


def holds_work(source: Source) -> bool:
    """Tells whether the learner wrote something, beyond imports and remarks."""
    return bool(source.text.strip()) and not is_stub(source)


def is_stub(source: Source) -> bool:
    """Tells whether the file has only imports and definitions that raise NotImplementedError."""
    if "NotImplementedError" not in source.text or source.tree is None:
        return False
    if any(map(_parses, _CODE_IN_A_COMMENT.findall(source.text))):
        return False
    return all(map(_does_nothing, source.tree.body))


def is_untouched(kata: Kata, source: Source) -> bool:
    """Tells whether the file is so plainly this kata's stub that it need not be run."""
    if source.tree is None or not is_stub(source):
        return False
    defined = set()
    for node in source.tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            defined.add(node.name)
        elif isinstance(node, ast.Import | ast.ImportFrom) and not _is_import_of_stubs(node):
            return False
    return defined >= set(kata.defines)


def essence(source: Source) -> str:
    """Returns a text that is equal for files that differ only in comments, docstrings or layout."""
    if source.tree is None:
        return source.text.replace("\r\n", "\n").rstrip()
    tree = Source(source.content).tree  # a second one, which may be changed
    assert tree is not None
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef) and ast.get_docstring(
            node
        ):
            del node.body[0]
    try:
        return ast.dump(tree)
    except (RecursionError, ValueError):
        return source.text


def _does_nothing(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(value=ast.Constant(value=str(text))):
            # An answer that was typed before the closing quotation marks is work too.
            return not any(map(_parses, _CODE_IN_A_DOCSTRING.findall(text)))
        case ast.Expr(value=ast.Constant()) | ast.Import() | ast.ImportFrom():
            return True
        case ast.ClassDef(body=body):
            return all(map(_does_nothing, body))
        case ast.FunctionDef(body=[*notes, ast.Raise(exc=ast.Name(id="NotImplementedError"))]):
            return all(map(_does_nothing, notes))
    return False


def _parses(line: str) -> bool:
    return Source(line.strip().encode(errors="replace")).tree is not None


def _is_import_of_stubs(node: ast.Import | ast.ImportFrom) -> bool:
    if isinstance(node, ast.ImportFrom):
        return node.module in _IMPORTS_OF_STUBS
    return all(alias.name in _IMPORTS_OF_STUBS for alias in node.names)
