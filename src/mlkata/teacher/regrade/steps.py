"""One run of `kata grade`. Every input is checked before any answer runs."""

import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from mlkata import __version__
from mlkata.grading.key.dependencies import dependencies_of
from mlkata.grading.key.fingerprint import library_versions
from mlkata.messages import msg, say, tr
from mlkata.model.course import Course
from mlkata.model.errors import UsageError
from mlkata.model.points import private_among, require_katas
from mlkata.model.report import DEFAULT_POINTS
from mlkata.teacher.regrade import record
from mlkata.teacher.regrade.book import corrections
from mlkata.teacher.regrade.book.changes import changes
from mlkata.teacher.regrade.book.corrections import read_corrections, with_their_answers
from mlkata.teacher.regrade.book.gradebook import Gradebook, line_of
from mlkata.teacher.regrade.book.renaming import under_present_names
from mlkata.teacher.regrade.book.stored_record import read_record
from mlkata.teacher.regrade.intake import Desk, Intake
from mlkata.teacher.regrade.marking.findings import find_all
from mlkata.teacher.regrade.marking.key_names import key_name
from mlkata.teacher.regrade.marking.lines import with_lines
from mlkata.teacher.regrade.marking.processes import Setup
from mlkata.teacher.regrade.people import downloads
from mlkata.teacher.regrade.people.directory import Directory
from mlkata.teacher.regrade.people.owners import enrol
from mlkata.teacher.regrade.people.roster import Roster, read_roster
from mlkata.teacher.regrade.record import Change, Record
from mlkata.teacher.regrade.results import class_report
from mlkata.teacher.regrade.results.feedback import feedback_page, page_names
from mlkata.teacher.regrade.results.imports import Imports, imports
from mlkata.teacher.regrade.results.notices import notices
from mlkata.teacher.regrade.results.publishing import publish
from mlkata.teacher.regrade.results.sheets import sheets
from mlkata.worker.protocol import SUPPORTED_NUMPY


@dataclass(frozen=True)
class Request:
    """What a teacher asks for. What is left empty, and points of None, are the earlier run's."""

    submissions: Path
    out: Path
    course: Course
    points: Mapping[str, int | None]
    seed: int | None = None
    title: str | None = None
    roster: Path | None = None
    only: Sequence[str] = ()
    confined: bool = True
    finds_lines: bool = True


class Regraded(NamedTuple):
    """What a run has found. `changed` is None on the first run."""

    book: Gradebook
    notices: list[str]
    changed: list[Change] | None


def regrade(request: Request, on_marks: Callable[[Regraded], None] = lambda _: None) -> Regraded:
    """Grades a class, and writes the results into the request's `out`.

    The marks are written first, and `on_marks` is called. The feedback's lines take longer.
    """
    _require_supported_numpy()
    out = request.out
    submissions = request.submissions.resolve()
    is_in_record = submissions.is_relative_to((out / record.FOLDER).resolve())
    if is_in_record or submissions in (out.resolve(), (out / "feedback").resolve()):
        raise UsageError(msg("--out must be a folder of its own, not the submissions'."))
    (out / record.FOLDER).mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / record.FOLDER / "lock", timeout=0):
            return _regrade(request, read_record(out, request.course), on_marks)
    except Timeout as error:
        raise UsageError(msg("Another run is writing to {folder}.", folder=str(out))) from error


def _require_supported_numpy() -> None:
    """Refuses a NumPy that might fail an answer which passed in its handout."""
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


