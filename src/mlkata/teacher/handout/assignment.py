"""What a teacher chose: the katas, their points and the public seed."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mlkata.messages import SOURCE_LANGUAGE, language, msg
from mlkata.model.course import Course, Kata
from mlkata.model.errors import UsageError
from mlkata.model.report import DEFAULT_POINTS
from mlkata.model.workspace import FORMAT

GRADER = ".grader"
COURSE = f"{GRADER}/course"
MAX_POINTS = 10_000


@dataclass(frozen=True)
class Assignment:
    """One assignment. `points` lists every kata, with 0 for those that only come along."""

    course: Course
    title: str
    seed: int
    points: Mapping[str, int]
    version: int = 1
    show_fixes: bool = False

    @property
    def katas(self) -> list[Kata]:
        return self.course.select(list(self.points))

    def settings(self) -> bytes:
        """Returns the content of the handout's `mlkata.toml`."""
        values = {
            "format": FORMAT,
            "title": self.title,
            "version": self.version,
            "course": COURSE,
            "seed": self.seed,
        }
        if language() != SOURCE_LANGUAGE:
            values["language"] = language()
        if self.show_fixes:
            values["show_fixes"] = True
        lines = [f"{key} = {json.dumps(v, ensure_ascii=False)}" for key, v in values.items()]
        table = [f"{kata.name} = {self.points[kata.name]}" for kata in self.katas]
        return "\n".join([*lines, "", "[points]", *table, ""]).encode()


def choose_points(
    course: Course, names: Sequence[str], rules: Sequence[str], earlier: Mapping[str, int]
) -> dict[str, int]:
    """Returns the `earlier` points with the named katas added, and the rules applied.

    A rule is `N`, `TRACK=N` or `KATA=N`.
    """
    points = dict(earlier)
    for kata in _offered(course, names):
        points[kata.name] = points.get(kata.name) or DEFAULT_POINTS
    chosen = [name for name, worth in points.items() if worth]
    katas = course.with_earlier(map(course.kata, points))
    for kata in katas:
        _require_allowed(kata)
        points.setdefault(kata.name, 0)
    parsed = _rules(rules)
    # The narrowest rule wins, in whatever order they were typed.
    for name in sorted(parsed, key=lambda name: -len(_meant(course, name))):
        meant = _meant(course, name)
        # Only a rule for that very kata gives points to one that merely comes along.
        open_to_it = points if len(meant) == 1 else chosen
        reached = [kata for kata in open_to_it if kata in meant]
        if not reached:
            raise UsageError(msg("{name} has points but is not in the assignment.", name=name))
        points |= dict.fromkeys(reached, parsed[name])
    if not any(points.values()):
        raise UsageError(msg("Name at least one kata or track that is worth points."))
    return points


def _offered(course: Course, names: Sequence[str]) -> list[Kata]:
    """Returns the named katas. A track stands for those of its katas that can be handed out."""
    katas = []
    for name in names:
        meant = course.select([name])
        katas += [kata for kata in meant if kata.handout] or meant
    return katas


def _require_allowed(kata: Kata) -> None:
    if not kata.handout:
        raise UsageError(
            msg("{kata} cannot be handed out: its kata.toml says handout = false.", kata=kata.name)
        )


def _meant(course: Course, name: str) -> list[str]:
    return [kata.name for kata in course.select([name] if name else [])]


def _rules(options: Sequence[str]) -> dict[str, int]:
    """Returns the points by kata or track, and under the empty name those for every kata."""
    rules: dict[str, int] = {}
    for option in options:
        for text in option.split(","):
            name, worth = _rule(text)
            if rules.setdefault(name, worth) != worth:
                raise UsageError(msg("--points gives two different numbers: {given}.", given=text))
    return rules


def _rule(text: str) -> tuple[str, int]:
    name, _, number = text.rpartition("=")
    name = name.strip()
    number = number.strip()
    if not number.isdecimal() or int(number) > MAX_POINTS:
        raise UsageError(
            msg(
                "--points takes N, KATA=N or TRACK=N, where N is a whole number from 0 to {most}, "
                "not {given}.",
                most=MAX_POINTS,
                given=text,
            )
        )
    return name, int(number)
