"""Grading the solutions with nothing but what is handed out, before any learner tries."""

import tempfile
from pathlib import Path

from mlkata.grading.grader import Grader
from mlkata.messages import msg
from mlkata.model.course import Course
from mlkata.model.errors import UngradableError
from mlkata.model.sources import solutions
from mlkata.support.files import Files, write_files
from mlkata.teacher.handout.assignment import COURSE, Assignment
from mlkata.worker.outside.pool import Pool


def rehearse(assignment: Assignment, grading: Files) -> None:
    """Refuses a handout whose solutions fail, as when a check needs a file that stays behind."""
    with tempfile.TemporaryDirectory() as folder, Pool() as pool:
        write_files(Path(folder), {n: file for n, file in grading.items() if n.startswith(COURSE)})
        course = Course([Path(folder, COURSE)])
        report = Grader(course, assignment.seed, pool).report(
            course.select([]), lambda kata: solutions(assignment.course.katas[kata.name])
        )
    faults = [(kata.name, kata.reason) for kata in report.ungraded]
    faults += [(kata.name, kata.problem.message) for kata in report.katas if kata.problem]
    if faults:
        name, why = faults[0]
        raise UngradableError(
            msg("The solution of {kata} would not pass in the handout. {why}", kata=name, why=why)
        )
