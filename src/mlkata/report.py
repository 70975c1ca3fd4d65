"""The outcome of grading, as one typed value. Every output format is a function of it."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from mlkata.messages import Message

DEFAULT_POINTS = 10
Status = Literal["passed", "failed", "not_started"]
CheckStatus = Literal["passed", "failed", "skipped"]


class Place(NamedTuple):
    """A line of the learner's own code. `file` is relative to the folder of answers."""

    file: str
    line: int
    code: str


class Example(NamedTuple):
    """The failing call as Python text, cut to fit a report. `case` is its index in the key."""

    case: int
    call: str
    yours: str | None = None
    expected: str | None = None


class Problem(NamedTuple):
    """The one failure that a report shows. `read` is a path below `docs/LANGUAGE/`.

    If the fault is in an earlier kata, `blames` is that kata and `root` is its own mistake.
    """

    mistake: str | None
    message: Message
    advice: Message | None = None
    read: str | None = None
    example: Example | None = None
    places: Sequence[Place] = ()
    printed: str = ""
    blames: str | None = None
    root: str | None = None

    @property
    def is_timeout(self) -> bool:
        return (self.root or self.mistake) in ("timeout", "endless_printing", "too_slow")

    def to_data(self) -> dict[str, Any]:
        example = self.example._asdict() if self.example else None
        places = [place._asdict() for place in self.places]
        return self._asdict() | {"example": example, "places": places}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Problem":
        return cls(**data)._replace(
            message=Message.from_json(data["message"]),
            advice=Message.from_json(data["advice"]) if data["advice"] else None,
            example=Example(**data["example"]) if data["example"] else None,
            places=[Place(**place) for place in data["places"]],
        )


class CheckResult(NamedTuple):
    id: str
    name: Message
    status: CheckStatus


class Verdict(NamedTuple):
    name: str
    track: str
    status: Status
    checks: Sequence[CheckResult] = ()
    problem: Problem | None = None
    max_points: int = DEFAULT_POINTS

    @property
    def file(self) -> str:
        return f"{self.track}/{self.name}.py"

    @property
    def points(self) -> int:
        passed = sum(check.status == "passed" for check in self.checks)
        return self.max_points * passed // len(self.checks) if self.checks else 0

    def to_data(self) -> dict[str, Any]:
        """Returns the verdict with every field named, ready for JSON."""
        checks = [check._asdict() for check in self.checks]
        problem = self.problem.to_data() if self.problem else None
        return self._asdict() | {"checks": checks, "problem": problem}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Verdict":
        checks = []
        for check in data["checks"]:
            name = Message.from_json(check["name"])
            checks.append(CheckResult(check["id"], name, check["status"]))
        problem = Problem.from_data(data["problem"]) if data["problem"] else None
        return cls(**data)._replace(checks=checks, problem=problem)


class Ungraded(NamedTuple):
    """A kata that could not be graded, through no fault of the learner.

    `grader_broke` tells an error in the grader or the checks from a machine that is unfit or busy.
    """

    name: str
    track: str
    reason: Message
    grader_broke: bool = False


class Report(NamedTuple):
    seed: int
    katas: Sequence[Verdict]
    ungraded: Sequence[Ungraded] = ()

    @property
    def points(self) -> int:
        return sum(verdict.points for verdict in self.katas)

    @property
    def max_points(self) -> int:
        return sum(verdict.max_points for verdict in self.katas)

    @property
    def exit_status(self) -> int:
        if self.ungraded:
            return 2
        return 0 if all(verdict.status == "passed" for verdict in self.katas) else 1
