"""One run of `kata grade`. Every input is checked before any answer runs."""

import hashlib
import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from mlkata import __version__
from mlkata.classroom import class_report, corrections, downloads, record
from mlkata.classroom.candidates import Submission, collect
from mlkata.classroom.feedback import feedback_page, page_names
from mlkata.classroom.findings import find_all
from mlkata.classroom.gradebook import Change, Gradebook, changes, line_of
from mlkata.classroom.judges import Setting
from mlkata.classroom.notices import notices
from mlkata.classroom.publishing import publish
from mlkata.classroom.record import Graded, Record, key_name, read_record
from mlkata.classroom.roster import Directory, Roster, enrol, read_roster
from mlkata.classroom.sheets import sheets
from mlkata.course import Course
from mlkata.errors import UsageError
from mlkata.fingerprint import library_versions
from mlkata.messages import msg, say, tr
from mlkata.points import private_among, require_katas
from mlkata.report import DEFAULT_POINTS


@dataclass(frozen=True)
class Request:
    """What is left empty is taken from the earlier run in `out`, and so are points of None."""

    submissions: Path
    out: Path
    course: Course
    points: Mapping[str, int | None]
    seed: int | None = None
    title: str | None = None
    roster: Path | None = None
    only: Sequence[str] = ()
    confined: bool = True


class Result(NamedTuple):
    book: Gradebook
    notices: list[str]
    changed: list[Change] | None


def regrade(request: Request) -> Result:
    out = request.out
    if request.submissions.resolve().is_relative_to((out / record.FOLDER).resolve()) or (
        request.submissions.resolve() in (out.resolve(), (out / "feedback").resolve())
    ):
        raise UsageError(msg("--out must be a folder of its own, not the submissions'."))
    (out / record.FOLDER).mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / record.FOLDER / "lock", timeout=0):
            return _regrade(request, read_record(out))
    except Timeout as error:
        raise UsageError(msg("Another run is writing to {folder}.", folder=str(out))) from error


def _regrade(request: Request, earlier: Record | None) -> Result:
    course, out = request.course, request.out
    now = _new_record(request, earlier)
    katas = course.select(list(now.points))
    roster = _roster(request)
    ids = {member.number for member in roster.members} if roster else set()
    with downloads.opened(request.submissions, out, course, ids) as download:
        senders = {student: g.sender for student, g in now.graded.items()} | download.senders
        chosen = _chosen(request, download, Directory(enrol(list(senders.values()), roster)))
        submissions = {s: collect(download.entries[s], course, katas) for s in chosen}
    senders = {student: g.sender for student, g in now.graded.items()}
    senders |= {student: download.senders[student] for student in chosen}
    people = enrol(list(senders.values()), roster)
    fixes = corrections.read_corrections(
        out / corrections.FILE, Directory(people), course, now.points
    )

    hidden = [path.resolve() for path in (request.submissions, out, request.roster) if path]
    setting = Setting(
        course.roots, now.seed, (out / record.KEYS).resolve(), hidden, request.confined
    )
    for student, findings in find_all(submissions, katas, setting).items():
        own = submissions[student]
        now.graded[student] = Graded(senders[student], own.hash, _hashes(own), own.notes, findings)

    book = Gradebook(now, katas, roster, [line_of(p, now, katas, fixes) for p in people])
    now.marks = {li.person.student: {m.kata.name: m.points for m in li.marks} for li in book.lines}
    now.corrected = list(map(list, fixes))
    changed = list(changes(earlier, now)) if earlier else None
    now.changes += map(list, changed or ())
    result = Result(book, [*notices(book), *map(say, download.notices)], changed)
    for copy in publish(out, _files(result), now, earlier):
        notice = tr("A file had been edited. The edited one is kept as {file}.", file=str(copy))
        result.notices.insert(0, notice)
    return result


def _new_record(request: Request, earlier: Record | None) -> Record:
    """With `only`, it starts with everyone's earlier findings."""
    points = _points(request, earlier.points if earlier else {})
    require_katas(request.course, points, earlier.private if earlier else ())
    seed = earlier.seed if earlier else secrets.randbits(63)
    seed = seed if request.seed is None else request.seed
    katas = request.course.select(list(points))
    now = Record(
        seed=seed,
        title=request.title or (earlier.title if earlier else request.out.resolve().name),
        points={kata.name: points[kata.name] for kata in katas},
        keys={kata.name: key_name(request.course, kata, seed) for kata in katas},
        time=datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S UTC"),
        versions=[f"mlkata-{__version__}", *library_versions()],
        confined=request.confined,
        private=private_among(request.course, points),
        changes=list(earlier.changes) if earlier else [],
    )
    if request.only:
        if not earlier or earlier.keys != now.keys:
            message = msg(
                "--only needs an earlier run in this --out with the same katas, checks and seed. "
                "Grade the whole class first."
            )
            raise UsageError(message)
        now.graded = dict(earlier.graded)
        now.confined &= earlier.confined
    return now


def _points(request: Request, earlier: Mapping[str, int]) -> dict[str, int]:
    if not request.points and not earlier:
        raise UsageError(msg("Name the katas or tracks to grade, or give --assignment DIR."))
    return {
        name: worth or earlier.get(name, DEFAULT_POINTS)
        for name, worth in (request.points or earlier).items()
    }


def _roster(request: Request) -> Roster | None:
    saved = request.out / record.ROSTER
    return read_roster(request.roster or saved) if request.roster or saved.exists() else None


def _chosen(request: Request, download: downloads.Download, people: Directory) -> list[str]:
    students = [people.find(name).student for name in request.only]
    for student in students:
        if student not in download.senders:
            path = str(request.submissions)
            raise UsageError(msg("{path} has nothing from {name}.", path=path, name=student))
    return students or list(download.senders)


def _hashes(submission: Submission) -> dict[str, str]:
    found = (candidate for own in submission.candidates.values() for candidate in own)
    return {file.where: hashlib.sha256(file.content).hexdigest() for file in found}


def _files(result: Result) -> Iterator[tuple[str, str | bytes]]:
    book = result.book
    pages = page_names(book)
    yield from sheets(book).items()
    yield (
        class_report.FILE,
        class_report.class_report(book, result.notices, result.changed or (), pages),
    )
    for line in book.handed_in:
        yield pages[line.person.student], feedback_page(book, line)
    if book.roster:
        yield record.ROSTER, book.roster.table.path.read_bytes()
