"""Colour, symbols and width, for terminals of every kind."""

import io
import os
import sys
import unicodedata

WIDTH = 80
_STYLES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33"}
_MARKS = {
    "passed": ("✓", "+", "green"),
    "failed": ("✗", "x", "red"),
    "not_started": ("·", ".", "dim"),
    "ungraded": ("!", "!", "yellow"),
}


def prepare() -> None:
    """A character that the code page lacks becomes `?`, and never an error."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.platform == "win32" and can_redraw():
        os.system("")  # turns on escape codes in the old console


def can_redraw() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def uses_colour() -> bool:
    return can_redraw() and not os.environ.get("NO_COLOR")


def paint(text: str, style: str) -> str:
    return f"\033[{_STYLES[style]}m{text}\033[0m" if uses_colour() else text


def mark(status: str) -> str:
    symbol, ascii_symbol, style = _MARKS[status]
    return paint(symbol if _is_unicode() else ascii_symbol, style)


def bar(done: int, total: int, width: int) -> str:
    full, empty = "█░" if _is_unicode() else "#-"
    filled = width * done // max(total, 1)
    return paint(full * filled, "green") + paint(empty * (width - filled), "dim")


def _is_unicode() -> bool:
    return (sys.stdout.encoding or "utf").lower().startswith("utf")


def printable(text: str) -> str:
    """Learners' text with no power over the terminal, nor over a workflow log that it lands in."""
    visible = "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)
    visible = visible.replace("##[", "## [")
    return visible.replace("::", ": :", 1) if visible.lstrip().startswith("::") else visible


def fit(line: str) -> str:
    line = printable(line)
    columns = 0
    cut = None
    for index, character in enumerate(line):
        columns += 2 if unicodedata.east_asian_width(character) in "WF" else 1
        if cut is None and columns > WIDTH - 3:
            cut = index
        if columns > WIDTH:
            return f"{line[:cut]}..."
    return line
