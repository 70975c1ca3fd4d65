"""The answers in a notebook, which is read and never run."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

MAX_CELLS = 2000
# The magic may follow comments, or the opening of a code block in a Markdown cell.
_WRITEFILE = re.compile(
    r"\s*(?:(?:#|```)[^\n]*\n\s*)*%%(?:write)?file[ \t]+(-a[ \t]+)?(\S+)[^\n]*\n?"
)
_END_OF_BLOCK = re.compile(r"^```.*", re.MULTILINE | re.DOTALL)


class TooManyCellsError(Exception):
    pass


class Cell(NamedTuple):
    """A cell's place from 1 up, and its text. `kata` is None if it is not one kata's file."""

    number: int
    text: str
    kata: str | None


def read_cells(content: bytes, kata_named: Callable[[str], str | None]) -> list[Cell]:
    """Returns the cells that hold text. `kata_named` gives the kata that a file's name means."""
    stored = json.loads(content)["cells"]
    if len(stored) > MAX_CELLS:
        raise TooManyCellsError
    cells: list[Cell] = []
    for number, cell in enumerate(stored, 1):
        text = "".join(cell["source"])
        magic = _WRITEFILE.match(text)
        if magic:
            kata = kata_named(re.split(r"[/\\]", magic[2].strip("'\""))[-1])
            text = text[magic.end() :]
        else:  # it may be the handout's cell, whose first line the learner has removed
            kata = kata_named(str(cell.get("id")).partition("answer-")[2] + ".py")
        if kata and cell["cell_type"] != "code":
            text = _END_OF_BLOCK.sub("", text.removeprefix("```python\n"))
        earlier = [other for other in cells if kata and other.kata == kata]
        if magic and magic[1] and earlier:  # -a appends to the file
            cells.remove(earlier[-1])
            text = f"{earlier[-1].text}\n{text}"
        if text:
            cells.append(Cell(number, text, kata))
    return cells
