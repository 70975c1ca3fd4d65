"""What the teacher should look at before the marks go out."""

import platform
from collections import Counter
from collections.abc import Iterator, Sequence

from mlkata.grading.faults import UNJUDGEABLE
from mlkata.messages import Message, msg, say, tr
from mlkata.submissions.candidates import not_graded_note
from mlkata.teacher.regrade.book.gradebook import Gradebook, Line, Mark
from mlkata.teacher.regrade.record import Change

_MOST_READINGS_SHOWN = 8


def notices(book: Gradebook, changed: Sequence[Change]) -> Iterator[str]:
    """Yields the notices, the gravest first."""
    ungraded: Counter[tuple[str, str]] = Counter()
    for line in book.lines:
        for mark in line.marks:
            if mark.state == "ungraded" and mark.finding.ungraded:
                ungraded[mark.kata.name, say(mark.finding.ungraded)] += 1
    for (kata, why), count in ungraded.items():
        yield tr(
            "{kata} could not be graded (answers: {count}). {why}", kata=kata, count=count, why=why
        )
    if not book.record.confined:
        yield tr("The answers ran unconfined, so they could have read or changed anything.")
    had_points = {(change.student, change.kata) for change in changed if change.before}
    for line in sorted(book.lines, key=lambda line: (line.is_complete, line.graded is None)):
        for note in (*_lost_answers(line, had_points), *_about(line, book)):
            yield f"{line.person.student}: {say(note)}"


def _lost_answers(line: Line, had_points: set[tuple[str, str]]) -> Iterator[Message]:
    for mark in line.marks:
        is_gone = mark.points == 0 and _has_no_answer(mark)
        if is_gone and (line.person.student, mark.kata.name) in had_points:
            yield msg(
                "{kata} had points, and now has no answer. A submission replaces the whole of the "
                "earlier one.",
                kata=mark.kata.name,
            )


def _about(line: Line, book: Gradebook) -> Iterator[Message]:
    doubt = line.person.doubt
    if doubt and line.graded:
        yield msg("Nobody gets this mark. {why}", why=doubt)
    elif doubt:
        if line.is_in_doubt:  # and not yet settled by corrections
            yield doubt
    elif not line.graded:
        yield msg("On the roster, but no submission was found.")
    elif book.roster and not line.person.member:
        yield msg("Fits no one learner on the roster, and is in no import file.")
    for mark in line.marks:
        yield from _about_mark(mark)
    if line.graded and all(map(_has_no_answer, line.marks)):
        yield msg("No answer was found in this submission.")
    if line.graded:
        yield from line.graded.notes


def _has_no_answer(mark: Mark) -> bool:
    is_not_started = mark.verdict is not None and mark.verdict.status == "not_started"
    return is_not_started and not mark.finding.not_graded


def _about_mark(mark: Mark) -> Iterator[Message]:
    kata = mark.kata.name
    if mark.correction:
        if mark.state == "old_correction":
            yield msg(
                "{kata} has no mark: you corrected it to {points}, but the answer or the kata's "
                "points have changed since. The grader now gives: {files}. In corrections.csv, "
                "delete that "
                "row, or change its points or reason to keep it.",
                kata=kata,
                points=mark.correction.points,
                files=_readings(mark),
            )
        return
    if mark.state == "several_answers":
        yield msg(
            "{kata} has no mark, as there are several candidates: {files}. Give it one in "
            "corrections.csv.",
            kata=kata,
            files=_readings(mark) or msg("too many to try"),
        )
    elif mark.state == "newer_python":
        yield msg(
            "{kata} has no mark, as it seems to need a newer Python than your {version}. Grade "
            "with a newer one, or give it a mark in corrections.csv.",
            kata=kata,
            version=platform.python_version(),
        )
    elif len(mark.verdicts) > 1:
        yield msg(
            "{kata} has several candidates, which earn the same: {files}.",
            kata=kata,
            files=_readings(mark),
        )
    elif mark.verdict and mark.verdict.problem and mark.verdict.problem.mistake == UNJUDGEABLE.id:
        yield msg(
            "{kata} got 0, as the checks break on its results. Read {files} yourself.",
            kata=kata,
            files=next(iter(mark.verdicts)),
        )
    if mark.finding.not_graded and mark.points != mark.worth:
        yield not_graded_note(kata, mark.finding.not_graded)


def _readings(mark: Mark) -> str:
    """Returns what each way to read the submission earns."""
    earned = [f"{label} ({v.points}/{mark.worth})".strip() for label, v in mark.verdicts.items()]
    if len(earned) > _MOST_READINGS_SHOWN:
        earned[_MOST_READINGS_SHOWN:] = ["..."]
    return "; ".join(earned)
