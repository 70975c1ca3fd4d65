"""Decides which of a submission's files are graded as answers, and which are only listed."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mlkata.cache import digest
from mlkata.classroom.entries import Entry
from mlkata.classroom.search import File, Search
from mlkata.course import Course, Kata
from mlkata.messages import Message, msg
from mlkata.sources import Source, imported_katas, solutions
from mlkata.work import essence, holds_work

MAX_READINGS = 32
_MAX_NOTES = 8
_MAX_LISTED = 5
_DEFINITION = re.compile(r"\b(?:def|class)[ \t]+(\w+)[ \t]*[(:]")


class Candidate(NamedTuple):
    where: str
    content: bytes
    imports: Sequence[Kata] = ()


class Submission(NamedTuple):
    """What one learner sent, by kata name.

    `candidates` has the katas to grade and those that they import. `not_graded` has the paths of
    other files that define what a kata asks for.
    """

    candidates: dict[str, list[Candidate]]
    notes: list[Message]
    not_graded: dict[str, list[str]]

    @property
    def hash(self) -> str:
        pairs = sorted((name, c.content) for name, found in self.candidates.items() for c in found)
        return digest(*(part for pair in pairs for part in pair))


def collect(entries: Sequence[Entry], course: Course, katas: Sequence[Kata]) -> Submission:
    """Returns the answers to these katas among a submission's files."""
    search = Search(course)
    search.look_through(entries)
    candidates: dict[str, list[Candidate]] = {}
    waiting = list(katas)
    while waiting:
        kata = waiting.pop()
        if kata.name in candidates:
            continue
        candidates[kata.name] = []
        for where, content in _rivals(search.named_after(kata)):
            imports = imported_katas(course, kata, Source(content))
            candidates[kata.name].append(Candidate(where, content, imports))
            waiting += imports

    unanswered = [kata for kata in katas if not _is_answered(candidates[kata.name])]
    others = search.others()
    if unanswered:  # its function may be in the file of another kata
        for kata in course.katas.values():
            others += _files_of(search, candidates, kata)
    not_graded = _defining(others, katas, candidates)
    listed = {where for paths in not_graded.values() for where in paths}
    unnamed = [where for where in search.unnamed if where not in listed]
    if unanswered and unnamed:
        note = msg(
            "These files were not graded, as no kata has their name: {names}",
            names=shortened(unnamed),
        )
        search.notes.insert(0, note)
    return Submission(candidates, search.notes[:_MAX_NOTES], not_graded)


def shortened(paths: Sequence[str]) -> str:
    """Returns the first few of these paths as one text."""
    shown = [path[:200] for path in paths[:_MAX_LISTED]]
    if len(paths) > _MAX_LISTED:
        shown.append("...")
    return ", ".join(shown)


def not_graded_note(kata: str, paths: Sequence[str]) -> Message:
    return msg(
        "These files may hold an answer to {kata}, and were not graded for their name or place: "
        "{names}",
        kata=kata,
        names=shortened(paths),
    )


def _is_answered(found: Sequence[Candidate]) -> bool:
    return any(holds_work(Source(candidate.content)) for candidate in found)


def _files_of(search: Search, candidates: dict[str, list[Candidate]], kata: Kata) -> list[File]:
    if kata.name in candidates:
        return [File(found.where, found.content) for found in candidates[kata.name]]
    return search.named_after(kata)


def _rivals(found: list[File]) -> list[File]:
    """Returns the different answers. A stub, an empty file or a copy does not compete with one."""
    if len(found) < 2:
        return found
    distinct: dict[str, File] = {}
    for file in found:
        source = Source(file.content)
        if holds_work(source):
            distinct.setdefault(essence(source), file)
        if len(distinct) > MAX_READINGS:  # already too many to try
            break
    return list(distinct.values()) or found[:1]


def _defining(
    files: Sequence[File], katas: Sequence[Kata], candidates: dict[str, list[Candidate]]
) -> dict[str, list[str]]:
    """Returns, by kata, the files that define one of its names and are no copy of a known one."""
    paths: dict[str, list[str]] = {kata.name: [] for kata in katas}
    for file in files:
        source = Source(file.content)
        defined = set(_DEFINITION.findall(source.text))
        for kata in katas:
            if defined.isdisjoint(kata.defines) or not holds_work(source):
                continue
            known = [Source(found.content) for found in candidates[kata.name]]
            # A clone of the course comes with its solutions, which are not the learner's work.
            if f"/{file.where}".endswith(f"/solutions/{kata.file}"):
                known += filter(None, [solutions(kata)])
            if not _is_copy(source, known):
                paths[kata.name].append(file.where)
    return paths


def _is_copy(source: Source, known: Sequence[Source]) -> bool:
    return source in known or essence(source) in [essence(other) for other in known]
