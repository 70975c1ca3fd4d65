"""CSV files as people and spreadsheets save them. Every cell stays text."""

import csv
import io
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mlkata.messages import Message, msg
from mlkata.model.errors import UsageError

MAX_MB = 20
_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 30


class Row(NamedTuple):
    """One cell for each column of the header, with no spaces around it."""

    line: int
    cells: list[str]


@dataclass(frozen=True)
class Table:
    path: Path
    separator: str
    header: list[str]
    rows: list[Row]

    def column(self, *names: str) -> int | None:
        """Returns the place of the first of these columns that the table has."""
        for name in names:
            places = [i for i, title in enumerate(self.header) if folded(title) == folded(name)]
            if len(places) > 1:
                message = msg("{file} has two columns named {name}.", file=self.file, name=name)
                raise UsageError(message)
            if places:
                return places[0]
        return None

    def cell(self, row: Row, *names: str) -> str:
        """Returns a row's cell in the first of these columns, or nothing if there is none."""
        place = self.column(*names)
        return "" if place is None else row.cells[place]

    def error(self, line: int, problem: Message) -> UsageError:
        """Returns the error for a problem on one line of the file."""
        return _error(self.path, line, problem)

    @property
    def file(self) -> str:
        return str(self.path)


def folded(text: str) -> str:
    """Returns only the letters and digits, in one case and form: `Sale Price` is `saleprice`."""
    whole = unicodedata.normalize("NFKC", text).casefold()
    # Unicode's categories of letters, their marks, and numbers.
    return "".join(sign for sign in whole if unicodedata.category(sign)[0] in "LMN")


def read_table(path: Path, *layouts: Sequence[str]) -> Table:
    """Returns the table whose header has every column of one of these layouts.

    Each of the first rows is tried with each separator, so a title may stand above the header.
    """
    text = _text(path)
    choices = []
    for separator in _SEPARATORS:
        choices += [(separator, row) for row in _first_rows(text, separator)]
    separator, header = max(
        choices, key=lambda choice: _fitness(choice[1], layouts), default=(",", Row(1, []))
    )
    lacking = _lacking(header, layouts)
    if lacking:
        names = ", ".join(lacking if len(lacking) <= 6 else [*lacking[:6], "..."])
        raise UsageError(msg("{file} lacks these columns: {names}", file=str(path), names=names))
    return Table(path, separator, header.cells, _body(path, text, separator, header))


def _fitness(row: Row, layouts: Sequence[Sequence[str]]) -> tuple[bool, int, int]:
    """Ranks a row as the header: complete first, then by its known titles, then the topmost."""
    known = {folded(name) for layout in layouts for name in layout}
    titles = {folded(cell) for cell in row.cells}
    return not _lacking(row, layouts), len(known & titles), -row.line


def _lacking(row: Row, layouts: Sequence[Sequence[str]]) -> list[str]:
    """Returns the columns that a row lacks, of the layout that it is nearest to."""
    titles = {folded(cell) for cell in row.cells}
    lacking = [[name for name in layout if folded(name) not in titles] for layout in layouts]
    return min(lacking, key=len)


def _text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_MB * 10**6:
            message = msg("{file} is larger than the limit of {mb} MB.", file=str(path), mb=MAX_MB)
            raise UsageError(message)
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        message = msg("{file} cannot be read: {error}", file=str(path), error=str(error.strerror))
        raise UsageError(message) from error
    except UnicodeError as error:
        message = msg("{file} is not UTF-8 text. Save it as CSV UTF-8.", file=str(path))
        raise UsageError(message) from error
    if not text.strip():
        raise UsageError(msg("{file} is empty.", file=str(path)))
    return text


def _rows(text: str, separator: str, skipped: int = 0, *, strict: bool = False) -> Iterator[Row]:
    """Yields the rows that are not empty. A csv.Error holds the number of the line."""
    lines = islice(io.StringIO(text), skipped, None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    line = skipped + 1
    try:
        for cells in reader:
            stripped = [cell.strip() for cell in cells]
            if any(stripped):
                yield Row(line, stripped)
            line = skipped + reader.line_num + 1
    except csv.Error as error:
        raise csv.Error(line) from error


def _first_rows(text: str, separator: str) -> Iterator[Row]:
    with suppress(csv.Error):  # under the wrong separator, quotes need not pair up
        yield from islice(_rows(text, separator), _ROWS_ABOVE_HEADER)


def _body(path: Path, text: str, separator: str, header: Row) -> list[Row]:
    try:
        rows = list(_rows(text, separator, header.line - 1, strict=True))[1:]
    except csv.Error as error:
        problem = msg("A quotation mark is misplaced or never closed.")
        raise _error(path, error.args[0], problem) from error
    named = max(place for place, title in enumerate(header.cells) if title) + 1
    width = len(header.cells)
    for row in rows:
        if any(row.cells[named:]):
            problem = msg(
                "This row has more cells than the header. Put quotation marks around a value "
                "that has {separator} in it.",
                separator=repr(separator),
            )
            raise _error(path, row.line, problem)
    padding = [""] * width
    return [Row(row.line, (row.cells + padding)[:width]) for row in rows]


def _error(path: Path, line: int, problem: Message) -> UsageError:
    return UsageError(
        msg("{file}, line {line}: {problem}", file=str(path), line=line, problem=problem)
    )
