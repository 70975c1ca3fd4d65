"""A page for each learner, which shows one failing example for a kata and no other secret."""

import re
from collections import Counter

from mlkata.cache import digest
from mlkata.classroom.candidates import not_graded_note
from mlkata.classroom.gradebook import Gradebook, Line, Mark
from mlkata.classroom.pages import render
from mlkata.messages import language, say, tr

FOLDER = "feedback"
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.I)


def page_names(book: Gradebook) -> dict[str, str]:
    """By student. A name that some file system would refuse or confuse gets a hash added."""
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
        words={"yours": tr("yours"), "expected": tr("expected"), "read": tr("Read:")},
        footer=tr("Fingerprint of the files that were graded: {hash}", hash=line.graded.hash[:16]),
    )


def _kata(mark: Mark) -> dict[str, object]:
    verdict = mark.verdict
    problem = verdict.problem if verdict else None
    status = "passed" if mark.points == mark.worth else "failed"
    return {
        "name": f"{mark.kata.track}/{mark.kata.name}",
        "status": "open" if mark.points is None else status,
        "score": f"{'–' if mark.points is None else mark.points}/{mark.worth}",
        "file": next(iter(mark.verdicts)) if verdict else "",
        "remarks": _remarks(mark),
        "message": problem and say(problem.message),
        "advice": problem and problem.advice and say(problem.advice),
        "example": problem and problem.example,
        "places": problem.places if problem else (),
        "read": problem and problem.read and f"docs/{language()}/{problem.read}",
        "checks": [(c.status, say(c.name)) for c in verdict.checks] if verdict and problem else (),
    }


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
