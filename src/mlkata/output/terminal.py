"""Colour, symbols and width, for terminals of every kind."""

import io
import os
import sys
import textwrap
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
    """Sets up the output, so that a character which the code page lacks becomes `?`."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.platform == "win32" and can_redraw():
        os.system("")  # turns on escape codes in the old console


def can_redraw() -> bool:
    """Tells whether the output is a terminal that understands escape codes."""
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def uses_colour() -> bool:
    return can_redraw() and not os.environ.get("NO_COLOR")


def paint(text: str, style: str) -> str:
    """Returns the text in a style, if the output uses colour."""
    return f"\033[{_STYLES[style]}m{text}\033[0m" if uses_colour() else text


def mark(status: str) -> str:
    """Returns the coloured symbol for a kata's status."""
    symbol, ascii_symbol, style = _MARKS[status]
    return paint(symbol if _is_unicode() else ascii_symbol, style)


def bar(done: int, total: int, width: int) -> str:
    """Returns a progress bar of this many columns."""
    full, empty = ("█", "░") if _is_unicode() else ("#", "-")
    filled = width * done // max(total, 1)
    return paint(full * filled, "green") + paint(empty * (width - filled), "dim")


def printable(text: str) -> str:
    """Returns a learner's text with no power over a terminal, nor over a workflow's log."""
    visible = "".join(_visible(character) for character in text)
    visible = visible.replace("##[", "## [")
    if visible.lstrip().startswith("::"):  # GitHub's runner would take it for a command
        visible = visible.replace("::", ": :", 1)
    return visible


def fit(line: str) -> str:
    """Returns a printable line of at most WIDTH columns, which ends in dots if it was cut."""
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


def wrapped(text: str, *, most: int, indent: str = "  ", hanging: str = "") -> list[str]:
    """Returns a text as at `most` printable lines. `hanging` indents all but the first further."""
    lines = textwrap.wrap(
        printable(text),
        WIDTH,
        initial_indent=indent,
        subsequent_indent=indent + hanging,
        max_lines=most,
        placeholder=" ...",
        break_on_hyphens=False,
    )
    return [fit(line) for line in lines]  # a break may have put `::` first, and letters may be wide


def _visible(character: str) -> str:
    if character.isprintable():
        return character
    return " " if character.isspace() else "?"


def _is_unicode() -> bool:
    return (sys.stdout.encoding or "utf").lower().startswith("utf")