def _regrade(
    request: Request, earlier: Record | None, on_marks: Callable[[Regraded], None]
) -> Regraded:
    course = request.course
    out = request.out

    # Read and check every input.
    now = _new_record(request, earlier)
    katas = course.select(list(now.points))
    roster = _roster(request)
    intake = _intake(request, roster, now, earlier)
    people = enrol(intake.senders, roster)
    rows = read_corrections(out / corrections.FILE, Directory(people), course, now.points)
    if earlier:
        earlier = under_present_names(earlier, people, roster)
        now.exported = dict(earlier.exported)

    # Grade.
    hidden = [path.resolve() for path in (request.submissions, out, request.roster) if path]
    setup = Setup(course.roots, now.seed, (out / record.KEYS).resolve(), hidden, request.confined)
    submissions = {student: own.submission for student, own in intake.to_grade.items()}
    now.graded = dict(intake.kept)
    for student, findings in find_all(submissions, katas, setup).items():
        now.graded[student] = intake.to_grade[student].graded(findings)
    if earlier and intake.kept:
        now.confined &= earlier.confined

    # Give the marks.
    corrected = with_their_answers(rows, people, course, now, earlier)
    now.corrected = list(corrected.values())
    lines = [line_of(person, now, katas, corrected) for person in people]
    book = Gradebook(now, katas, roster, lines)
    to_import = imports(book)
    _record_marks(book, to_import)
    changed = list(changes(earlier, book)) if earlier else None
    now.changes += changed or []

    # Write the results.
    others = [say(notice) for notice in (*intake.notices, *to_import.notices)]
    regraded = Regraded(book, [*notices(book, changed or []), *others], changed)
    for copy in publish(out, _files(regraded, to_import), now, earlier):
        notice = tr("A file had been edited. The edited one is kept as {file}.", file=str(copy))
        regraded.notices.insert(0, notice)
    on_marks(regraded)

    # Add the lines to change to the feedback.
    graded = (
        with_lines(now.graded, submissions, katas, setup) if request.finds_lines else now.graded
    )
    if graded != now.graded:
        later = replace(now, graded=graded, written={})
        lines = [line_of(person, later, katas, corrected) for person in people]
        regraded = regraded._replace(book=Gradebook(later, katas, roster, lines))
        publish(out, _files(regraded, to_import), later, now)
    return regraded


def _intake(request: Request, roster: Roster | None, now: Record, earlier: Record | None) -> Intake:
    has_same_keys = earlier is not None and earlier.keys == now.keys
    if request.only and not has_same_keys:
        message = msg(
            "--only needs an earlier run in this --out with the same katas, checks and seed. "
            "Grade the whole class first."
        )
        raise UsageError(message)
    course = request.course
    ids = {member.number for member in roster.members} if roster else set()
    with downloads.opened(request.submissions, request.out, course, ids) as download:
        graded = earlier.graded if earlier else {}
        desk = Desk(download, graded, roster, course, course.select(list(now.points)))
        if request.only:
            intake = desk.only(request.only, str(request.submissions))
        else:
            intake = desk.whole_class(has_same_keys=has_same_keys)
    intake.notices += download.notices
    return intake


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
    """Returns this run's record, with its katas, points and seed, and no marks yet."""
    points = _points(request, earlier.points if earlier else {})
    require_katas(request.course, points, earlier.private if earlier else ())
    seed = request.seed
    if seed is None:
        seed = earlier.seed if earlier else secrets.randbits(63)
    katas = request.course.select(list(points))
    libraries = set()
    for kata in katas:
        libraries |= dependencies_of(request.course, kata).libraries
    return Record(
        seed=seed,
        title=request.title or (earlier.title if earlier else request.out.resolve().name),
        points={kata.name: points[kata.name] for kata in katas},
        keys={kata.name: key_name(request.course, kata, seed) for kata in katas},
        time=datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S UTC"),
        versions=[f"mlkata-{__version__}", *library_versions(libraries)],
        confined=request.confined,
        private=private_among(request.course, points),
        changes=list(earlier.changes) if earlier else [],
    )


def _points(request: Request, earlier: Mapping[str, int]) -> dict[str, int]:
    if not request.points and not earlier:
        raise UsageError(msg("Name the katas or tracks to grade, or give --assignment DIR."))
    return {
        name: worth or earlier.get(name, DEFAULT_POINTS)
        for name, worth in (request.points or earlier).items()
    }


def _roster(request: Request) -> Roster | None:
    """Returns the roster that was given, or else the earlier run's."""
    path = request.roster or request.out / record.ROSTER
    if request.roster is None and not path.exists():
        return None
    return read_roster(path)


def _files(regraded: Regraded, to_import: Imports) -> Iterator[tuple[str, str | bytes]]:
    """Yields each file of the results, by its path in `--out`."""
    book = regraded.book
    pages = page_names(book)
    yield from sheets(book, to_import).items()
    report = class_report.class_report(book, regraded.notices, regraded.changed or (), pages)
    yield class_report.FILE, report
    for line in book.handed_in:
        yield pages[line.person.student], feedback_page(book, line)
    if book.roster:
        yield record.ROSTER, book.roster.table.path.read_bytes()
