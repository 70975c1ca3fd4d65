"""Decides which of a submission's files are graded as answers, and which are only listed."""

import hashlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from mlkata.messages import Message, msg
from mlkata.model.course import Course, Kata
from mlkata.model.sources import Source, imported_katas, solutions
from mlkata.model.work import essence, holds_work
from mlkata.submissions.entries import Entry
from mlkata.submissions.search import File, Search
from mlkata.support.cache import digest

MAX_READINGS = 32
_MAX_NOTES = 8
_MAX_LISTED = 5
_DEFINITION = re.compile(r"\b(?:def|class)[ \t]+(\w+)[ \t]*[(:]|^(\w+) *= *lambda\b", re.MULTILINE)


class Candidate(NamedTuple):
    """A file or a cell that may be a kata's answer, and the katas that it imports."""

    where: str
    content: bytes
    imports: Sequence[Kata] = ()

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.content).hexdigest()


class Submission(NamedTuple):
    """What one learner sent, by kata name.

    `candidates` has the katas to grade and those that they import. `not_graded` has other files
    that seem to be work on them.
    """

    candidates: dict[str, list[Candidate]]
    notes: list[Message]
    not_graded: dict[str, list[Candidate]]

    @property
    def hash(self) -> str:
        """One hash of all the candidates, wherever they were."""
        parts: list[str | bytes] = []
        for name, found in sorted(self.candidates.items()):
            for content in sorted(candidate.content for candidate in found):
                parts += [name, content]
        return digest(*parts)

    def involved(self, kata: Kata) -> list[Kata]:
        """Returns this kata and every kata that one of its candidates imports, directly or not."""
        katas = [kata]
        for current in katas:  # the list grows as files import others
            for candidate in self.candidates[current.name]:
                katas += [other for other in candidate.imports if other not in katas]
        return katas

    def not_graded_paths(self, kata: Kata) -> list[str]:
        """Returns the other files that might change this kata's mark, if they were graded."""
        files = [file for other in self.involved(kata) for file in self.not_graded[other.name]]
        return list(dict.fromkeys(file.where for file in files))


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

    lacks_an_answer = not all(_is_answered(found) for found in candidates.values())
    others = search.others()
    if lacks_an_answer:  # its function may be in the file of another kata
        for kata in course.katas.values():
            others += _files_of(search, candidates, kata)
    not_graded = _other_work(others, course, candidates)
    listed = {file.where for files in not_graded.values() for file in files}
    unnamed = [where for where in search.unnamed if where not in listed]
    if lacks_an_answer and unnamed:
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
        "These files may hold work for {kata}, and were not graded for their name or place: "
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


def _other_work(
    files: Sequence[File], course: Course, candidates: dict[str, list[Candidate]]
) -> dict[str, list[Candidate]]:
    """Returns, by kata, the files that define one of its names and are no copy of a known one."""
    found: dict[str, list[Candidate]] = {name: [] for name in candidates}
    for file in files:
        source = Source(file.content)
        defined = {(one or other).lower() for one, other in _DEFINITION.findall(source.text)}
        for name in candidates:
            kata = course.katas[name]
            wanted = {function.lower() for function in kata.defines}
            if defined.isdisjoint(wanted) or not holds_work(source):
                continue
            known = [Source(candidate.content) for candidate in candidates[name]]
            # A clone of the course comes with its solutions, which are not the learner's work.
            if f"/{file.where}".endswith(f"/solutions/{kata.file}") and (given := solutions(kata)):
                known.append(given)
            if not _is_copy(source, known):
                found[name].append(Candidate(file.where, file.content))
    return found


def _is_copy(source: Source, known: Sequence[Source]) -> bool:
    return source in known or essence(source) in [essence(other) for other in known]
