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
    `places` are where it showed, and `suspects` are the lines to change, once those are searched.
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
    suspects: Sequence[Place] = ()

    def to_data(self) -> dict[str, Any]:
        example = self.example._asdict() if self.example else None
        places = [place._asdict() for place in self.places]
        suspects = [place._asdict() for place in self.suspects]
        return self._asdict() | {"example": example, "places": places, "suspects": suspects}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Problem":
        return cls(**data)._replace(
            message=Message.from_json(data["message"]),
            advice=Message.from_json(data["advice"]) if data["advice"] else None,
            example=Example(**data["example"]) if data["example"] else None,
            places=[Place(**place) for place in data["places"]],
            suspects=[Place(**place) for place in data.get("suspects", ())],
        )


class CheckResult(NamedTuple):
    """How one check went. `name` is its label for people."""

    id: str
    name: Message
    status: CheckStatus


class Verdict(NamedTuple):
    """What the grader says of one answer. It has a `problem` if and only if it failed."""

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
        """The share of the checks that passed, rounded down."""
        if not self.checks:
            return 0
        passed = sum(check.status == "passed" for check in self.checks)
        return self.max_points * passed // len(self.checks)

    @property
    def to_mend(self) -> str:
        """The kata whose file is at fault, which may be an earlier one that this answer imports."""
        if self.problem and self.problem.blames:
            return self.problem.blames
        return self.name

    def with_suspects(self, suspects: Sequence[Place]) -> "Verdict":
        if self.problem is None:
            return self
        return self._replace(problem=self.problem._replace(suspects=suspects))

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


Outcome = Verdict | Ungraded


class Report(NamedTuple):
    """The outcomes of several katas, on one seed."""

    seed: int
    katas: Sequence[Verdict]
    ungraded: Sequence[Ungraded] = ()

    @classmethod
    def of(cls, seed: int, outcomes: Sequence[Outcome]) -> "Report":
        verdicts = [outcome for outcome in outcomes if isinstance(outcome, Verdict)]
        ungraded = [outcome for outcome in outcomes if isinstance(outcome, Ungraded)]
        return cls(seed, verdicts, ungraded)

    @property
    def passed(self) -> int:
        """How many katas passed."""
        return sum(verdict.status == "passed" for verdict in self.katas)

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
        return 0 if self.passed == len(self.katas) else 1
