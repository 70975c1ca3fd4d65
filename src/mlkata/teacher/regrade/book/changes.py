"""Every mark that differs from the earlier run's, with its cause."""

from collections.abc import Iterator

from mlkata.messages import tr
from mlkata.teacher.regrade.book.gradebook import Gradebook, Mark
from mlkata.teacher.regrade.record import NO_ANSWER, Change, Record


def changes(earlier: Record, book: Gradebook) -> Iterator[Change]:
    now = book.record
    marks = {(line.person.student, m.kata.name): m for line in book.lines for m in line.marks}
    for student in dict.fromkeys([*now.marks, *earlier.marks]):
        before = earlier.marks.get(student, {})
        after = now.marks.get(student, {})
        for kata in dict.fromkeys([*after, *before]):
            if before.get(kata) != after.get(kata):
                why = _why(earlier, now, student, kata, marks.get((student, kata)))
                yield Change(now.time, student, kata, before.get(kata), after.get(kata), why)


def _why(earlier: Record, now: Record, student: str, kata: str, mark: Mark | None) -> str:
    if mark and mark.state == "old_correction":
        return tr("the correction was for other work or points")
    if mark and mark.correction:
        return tr("corrected")
    if mark and mark.state == "owner_in_doubt":
        return tr("the owner is in doubt")
    if student not in now.marks or (student in earlier.answers and student not in now.answers):
        return tr("no longer among the submissions")
    if any((old.student, old.kata) == (student, kata) for old in earlier.corrected):
        return tr("correction removed")
    if earlier.points.get(kata) != now.points.get(kata):
        return tr("other katas or points")
    if student not in earlier.answers or student not in now.answers:
        return tr("new learner or submission")
    if earlier.answers[student].get(kata, NO_ANSWER) != now.answers[student][kata]:
        return tr("changed submission")
    if earlier.keys[kata] != now.keys[kata]:
        return tr("other seed or checks")
    return tr("same code, another result")
