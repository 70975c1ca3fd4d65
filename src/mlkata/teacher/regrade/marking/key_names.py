"""Names for a regrade's keys, which are the same on every machine that has the same course."""

import ast
import io
import tokenize
from pathlib import Path

from mlkata.grading.key.dependencies import dependencies_of
from mlkata.model.course import Course, Kata
from mlkata.support.cache import digest


def key_name(course: Course, kata: Kata, seed: int) -> str:
    """Returns a name that changes only with what can change a mark: the seed, cases and checks."""
    files = dependencies_of(course, kata).files
    contents = [_code(path, files[path]) for path in files if path != kata.folder / "mistakes.py"]
    return f"{kata.name}-{digest(str(seed), kata.grading_settings, *contents)[:16]}"


def key_seal(course: Course, kata: Kata, seed: int) -> str:
    """Returns a hash of all that a saved key holds. Known mistakes are in it, and give no marks."""
    mistakes = kata.folder / "mistakes.py"
    content = _code(mistakes, mistakes.read_bytes()) if mistakes.exists() else ""
    return digest(key_name(course, kata, seed), content)


def _code(path: Path, content: bytes) -> str | bytes:
    """Returns a Python file's text without comments and docstrings, and any other file whole.

    Lines are cut from the text, since a dump of the tree would differ between Python's versions.
    """
    if path.suffix != ".py":
        return content
    text = content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError):  # reported when the key is built
        return content
    lines = text.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.type == tokenize.COMMENT:
            number, column = token.start
            lines[number - 1] = lines[number - 1][:column]
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef) and ast.get_docstring(
            node
        ):
            docstring = node.body[0]
            if lines[docstring.lineno - 1].lstrip().startswith(('"', "'", 'r"')):
                for number in range(docstring.lineno, (docstring.end_lineno or 0) + 1):
                    lines[number - 1] = ""
    return "\n".join(line.rstrip() for line in lines if line.strip())
