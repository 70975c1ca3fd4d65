"""Lets `pytest tests/katas [--from DIR] [--seed N]` grade, with the checks of `kata check`."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from mlkata.commands.options import workspace_grader
from mlkata.grading.grader import Grader
from mlkata.grading.judge.judgement import checks_of
from mlkata.grading.judge.results import Results
from mlkata.grading.key.contents import Key
from mlkata.messages import say
from mlkata.model.course import Course, Kata
from mlkata.model.report import Ungraded
from mlkata.model.sources import folder_answers, gather
from mlkata.model.workspace import Workspace


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--from", dest="answers", type=Path, help="folder laid out like exercises/")
    parser.addoption("--seed", type=int, help="draw the cases from this seed")


class KataChecks(pytest.Module):
    """A kata's own checks after the common ones."""

    def collect(self) -> Iterator[pytest.Item]:
        _, kata = _kata_at(self.path)
        for check in checks_of(kata):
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
    course, _ = _kata_at(request.path)
    with workspace_grader(Workspace.find(), course, seed) as opened:
        yield opened


@pytest.fixture(scope="module")
def answer(request: pytest.FixtureRequest, grader: Grader) -> Results:
    """The results that the checks get. If the first check fails, all fail with its sentence."""
    _, kata = _kata_at(request.path)
    folder = request.config.getoption("answers", None) or Workspace.find().exercises
    answers = folder_answers(folder)
    outcome = grader.grade(kata, answers)
    if isinstance(outcome, Ungraded):
        pytest.fail(say(outcome.reason), pytrace=False)
    if not outcome.checks or outcome.checks[0].status == "failed":
        why = say(outcome.problem.message) if outcome.problem else "not started"
        pytest.fail(why, pytrace=False)
    return Results.read(grader.run(kata, gather(grader.course, kata, answers)))


@pytest.fixture(scope="module")
def key(answer: Results) -> Key:
    return answer.key
