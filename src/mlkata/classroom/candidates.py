"""The files of one submission that may be its answers, wherever the learner has put them."""

import io
import json
import re
import zipfile
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from mlkata.cache import digest
from mlkata.classroom.entries import READ_ERRORS, Entry, unpacked_size, zip_entries
from mlkata.course import Course, Kata
from mlkata.messages import Message, msg
from mlkata.sources import MAX_BYTES, Source, holds_no_work, imported_katas

MAX_MB = 50
_MAX_UNPACKED_MB = 500
_MAX_NESTING = 3
_MAX_NOTES = 8
_MAX_CELLS = 2000
_LONGEST_NAME = 120
MAX_READINGS = 8
_MAY_HOLD_WORK = (".py", ".rar", ".7z", ".gz", ".tar", ".tgz", ".pdf", ".docx")
_NOT_THE_LEARNERS = {"solutions", "venv"}
# What Canvas, a browser or a file manager adds to a name that is taken.
_ADDED = r"(?:-\d+|-[0-9a-f-]{36}| ?\(\d+\)| -? ?copy| \d+)*"
# An editor that hides extensions saves mse.py as mse.py.txt or mse.py.py.
_ANSWER_NAME = re.compile(rf"(.+?){_ADDED}\.py(?:{_ADDED}\.(?:txt|py))?")
_WRITEFILE = re.compile(r"\s*(?:#[^\n]*\n\s*)*%%(?:write)?file[ \t]+(-a[ \t]+)?(\S+)[^\n]*\n?")


class Candidate(NamedTuple):
    where: str
    content: bytes
    imports: Sequence[Kata] = ()


class Submission(NamedTuple):
    """`candidates` has the katas to grade and those that they import, by name."""

    candidates: dict[str, list[Candidate]]
    notes: list[Message]

    @property
    def hash(self) -> str:
        pairs = sorted((name, c.content) for name, found in self.candidates.items() for c in found)
        return digest(*(part for pair in pairs for part in pair))


def collect(entries: Sequence[Entry], course: Course, katas: Sequence[Kata]) -> Submission:
    search = _Search(course)
    search.look_through(entries)
    candidates: dict[str, list[Candidate]] = {}
    waiting = list(katas)
    while waiting:
        if (kata := waiting.pop()).name not in candidates:
            candidates[kata.name] = [
                Candidate(where, content, imported_katas(course, kata, Source(content)))
                for where, content, _ in _rivals(search.candidates(kata))
            ]
            waiting += [other for found in candidates[kata.name] for other in found.imports]
    if search.unused and not all(any(map(_is_work, candidates[kata.name])) for kata in katas):
        names = ", ".join(search.unused[:5]) + ", ..." * (len(search.unused) > 5)
        search.notes.append(
            msg("These files were not graded, as no kata has their name: {names}", names=names)
        )
    return Submission(candidates, search.notes[:_MAX_NOTES])


def _is_work(candidate: Candidate) -> bool:
    source = Source(candidate.content)
    return bool(source.text.strip()) and not holds_no_work(source)


def _rivals(found: list[Candidate]) -> list[Candidate]:
    """An untouched stub, an empty file or a copy does not compete with an answer."""
    if len(found) < 2:
        return found
    distinct: dict[str, Candidate] = {}
    for candidate in found:
        text = Source(candidate.content).text.replace("\r\n", "\n").rstrip()
        if text not in distinct and _is_work(candidate):
            distinct[text] = candidate
        if len(distinct) > MAX_READINGS:  # already too many to try
            break
    return list(distinct.values()) or found[:1]


