"""The teacher's page: how the class did, and what to teach again."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean, median
from typing import NamedTuple
from urllib.parse import quote

from mlkata.grading.faults import NOT_WRITTEN, TOO_SLOW
from mlkata.messages import say, tr
from mlkata.teacher.regrade.book.gradebook import Gradebook, Mark
from mlkata.teacher.regrade.record import Change
from mlkata.teacher.regrade.results.feedback import theory_path
from mlkata.teacher.regrade.results.templating import render

FILE = "report.html"
_MOST_MISTAKES = 15
_BINS = 10


class CommonMistake(NamedTuple):
    kata: str
    id: str
    sentence: str
    read: str | None
    students: list[str]


def common_mistakes(book: Gradebook) -> list[CommonMistake]:
    """Returns the mistakes that the grader could name, most common first.

    A mistake counts once for a learner, under the kata in which it was made, however many later
    katas import that one. Learners are together only if they were told the same sentence.
    """
    groups: dict[tuple[str, str], CommonMistake] = {}
    for line in book.handed_in:
        for mark in line.marks:
            if made := _root_mistake(mark, book):
                students = groups.setdefault((made.kata, made.sentence), made).students
                if line.person.student not in students:
                    students.append(line.person.student)
    return sorted(groups.values(), key=lambda group: (-len(group.students), group[:3]))


def _root_mistake(mark: Mark, book: Gradebook) -> CommonMistake | None:
    problem = mark.verdict.problem if mark.verdict else None
    if problem is None or mark.state == "newer_python":
        return None
    kata = problem.blames or mark.kata.name
    if problem.root == NOT_WRITTEN.id:
        return CommonMistake(
            kata, problem.root, tr("It is not written, but is imported."), None, []
        )
    if problem.root == TOO_SLOW.id:
        sentence = tr("A kata that imports it runs out of time, mostly there.")
        return CommonMistake(kata, problem.root, sentence, None, [])
    if problem.blames in book.record.points:  # it is counted under that kata's own mark
        return None
    mistake = problem.root if problem.blames else problem.mistake
    sentence = say(problem.message.params.get("why", problem.message))
    if mistake is None:
        if problem.advice is None:  # all that is known is that it fails
            return None
        # It is a crash, and the tip tells its kind.
        sentence = f"{sentence.rstrip('.')}. {say(problem.advice)}"
    return CommonMistake(kata, mistake or "", sentence, theory_path(problem), [])


def headline(book: Gradebook) -> str:
    """Returns the sentence that sums up the class's totals."""
    count = len(book.record.graded)
    if not book.totals:
        return tr("Submissions: {count}. None has a whole mark yet.", count=count)
    return tr(
        "Submissions: {count}. Mean {mean}, median {median}, out of {max_points} points.",
        count=count,
        mean=f"{fmean(book.totals):.1f}",
        median=f"{median(book.totals):g}",
        max_points=book.max_points,
    )


def class_report(
    book: Gradebook, notices: Sequence[str], changed: Sequence[Change], pages: Mapping[str, str]
) -> str:
    """Returns the content of `report.html`. `pages` are the learners' pages, by student."""
    record = book.record
    return render(
        "report.html",
        title=record.title,
        headline=headline(book),
        notices=notices,
        changed=changed,
        mistakes=common_mistakes(book)[:_MOST_MISTAKES],
        katas=[_kata_row(book, place) for place in range(len(book.katas))],
        bins=_histogram(book),
        book=book,
        links={student: quote(path) for student, path in pages.items()},
        footer=f"{record.time} · {', '.join(record.versions)}",
        words=_words(),
    )


def _kata_row(book: Gradebook, place: int) -> dict[str, object]:
    marks = [line.marks[place] for line in book.handed_in]
    counts = Counter(map(_band, marks))
    points = [mark.points for mark in marks if mark.points is not None]
    return {
        "name": book.katas[place].name,
        "counts": {band: counts[band] for band in _bands() if counts[band]},
        "mean": f"{fmean(points):.1f}/{marks[0].worth}" if points else "–",
    }


def _band(mark: Mark) -> str:
    if mark.points is None:
        return "open"
    if mark.points:
        return "passed" if mark.points == mark.worth else "partly"
    return "absent" if mark.verdict and mark.verdict.status == "not_started" else "failed"


def _bands() -> dict[str, str]:
    return {
        "passed": tr("full marks"),
        "partly": tr("some points"),
        "failed": tr("no points"),
        "absent": tr("not started"),
        "open": tr("no mark yet"),
    }


def _histogram(book: Gradebook) -> list[tuple[int, int]]:
    """Returns each tenth's lowest percentage and its learners. Full marks have their own bar."""
    counts = Counter(_BINS * total // book.max_points for total in book.totals)
    return [(100 * tenth // _BINS, counts[tenth]) for tenth in range(_BINS + 1)]


def _words() -> dict[str, object]:
    return {
        "notices": tr("To look at"),
        "changed": tr("Marks that changed"),
        "mistakes": tr("The most common mistakes"),
        "no_mistakes": tr("The grader named no mistake."),
        "who": tr("Who made it"),
        "katas": tr("Scores by kata"),
        "totals": tr("Total scores"),
        "axis": tr("Learners by share of the points, rounded down."),
        "learners": tr("Learners"),
        "learner": tr("Learner"),
        "total": tr("Total"),
        "mean": tr("mean"),
        "late": tr("late"),
        "corrected": tr("* set in corrections.csv"),
        "bands": _bands(),
    }
