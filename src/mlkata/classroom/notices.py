"""What the teacher should look at before the marks go out."""

from collections import Counter
from collections.abc import Iterator

from mlkata.classroom.findings import UNJUDGEABLE
from mlkata.classroom.gradebook import Gradebook, Line, Mark
from mlkata.messages import Message, msg, say, tr


def notices(book: Gradebook) -> Iterator[str]:
    """The gravest first."""
    marks = [mark for line in book.lines for mark in line.marks]
    ungraded = Counter(
        (mark.kata.name, say(mark.finding.ungraded))
        for mark in marks
        if mark.state == "ungraded" and mark.finding.ungraded
    )
    for (kata, why), count in ungraded.items():
        yield tr(
            "{kata} could not be graded (answers: {count}). {why}", kata=kata, count=count, why=why
        )
    if not book.record.confined:
        yield tr("The answers ran unconfined, so they could have read or changed anything.")
    for line in sorted(book.lines, key=lambda line: line.is_complete):
        for note in _about(line, book):
            yield f"{line.person.student}: {say(note)}"


def _about(line: Line, book: Gradebook) -> Iterator[Message]:
    for mark in line.marks:
        if not mark.correction:
            yield from _about_mark(mark)
    if not line.graded:
        yield msg("On the roster, but no submission was found.")
    elif book.roster and not line.person.member:
        yield msg("Fits no one learner on the roster, and is in no import file.")
    if line.graded and all(map(_is_not_started, line.marks)):
        yield msg("No answer was found in this submission.")
    yield from line.graded.notes if line.graded else ()


def _is_not_started(mark: Mark) -> bool:
    return bool(mark.verdict and mark.verdict.status == "not_started")


def _about_mark(mark: Mark) -> Iterator[Message]:
    kata = mark.kata.name
    files = "; ".join(f"{label} ({v.points}/{mark.worth})" for label, v in mark.verdicts.items())
    if mark.state == "undecided":
        yield msg(
            "{kata} has no mark, as there are several candidates: {files}. Give it one in "
            "corrections.csv.",
            kata=kata,
            files=files or msg("too many to try"),
        )
    elif len(mark.verdicts) > 1:
        yield msg(
            "{kata} has several candidates, which earn the same: {files}.", kata=kata, files=files
        )
    elif mark.verdict and mark.verdict.problem and mark.verdict.problem.mistake == UNJUDGEABLE:
        yield msg(
            "{kata} got 0, as the checks break on its results. Read {files} yourself.",
            kata=kata,
            files=next(iter(mark.verdicts)),
        )
