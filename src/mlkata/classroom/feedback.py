"""A page for each learner, which shows one failing example for a kata and no other secret."""

import builtins
import re
from collections import Counter

from mlkata.cache import digest
from mlkata.classroom.gradebook import Gradebook, Line, Mark
from mlkata.classroom.pages import render
from mlkata.messages import Message, language, say, tr

FOLDER = "feedback"
_LONGEST_VALUE = 60
_ERRORS = {*vars(builtins), "LinAlgError", "AxisError", "NotFittedError"}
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
    remarks = []
    if mark.correction:
        remarks.append(tr("Your teacher set this mark. {reason}", reason=mark.correction.reason))
    elif mark.state == "ungraded":
        remarks.append(tr("This kata could not be graded. It does not count against you."))
    elif mark.state == "undecided":
        remarks.append(tr("You handed in several files for this kata. Your teacher will decide."))
    if verdict and verdict.status == "not_started":
        remarks.append(tr("No answer was found for this kata."))
    status = "passed" if mark.points == mark.worth else "failed"
    return {
        "name": f"{mark.kata.track}/{mark.kata.name}",
        "status": "open" if mark.points is None else status,
        "score": f"{'–' if mark.points is None else mark.points}/{mark.worth}",
        "file": next(iter(mark.verdicts)) if verdict else "",
        "remarks": remarks,
        "message": problem and say(discreet(problem.message)),
        "advice": problem and problem.advice and say(discreet(problem.advice)),
        "example": problem and problem.example,
        "places": problem.places if problem else (),
        "read": problem and problem.read and f"docs/{language()}/{problem.read}",
        "checks": [(c.status, say(c.name)) for c in verdict.checks] if verdict and problem else (),
    }


def discreet(message: Message) -> Message:
    """An answer sees every case, and could pass them on in what it prints or raises."""
    params = dict(message.params)
    for name, value in params.items():
        if isinstance(value, Message):
            params[name] = discreet(value)
        elif name == "error":
            kind = str(value).partition(":")[0]
            params[name] = kind if kind in _ERRORS else "Exception"
        elif isinstance(value, str) and len(value) > _LONGEST_VALUE:
            params[name] = value[:_LONGEST_VALUE].rstrip(".") + "…"
    return Message(message.id, params)