class _Search:
    def __init__(self, course: Course) -> None:
        self.notes: list[Message] = []
        self.unused: list[str] = []
        self._course = course
        self._named: dict[str, list[Entry]] = {}
        self._bytes_left = MAX_MB * 10**6

    def look_through(self, entries: Sequence[Entry], depth: int = 0) -> None:
        for entry in _learners_own(entries):
            name = entry.parts[-1].lower()
            try:
                if entry.kind == "refused":
                    self._skip(entry, msg("it is a link, leads outside, or cannot be opened"))
                elif name.endswith(".zip"):
                    self._open_zip(entry, depth)
                elif name.endswith(".ipynb"):
                    self._open_notebook(entry)
                elif kata := self._kata_named(name):
                    self._named.setdefault(kata, []).append(entry)
                elif name.endswith(_MAY_HOLD_WORK) or _ANSWER_NAME.fullmatch(name[:_LONGEST_NAME]):
                    self.unused += [entry.path] * (name not in ("kata.py", "__init__.py"))
            except _TooLargeError:
                self._skip(entry, _too_large())
            except Exception:  # a learner's file can be broken in any way
                self._skip(entry, msg("it is damaged or locked"))

    def candidates(self, kata: Kata) -> list[Candidate]:
        found = []
        for entry in self._named.get(kata.name, ()):
            try:
                found.append(Candidate(entry.path, self._read(entry, MAX_BYTES)))
            except _TooLargeError:
                self._skip(entry, _too_large())
            except READ_ERRORS:
                self._skip(entry, msg("it is damaged or locked"))
        return found

    def _kata_named(self, file: str) -> str | None:
        named = _ANSWER_NAME.fullmatch(file.lower()) if len(file) < _LONGEST_NAME else None
        name = re.sub("[- ]", "_", named[1]) if named else None
        return name if name in self._course.katas else None

    def _open_zip(self, entry: Entry, depth: int) -> None:
        archive = zipfile.ZipFile(io.BytesIO(self._read(entry, MAX_MB * 10**6)))
        if depth == _MAX_NESTING or unpacked_size(archive) > _MAX_UNPACKED_MB * 10**6:
            raise _TooLargeError
        inside = [e._replace(parts=entry.parts + e.parts) for e in zip_entries(archive)]
        self.look_through(inside, depth + 1)

    def _open_notebook(self, entry: Entry) -> None:
        answers: list[tuple[str, int, str]] = []
        cells = json.loads(self._read(entry, MAX_MB * 10**6))["cells"]
        if len(cells) > _MAX_CELLS:
            self._skip(entry, msg("it has more than {count} cells", count=_MAX_CELLS))
            return
        for number, cell in enumerate(cells, 1):
            text = "".join(cell["source"]) if cell["cell_type"] == "code" else ""
            if magic := _WRITEFILE.match(text):
                file, text = re.split(r"[/\\]", magic[2].strip("'\""))[-1], text[magic.end() :]
            else:  # the handout's cell, whose first line the learner has removed
                file = str(cell.get("id")).partition("answer-")[2] + ".py"
            if text and (kata := self._kata_named(file)):
                earlier = [answer for answer in answers if answer[0] == kata]
                if magic and magic[1] and earlier:
                    answers.remove(earlier[-1])
                    text = f"{earlier[-1][2]}\n{text}"
                answers.append((kata, number, text))
        for kata, number, text in answers:
            content = text.encode(errors="replace")
            cell = Entry((f"{entry.path}[{number}]",), "file", partial(io.BytesIO, content))
            self._named.setdefault(kata, []).append(cell)
        self.unused += [entry.path] * (not answers)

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


def _learners_own(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Without the solutions, the checks, a copy of the grader or a virtual environment."""
    foreign = {
        entry.parts[:-1]
        for entry in entries
        if entry.parts[-1] in ("pyvenv.cfg", "kata.toml")
        or entry.parts[-2:] == ("mlkata", "grader.py")
    } - {()}
    for entry in entries:
        folders = entry.parts[:-1]
        is_foreign = any(entry.parts[:n] in foreign for n in range(len(entry.parts)))
        if entry.kind != "folder" and not is_foreign and _NOT_THE_LEARNERS.isdisjoint(folders):
            yield entry
