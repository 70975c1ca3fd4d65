"""The teacher's page: how the class did, and what to teach again."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean, median
from typing import NamedTuple
from urllib.parse import quote

from mlkata.classroom.feedback import discreet
from mlkata.classroom.gradebook import Change, Gradebook, Mark
from mlkata.classroom.pages import render
from mlkata.messages import language, say, tr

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
    """Those that the grader could name, most common first."""
    made = defaultdict(list)
    for line in book.handed_in:
        for mark in line.marks:
            if mark.verdict and (problem := mark.verdict.problem) and problem.mistake:
                made[mark.kata.name, problem.mistake].append((line.person.student, problem))
    mistakes = []
    for (kata, mistake), cases in made.items():
        said = Counter((say(discreet(problem.message)), problem.read) for _, problem in cases)
        sentence, read = said.most_common(1)[0][0]
        page = read and f"docs/{language()}/{read}"
        mistakes.append(CommonMistake(kata, mistake, sentence, page, [who for who, _ in cases]))
    return sorted(mistakes, key=lambda mistake: (-len(mistake.students), mistake[:2]))


def headline(book: Gradebook) -> str:
    totals = [line.points for line in book.handed_in]
    return tr(
        "Submissions: {count}. Mean {mean}, median {median}, out of {max_points} points.",
        count=len(totals),
        mean=f"{fmean(totals):.1f}",
        median=f"{median(totals):g}",
        max_points=book.max_points,
    )


def class_report(
    book: Gradebook, notices: Sequence[str], changed: Sequence[Change], pages: Mapping[str, str]
) -> str:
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
    """Each tenth's lowest percentage and its learners. Full marks have a bar of their own."""
    counts = Counter(_BINS * line.points // book.max_points for line in book.handed_in)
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
