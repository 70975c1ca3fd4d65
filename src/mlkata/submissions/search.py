"""Looks through one submission's files, zips and notebooks for whatever may be an answer."""

import io
import re
import zipfile
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mlkata.messages import Message, msg
from mlkata.model.course import Course, Kata
from mlkata.model.sources import MAX_BYTES
from mlkata.submissions import notebooks
from mlkata.submissions.entries import READ_ERRORS, Entry, unpacked_size, zip_entries
from mlkata.submissions.places import Placed, placed

MAX_MB = 50
_MAX_UNPACKED_MB = 500
_MAX_NESTING = 3
_LONGEST_NAME = 120
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz")
# What Canvas, a browser or a file manager adds to a name that is taken.
_ADDED = r"(?:-\d+|-[0-9a-f-]{36}| ?\(\d+\)| -? ?copy| \d+)*"
# An editor that hides extensions saves mse.py as mse.py.txt or mse.py.py.
_ANSWER_NAME = re.compile(rf"(.+?){_ADDED}\.py(?:{_ADDED}\.(?:txt|py))?")
# A browser may do the like to a notebook.
_NOTEBOOK_NAME = re.compile(rf"\.ipynb(?:{_ADDED}\.(?:json|txt))?$")


class File(NamedTuple):
    """A file or a notebook's cell. `where` is its path in the submission."""

    where: str
    content: bytes


class Search:
    """Sorts a submission's files into answers by their names, and others.

    `others` are all that the learner may have written under another name or in a place that is set
    aside. `unnamed` are the paths of the plain ones among them. `notes` say what was not read.
    """

    def __init__(self, course: Course) -> None:
        self.notes: list[Message] = []
        self.unnamed: list[str] = []
        self._course = course
        self._named: dict[str, list[Entry]] = {}
        self._others: list[Entry] = []
        self._bytes_left = MAX_MB * 10**6

    def look_through(self, entries: Sequence[Entry], depth: int = 0, aside: bool = False) -> None:
        """Sorts these files. They are inside `depth` zips, which may be set `aside`."""
        for file in placed(entries):
            try:
                self._sort(file._replace(set_aside=file.set_aside or aside), depth)
            except _TooLargeError:
                self._skip(file.entry, _too_large())
            except notebooks.TooManyCellsError:
                why = msg("it has more than {count} cells", count=notebooks.MAX_CELLS)
                self._skip(file.entry, why)
            except Exception:  # a learner's file can be broken in any way
                self._skip(file.entry, msg("it is damaged or locked"))

    def named_after(self, kata: Kata) -> list[File]:
        """Reads the files that have this kata's name."""
        found = []
        for entry in self._named.get(kata.name, ()):
            try:
                found.append(File(entry.path, self._read(entry, MAX_BYTES)))
            except _TooLargeError:
                self._skip(entry, _too_large())
            except READ_ERRORS:
                self._skip(entry, msg("it is damaged or locked"))
        return found

    def others(self) -> list[File]:
        """Reads the start of the other files, as far as the submission's limit allows."""
        found = []
        for entry in self._others:
            try:
                found.append(File(entry.path, self._read(entry, MAX_BYTES)))
            except (_TooLargeError, *READ_ERRORS):
                continue  # it is still among the `unnamed`
        return found

    def _sort(self, file: Placed, depth: int) -> None:
        entry = file.entry
        name = entry.parts[-1].lower()
        kata = self._kata_named(name)
        if entry.kind == "refused":
            if not file.set_aside:
                self._skip(entry, msg("it is a link, leads outside, or cannot be opened"))
        elif kata and not file.set_aside:
            self._named.setdefault(kata, []).append(entry)
        elif file.given and not kata:
            return
        elif name.endswith(".zip"):
            self._open_zip(file, depth)
        elif name.endswith(_OTHER_ARCHIVES) and not file.set_aside:
            self._skip(entry, msg("only zip archives are opened"))
        elif _NOTEBOOK_NAME.search(name[-_LONGEST_NAME:]):
            self._open_notebook(file)
        else:
            self._others.append(entry)
            if not file.set_aside and name not in ("kata.py", "__init__.py"):
                self.unnamed.append(entry.path)

    def _kata_named(self, file: str) -> str | None:
        named = _ANSWER_NAME.fullmatch(file.lower()) if len(file) < _LONGEST_NAME else None
        name = re.sub("[- ]", "_", named[1]) if named else None
        return name if name in self._course.katas else None

    def _open_zip(self, file: Placed, depth: int) -> None:
        archive = zipfile.ZipFile(io.BytesIO(self._read(file.entry, MAX_MB * 10**6)))
        if depth == _MAX_NESTING or unpacked_size(archive) > _MAX_UNPACKED_MB * 10**6:
            raise _TooLargeError
        inside = [e._replace(parts=file.entry.parts + e.parts) for e in zip_entries(archive)]
        self.look_through(inside, depth + 1, file.set_aside)

    def _open_notebook(self, file: Placed) -> None:
        cells = notebooks.read_cells(self._read(file.entry, MAX_MB * 10**6), self._kata_named)
        for cell in cells:
            content = cell.text.encode(errors="replace")
            where = f"{file.entry.path}[{cell.number}]"
            entry = Entry((where,), "file", partial(io.BytesIO, content))
            if cell.kata and not file.set_aside:
                self._named.setdefault(cell.kata, []).append(entry)
            else:
                self._others.append(entry)
        if not file.set_aside and not any(cell.kata for cell in cells):
            self.unnamed.append(file.entry.path)

    def _read(self, entry: Entry, most: int) -> bytes:
        content = entry.read(min(most, max(self._bytes_left, 0)))
        if len(content) > self._bytes_left:
            # A single huge file leaves room for the answers beside it. Many of them do not.
            self._bytes_left //= 2
            raise _TooLargeError
        self._bytes_left -= len(content)
        return content

    def _skip(self, entry: Entry, why: Message) -> None:
        self.notes.append(msg("{file} was not read: {why}.", file=entry.path[:200], why=why))


class _TooLargeError(Exception):
    pass


def _too_large() -> Message:
    return msg(
        "a submission's zips, notebooks and answers are limited to {mb} MB, and a zip to "
        "{unpacked} MB unpacked and {depth} levels",
        mb=MAX_MB,
        unpacked=_MAX_UNPACKED_MB,
        depth=_MAX_NESTING,
    )
