"""Grading the solutions with nothing but what is handed out, before any learner tries."""

import tempfile
from pathlib import Path

from mlkata.course import Course
from mlkata.errors import UngradableError
from mlkata.grader import Grader
from mlkata.handout.assignment import COURSE, Assignment
from mlkata.handout.public_course import Files, write_files
from mlkata.messages import msg
from mlkata.sources import solutions
from mlkata.worker.pool import Pool


def rehearse(assignment: Assignment, grading: Files) -> None:
    """Catches, above all, a private kata whose checks need a file that stays behind."""
    with tempfile.TemporaryDirectory() as folder, Pool() as pool:
        write_files(Path(folder), {n: file for n, file in grading.items() if n.startswith(COURSE)})
        course = Course([Path(folder, COURSE)])
        report = Grader(course, assignment.seed, pool).report(
            course.select([]), lambda kata: solutions(assignment.course.katas[kata.name])
        )
    faults = [(kata.name, kata.reason) for kata in report.ungraded]
    faults += [(kata.name, kata.problem.message) for kata in report.katas if kata.problem]
    for name, why in faults:
        raise UngradableError(
            msg("The solution of {kata} would not pass in the handout. {why}", kata=name, why=why)
        )
