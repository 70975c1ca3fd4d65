"""Two answers next to each other, without the task's own docstrings."""

import ast
import textwrap
from collections.abc import Sequence
from itertools import zip_longest

from mlkata.model.course import Kata
from mlkata.model.sources import Source
from mlkata.output.terminal import paint, printable

_GAP = "  |  "


def code_of(kata: Kata, source: Source) -> list[str]:
    """Returns the file's lines, less the docstrings that set the task."""
    hidden: set[int] = set()
    for node in source.statements:
        if getattr(node, "name", None) in kata.defines:
            methods = node.body if isinstance(node, ast.ClassDef) else []
            for definition in (node, *methods):
                hidden.update(_docstring_lines(definition))
    lines = []
    for number, line in enumerate(source.lines, 1):
        if number not in hidden:
            lines.append(printable(line.expandtabs(4)).rstrip())
    while len(lines) > 1 and not lines[-1]:
        lines.pop()
    return lines


def beside(panels: Sequence[tuple[str, list[str]]], width: int) -> list[str]:
    """Returns titled blocks of code: in columns if they fit, or else one below another."""
    widths = [max(len(line) for line in (title, *code)) for title, code in panels]
    if sum(widths) + len(_GAP) * (len(panels) - 1) > width:
        return _stacked(panels, width)
    columns = [[title, "", *code] for title, code in panels]
    lines = []
    for row in zip_longest(*columns, fillvalue=""):
        cells = [cell.ljust(cell_width) for cell, cell_width in zip(row, widths, strict=True)]
        lines.append(_GAP.join(cells).rstrip())
    lines[0] = paint(lines[0], "bold")
    return lines


def _stacked(panels: Sequence[tuple[str, list[str]]], width: int) -> list[str]:
    lines: list[str] = []
    for title, code in panels:
        if lines:
            lines.append("")
        lines += [paint(title, "bold"), ""]
        for line in code:
            indentation = len(line) - len(line.lstrip())
            hanging = " " * min(indentation + 8, width // 2)
            lines += textwrap.wrap(line, width, subsequent_indent=hanging) or [""]
    return lines


def _docstring_lines(node: ast.stmt) -> range:
    """Returns the lines of a definition's docstring, if no code shares them."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
        docstring, *code = node.body
        if code and node.lineno < docstring.lineno < code[0].lineno:
            return range(docstring.lineno, (docstring.end_lineno or 0) + 1)
    return range(0)
