"""Two answers next to each other, without the task's own docstrings."""

import ast
import textwrap
from collections.abc import Sequence
from itertools import zip_longest

from mlkata.sources import Source
from mlkata.terminal import paint, printable

_GAP = "  |  "


def code_of(source: Source, stub: Source) -> list[str]:
    """The file's lines, less each docstring that the stub has too."""
    task = {text.split("\n")[0] for text, _ in _docstrings(stub)}
    hidden = {
        number
        for text, lines in _docstrings(source)
        if text.split("\n")[0] in task
        for number in lines
    }
    lines = source.text.replace("\r\n", "\n").replace("\r", "\n").rstrip().split("\n")
    kept = (line for number, line in enumerate(lines, 1) if number not in hidden)
    return [printable(line.expandtabs(4)).rstrip() for line in kept]


def _docstrings(source: Source) -> list[tuple[str, range]]:
    found = []
    for node in ast.walk(source.tree) if source.tree else ():
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and (text := ast.get_docstring(node)):
            first = node.body[0]
            if len(node.body) > 1 and node.lineno < first.lineno < node.body[1].lineno:
                found.append((text, range(first.lineno, (first.end_lineno or 0) + 1)))
    return found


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
