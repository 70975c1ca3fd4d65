"""Two answers next to each other, without the task's own docstrings."""

import ast
import textwrap
from collections.abc import Sequence
from itertools import zip_longest

from mlkata.course import Kata
from mlkata.sources import Source
from mlkata.terminal import paint, printable

_GAP = "  |  "


def code_of(kata: Kata, source: Source) -> list[str]:
    """The file's lines, less the docstrings that set the task."""
    body = source.tree.body if source.tree else []
    public = [node for node in body if getattr(node, "name", None) in kata.defines]
    methods = [node for one in public if isinstance(one, ast.ClassDef) for node in one.body]
    hidden = {number for node in (*public, *methods) for number in _docstring_lines(node)}
    lines = source.text.replace("\r\n", "\n").replace("\r", "\n").rstrip().split("\n")
    kept = (line for number, line in enumerate(lines, 1) if number not in hidden)
    return [printable(line.expandtabs(4)).rstrip() for line in kept]


def _docstring_lines(node: ast.stmt) -> range:
    if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
        docstring, *code = node.body
        if code and node.lineno < docstring.lineno < code[0].lineno:
            return range(docstring.lineno, (docstring.end_lineno or 0) + 1)
    return range(0)


def beside(panels: Sequence[tuple[str, list[str]]], width: int) -> list[str]:
    """Titled blocks of code: in columns if they fit the width, or else one below the other."""
    widths = [max(map(len, [title, *code])) for title, code in panels]
    if sum(widths) + len(_GAP) * (len(panels) - 1) <= width:
        rows = zip_longest(*([title, "", *code] for title, code in panels), fillvalue="")
        titles, *lines = (_GAP.join(map(str.ljust, row, widths)).rstrip() for row in rows)
        return [paint(titles, "bold"), *lines]
    lines = []
    for title, code in panels:
        lines += [paint(title, "bold"), ""]
        for line in code:
            hanging = " " * min(len(line) - len(line.lstrip()) + 8, width // 2)
            lines += textwrap.wrap(line, width, subsequent_indent=hanging) or [""]
        lines.append("")
    return lines[:-1]
