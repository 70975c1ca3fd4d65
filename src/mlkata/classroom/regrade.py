"""One run of `kata grade`. Every input is checked before any answer runs."""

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
from mlkata.classroom.changes import changes
from mlkata.classroom.corrections import read_corrections, with_their_answers
from mlkata.classroom.directory import Directory
from mlkata.classroom.downloads import Download, Sender
from mlkata.classroom.feedback import feedback_page, page_names
from mlkata.classroom.findings import find_all, sha256
from mlkata.classroom.gradebook import Gradebook, line_of
from mlkata.classroom.imports import Imports, imports
from mlkata.classroom.judges import Setting
from mlkata.classroom.key_names import key_name
from mlkata.classroom.notices import notices
from mlkata.classroom.owners import enrol
from mlkata.classroom.publishing import publish
from mlkata.classroom.record import Change, Graded, Record
from mlkata.classroom.resubmissions import chosen_senders
from mlkata.classroom.roster import Roster, read_roster
from mlkata.classroom.sheets import sheets
from mlkata.classroom.stored_record import read_record
from mlkata.course import Course
from mlkata.dependencies import dependencies_of
from mlkata.errors import UsageError
from mlkata.fingerprint import library_versions
from mlkata.messages import msg, say, tr
from mlkata.points import private_among, require_katas
from mlkata.report import DEFAULT_POINTS
from mlkata.worker.job import SUPPORTED_NUMPY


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
    _require_supported_numpy()
    out = request.out
    if request.submissions.resolve().is_relative_to((out / record.FOLDER).resolve()) or (
        request.submissions.resolve() in (out.resolve(), (out / "feedback").resolve())
    ):
        raise UsageError(msg("--out must be a folder of its own, not the submissions'."))
    (out / record.FOLDER).mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / record.FOLDER / "lock", timeout=0):
            return _regrade(request, read_record(out, request.course))
    except Timeout as error:
        raise UsageError(msg("Another run is writing to {folder}.", folder=str(out))) from error


def _require_supported_numpy() -> None:
    """Another version might fail an answer that passed in its handout."""
    for library in library_versions(["numpy"]):
        name, _, version = library.partition("-")
        if name == "numpy" and ".".join(version.split(".")[:2]) not in SUPPORTED_NUMPY:
            message = msg(
                "Marks are the same only on NumPy {oldest} to {newest}, and you have {version}. "
                'Run: pip install "numpy=={oldest}.*"',
                oldest=SUPPORTED_NUMPY[0],
                newest=SUPPORTED_NUMPY[-1],
                version=version,
            )
            raise UsageError(message)


def _regrade(request: Request, earlier: Record | None) -> Result:
    course = request.course
    out = request.out
    now = _new_record(request, earlier)
    katas = course.select(list(now.points))
    roster = _roster(request)
    ids = {member.number for member in roster.members} if roster else set()
    senders = {student: graded.sender for student, graded in now.graded.items()}
    submissions = {}
    with downloads.opened(request.submissions, out, course, ids) as download:
        for arrival, sender in _chosen(request, download, list(senders.values()), roster).items():
            senders[sender.student] = sender
            submissions[sender.student] = collect(download.entries[arrival], course, katas)
    people = enrol(list(senders.values()), roster)
    rows = read_corrections(out / corrections.FILE, Directory(people), course, now.points)

    hidden = [path.resolve() for path in (request.submissions, out, request.roster) if path]
    setting = Setting(
        course.roots, now.seed, (out / record.KEYS).resolve(), hidden, request.confined
    )
    for student, findings in find_all(submissions, katas, setting).items():
        own = submissions[student]
        now.graded[student] = Graded(senders[student], own.hash, _hashes(own), own.notes, findings)

    corrected = with_their_answers(rows, people, course, now, earlier)
    now.corrected = list(corrected.values())
    lines = [line_of(person, now, katas, corrected) for person in people]
    book = Gradebook(now, katas, roster, lines)
    to_import = imports(book)
    _record_marks(book, to_import)
    changed = list(changes(earlier, book)) if earlier else None
    now.changes += changed or []
    others = [say(notice) for notice in (*to_import.notices, *download.notices)]
    result = Result(book, [*notices(book), *others], changed)
    for copy in publish(out, _files(result, to_import), now, earlier):
        notice = tr("A file had been edited. The edited one is kept as {file}.", file=str(copy))
        result.notices.insert(0, notice)
    return result


def _record_marks(book: Gradebook, to_import: Imports) -> None:
    now = book.record
    for line in book.lines:
        student = line.person.student
        now.marks[student] = {mark.kata.name: mark.points for mark in line.marks}
        if line.graded:
            now.answers[student] = {mark.kata.name: mark.finding.answer for mark in line.marks}
    for student, total in to_import.totals.items():
        now.exported[student] = sorted({*now.exported.get(student, ()), total})


def _new_record(request: Request, earlier: Record | None) -> Record:
    """With `only`, it starts with everyone's earlier findings."""
    points = _points(request, earlier.points if earlier else {})
    require_katas(request.course, points, earlier.private if earlier else ())
    seed = earlier.seed if earlier else secrets.randbits(63)
    seed = seed if request.seed is None else request.seed
    katas = request.course.select(list(points))
    libraries = set()
    for kata in katas:
        libraries |= dependencies_of(request.course, kata).libraries
    now = Record(
        seed=seed,
        title=request.title or (earlier.title if earlier else request.out.resolve().name),
        points={kata.name: points[kata.name] for kata in katas},
        keys={kata.name: key_name(request.course, kata, seed) for kata in katas},
        time=datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S UTC"),
        versions=[f"mlkata-{__version__}", *library_versions(libraries)],
        confined=request.confined,
        private=private_among(request.course, points),
        changes=list(earlier.changes) if earlier else [],
        exported=dict(earlier.exported) if earlier else {},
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


def _chosen(
    request: Request, download: Download, earlier: Sequence[Sender], roster: Roster | None
) -> dict[str, Sender]:
    """Returns the name in the download of each submission to grade, and who sent it."""
    if not request.only:
        return download.senders
    arrived = list(download.senders.values())
    return chosen_senders(request.only, arrived, earlier, roster, str(request.submissions))


def _hashes(submission: Submission) -> dict[str, str]:
    found = (candidate for own in submission.candidates.values() for candidate in own)
    return {file.where: sha256(file) for file in found}


def _files(result: Result, to_import: Imports) -> Iterator[tuple[str, str | bytes]]:
    book = result.book
    pages = page_names(book)
    yield from sheets(book, to_import).items()
    yield (
        class_report.FILE,
        class_report.class_report(book, result.notices, result.changed or (), pages),
    )
    for line in book.handed_in:
        yield pages[line.person.student], feedback_page(book, line)
    if book.roster:
        yield record.ROSTER, book.roster.table.path.read_bytes()
