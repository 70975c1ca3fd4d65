"""The outcome of grading, as one typed value. Every output format is a function of it."""

import json
from collections.abc import Sequence
from typing import Literal, NamedTuple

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
    """The one failure that a report shows. `read` is a path below `docs/LANGUAGE/`."""

    mistake: str | None
    message: Message
    advice: Message | None = None
    read: str | None = None
    example: Example | None = None
    places: Sequence[Place] = ()
    printed: str = ""
    blames: str | None = None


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

    def to_json(self) -> str:
        return json.dumps(self)

    @classmethod
    def from_json(cls, text: str | bytes) -> "Verdict":
        raw = cls(*json.loads(text))
        checks = [CheckResult(id, _message(name), status) for id, name, status in raw.checks]
        if raw.problem is None:
            return raw._replace(checks=checks)
        problem = Problem(*raw.problem)
        problem = problem._replace(
            message=_message(problem.message),
            advice=problem.advice and _message(problem.advice),
            example=problem.example and Example(*problem.example),
            places=[Place(*place) for place in problem.places],
        )
        return raw._replace(checks=checks, problem=problem)


class Ungraded(NamedTuple):
    """A kata that could not be graded, through no fault of the learner."""

    name: str
    track: str
    reason: Message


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


def _message(stored: Sequence[object]) -> Message:
    return Message.from_json(list(stored))
