"""Which katas count, in a workspace that sets points."""

from collections.abc import Mapping

from mlkata.course import Course, Kata
from mlkata.errors import UsageError
from mlkata.messages import msg


def katas_that_count(course: Course, points: Mapping[str, int]) -> list[Kata]:
    """Leaves out those worth 0. A missing kata is an error, or the rest would look like a pass."""
    for name in sorted(points.keys() - course.katas.keys()):
        raise UsageError(msg("{kata} has points in mlkata.toml, but no checks.", kata=name))
    if katas := [kata for kata in course.katas.values() if points.get(kata.name) != 0]:
        return katas
    raise UsageError(msg("No kata here is worth points."))
