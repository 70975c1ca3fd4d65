"""A page for each learner, which shows one failing example for a kata and no other secret."""

import re
from collections import Counter

from mlkata.messages import language, say, tr
from mlkata.model.report import Problem
from mlkata.submissions.candidates import not_graded_note
from mlkata.support.cache import digest
from mlkata.teacher.regrade.book.gradebook import Gradebook, Line, Mark
from mlkata.teacher.regrade.results.templating import render

FOLDER = "feedback"
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.I)


def page_names(book: Gradebook) -> dict[str, str]:
    """Returns each student's page. A name that a file system may refuse or confuse gets a hash."""
    students = [line.person.student for line in book.handed_in]
    alike = Counter(student.casefold() for student in students)
    names = {}
    for student in students:
        safe = re.sub(r"[^\w .-]", "_", student)[:60]
        if safe != student or alike[student.casefold()] > 1 or _DEVICES.match(safe):
            safe = f"{safe.replace('.', '_')[:50]}~{digest(student)[:8]}"
        names[student] = f"{FOLDER}/{safe}.html"
    return names


def feedback_page(book: Gradebook, line: Line) -> str:
    """Returns the content of one learner's page."""
    assert line.graded
    total = tr("{points} of {max_points} points", points=line.points, max_points=line.max_points)
    if not line.is_complete:
        total = tr("{total} so far: some marks are still open.", total=total)
    return render(
        "feedback.html",
        title=f"{book.record.title}: {line.name}",
        total=total,
        notes=list(map(say, line.graded.notes)),
        katas=list(map(_kata, line.marks)),
        words={
            "yours": tr("yours"),
            "expected": tr("expected"),
            "read": tr("Read:"),
            "look": tr("Look at:"),
        },
        footer=tr("Fingerprint of the files that were graded: {hash}", hash=line.graded.hash[:16]),
    )


def theory_path(problem: Problem) -> str | None:
    """Returns where a handout has the theory that explains a problem."""
    return f"docs/{language()}/{problem.read}" if problem.read else None


def _kata(mark: Mark) -> dict[str, object]:
    """Returns what the template shows of one kata."""
    verdict = mark.verdict
    section: dict[str, object] = {
        "name": f"{mark.kata.track}/{mark.kata.name}",
        "status": "open",
        "score": f"–/{mark.worth}",
        "file": next(iter(mark.verdicts)) if verdict else "",
        "remarks": _remarks(mark),
        "problem": None,
    }
    if mark.points is not None:
        section["status"] = "passed" if mark.points == mark.worth else "failed"
        section["score"] = f"{mark.points}/{mark.worth}"
    if verdict and verdict.problem:
        problem = verdict.problem
        section["problem"] = {
            "message": say(problem.message),
            "advice": say(problem.advice) if problem.advice else None,
            "example": problem.example,
            "places": problem.places,
            "suspects": problem.suspects,
            "read": theory_path(problem),
            "checks": [(check.status, say(check.name)) for check in verdict.checks],
        }
    return section


def _remarks(mark: Mark) -> list[str]:
    remarks = []
    if mark.state == "ungraded":
        remarks.append(tr("This kata could not be graded. It does not count against you."))
    elif mark.state == "several_answers":
        remarks.append(tr("You handed in several files for this kata. Your teacher will decide."))
    elif mark.state != "marked":
        remarks.append(tr("Your teacher will decide this mark."))
    elif mark.correction:
        reason = mark.correction.reason or ""
        remarks.append(tr("Your teacher set this mark. {reason}", reason=reason))
    if mark.finding.not_graded and mark.points != mark.worth:
        remarks.append(say(not_graded_note(mark.kata.name, mark.finding.not_graded)))
    elif mark.verdict and mark.verdict.status == "not_started":
        remarks.append(tr("No answer was found for this kata."))
    return remarks
