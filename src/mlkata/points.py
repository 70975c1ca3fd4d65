"""Which katas count, in a workspace that sets points."""

from collections.abc import Collection, Iterable, Mapping

from mlkata.course import Course, Kata, built_in_root
from mlkata.errors import UsageError
from mlkata.messages import msg


def katas_that_count(course: Course, points: Mapping[str, int]) -> list[Kata]:
    """Returns every kata but those that are worth 0."""
    require_known(course, points)
    if katas := [kata for kata in course.katas.values() if points.get(kata.name) != 0]:
        return katas
    raise UsageError(msg("No kata here is worth points."))


def require_known(course: Course, points: Mapping[str, int]) -> None:
    """Refuses points for a kata that the course lacks, as the rest would look like a pass."""
    for name in points:
        if name not in course.katas:
            raise UsageError(msg("{kata} has points in mlkata.toml, but no checks.", kata=name))


def private_among(course: Course, names: Iterable[str]) -> list[str]:
    return [name for name in names if course.katas[name].root != built_in_root()]


def require_katas(course: Course, names: Iterable[str], private: Collection[str]) -> None:
    """A private kata may share its name with a built-in one, which must not replace it."""
    for name in names:
        if name not in course.katas or (name in private and not private_among(course, [name])):
            message = msg(
                "{kata} is from another course. Name its folder with --course.", kata=name
            )
            raise UsageError(message)
