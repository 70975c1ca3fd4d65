"""Lets `pytest tests/katas [--from DIR] [--seed N]` grade, with the checks of `kata check`."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from mlkata.commands.options import workspace_grader
from mlkata.course import Course, Kata
from mlkata.grader import Grader
from mlkata.judge.answer import Answer
from mlkata.judge.verdict import checks_of
from mlkata.key.model import Key
from mlkata.messages import say
from mlkata.report import Ungraded
from mlkata.sources import folder_answers, gather
from mlkata.workspace import Workspace


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--from", dest="answers", type=Path, help="folder laid out like exercises/")
    parser.addoption("--seed", type=int, help="draw the cases from this seed")


class KataChecks(pytest.Module):
    """A kata's own checks after the common ones."""

    def collect(self) -> Iterator[pytest.Item]:
        for check in checks_of(_kata_at(self.path)[1]):
            yield pytest.Function.from_parent(self, name=check.__name__, callobj=check)

    def setup(self) -> None:
        """The file is already imported as part of its course."""


def pytest_pycollect_makemodule(module_path: Path, parent: pytest.Collector) -> KataChecks | None:
    if (module_path.parent / "kata.toml").exists():
        return KataChecks.from_parent(parent, path=module_path)
    return None


def _kata_at(checks: Path) -> tuple[Course, Kata]:
    course = Workspace.find().course([checks.parents[4]])
    return course, course.kata(checks.parent.name)


@pytest.fixture(scope="module")
def grader(request: pytest.FixtureRequest) -> Iterator[Grader]:
    seed = request.config.getoption("seed", None)
    with workspace_grader(Workspace.find(), _kata_at(request.path)[0], seed) as opened:
        yield opened


@pytest.fixture(scope="module")
def answer(request: pytest.FixtureRequest, grader: Grader) -> Answer:
    kata = _kata_at(request.path)[1]
    answers = folder_answers(
        request.config.getoption("answers", None) or Workspace.find().exercises
    )
    outcome = grader.grade(kata, answers)
    if isinstance(outcome, Ungraded):
        pytest.fail(say(outcome.reason), pytrace=False)
    if not outcome.checks or outcome.checks[0].status == "failed":
        pytest.fail(
            say(outcome.problem.message) if outcome.problem else "not started", pytrace=False
        )
    return grader.run(kata, gather(grader.course, kata, answers))


@pytest.fixture(scope="module")
def key(answer: Answer) -> Key:
    return answer.key
