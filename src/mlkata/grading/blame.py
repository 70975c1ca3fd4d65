"""Sends a learner to an earlier kata that their answer imports, if the fault is there.

Importing this does not load NumPy.
"""

from mlkata.grading import faults
from mlkata.model.course import Course, Kata
from mlkata.model.report import Problem
from mlkata.model.sources import Source, imported_katas


def suspected_katas(course: Course, kata: Kata, source: Source, problem: Problem) -> list[Kata]:
    """Returns the imported katas that could have caused this problem, in teaching order."""
    if problem.blames:
        return []
    fault = faults.root_fault(problem)
    file = problem.places[-1].file if problem.places else kata.file
    if fault and fault.of_the_file and file == kata.file:
        return []
    # An unused import can break the loading of a file, but not its results.
    has_loaded = problem.example is not None
    return imported_katas(course, kata, source, only_used=has_loaded)


def blaming(earlier: Kata, cause: Problem | None) -> Problem:
    """Returns the problem of a kata that imports this one, which has `cause` or is not written."""
    mistake = faults.EARLIER_KATA.id
    if cause is None:
        message = faults.NOT_WRITTEN.saying(file=earlier.file)
        return Problem(mistake, message, blames=earlier.name, root=faults.NOT_WRITTEN.id)
    if cause.blames:  # the fault is further back still
        return cause
    message = faults.EARLIER_KATA.saying(file=earlier.file, why=cause.message)
    return cause._replace(mistake=mistake, message=message, blames=earlier.name, root=cause.mistake)
