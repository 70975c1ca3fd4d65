"""Which katas count, in a workspace that sets points."""

from collections.abc import Collection, Iterable, Mapping

from mlkata.messages import msg
from mlkata.model.course import Course, Kata, built_in_root
from mlkata.model.errors import UsageError


def katas_that_count(course: Course, points: Mapping[str, int]) -> list[Kata]:
    """Returns every kata but those that are worth 0."""
    require_known(course, points)
    katas = [kata for kata in course.katas.values() if points.get(kata.name) != 0]
    if not katas:
        raise UsageError(msg("No kata here is worth points."))
    return katas


def require_known(course: Course, points: Mapping[str, int]) -> None:
    """Refuses points for a kata that the course lacks, as the rest would look like a pass."""
    for name in points:
        if name not in course.katas:
            raise UsageError(msg("{kata} has points in mlkata.toml, but no checks.", kata=name))


def private_among(course: Course, names: Iterable[str]) -> list[str]:
    """Returns those of these katas that are not built in."""
    return [name for name in names if course.katas[name].root != built_in_root()]


def require_katas(course: Course, points: Mapping[str, int], private: Collection[str]) -> None:
    """Refuses a course that lacks one of these katas, or has a built-in one for a private one."""
    for name in points:
        is_there = name in course.katas and private_among(course, [name])
        if name in private and not is_there:
            message = msg(
                "{kata} is from another course. Name its folder with --course.", kata=name
            )
            raise UsageError(message)
    require_known(course, points)
