"""What makes a stored verdict stale, and what does not."""

import os
import shutil

import pytest
from loop_support import GRADIENT_ON_MSE, RIGHT, SUMMED, answer_file, save
from support import COURSE, SEED

from mlkata.grading.grader import Grader
from mlkata.model.course import Course
from mlkata.model.sources import folder_answers


@pytest.fixture
def is_remembered(workspace, course, course_grader, tmp_path):
    """Grades gradient, which imports mse. Then tells whether a new run would reuse the verdict."""
    answers = folder_answers(workspace / "exercises")

    def ask(seed=SEED):
        grader = Grader(Course([course]), seed, course_grader.transport, None, tmp_path / "stored")
        return grader, grader.course.kata("gradient")

    save(workspace, "mse", RIGHT)
    save(workspace, "gradient", GRADIENT_ON_MSE)
    first, gradient = ask()
    assert first.grade(gradient, answers).status == "passed"

    def remembered(seed=SEED):
        grader, gradient = ask(seed)
        return grader.known_outcome(gradient, answers) is not None

    assert remembered()
    return remembered


def append(path, text="\n# more\n"):
    """Keeps the file's date, as a copy or a coarse clock may."""
    before = path.stat()
    path.write_bytes(path.read_bytes() + text.encode())
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize(
    "changed",
    [
        "work/exercises/regression/gradient.py",
        "work/exercises/regression/mse.py",
        "course/tests/katas/regression/gradient/test_gradient.py",
        "course/tests/katas/regression/gradient/key.json",
        "course/solutions/regression/gradient.py",
    ],
)
def test_a_change_to_the_answer_its_imports_or_its_checks_regrades(
    is_remembered, tmp_path, changed
):
    append(tmp_path / changed)
    assert not is_remembered()


def test_a_change_to_a_limit_regrades(is_remembered, course):
    append(course / "tests/katas/regression/gradient/kata.toml", "\nseconds = 9\n")
    assert not is_remembered()


def test_another_seed_regrades(is_remembered):
    assert not is_remembered(SEED + 1)


def test_a_missing_import_regrades(is_remembered, workspace):
    answer_file(workspace, "mse").unlink()
    assert not is_remembered()


def test_nothing_else_regrades(is_remembered, workspace, course, say):
    save(workspace, "gradient", GRADIENT_ON_MSE)
    save(workspace, "gd_step", SUMMED)
    append(course / "tests/katas/regression/gradient/kata.toml")
    append(course / "docs/en/regression/gradient.md")
    append(course / "tests/katas/regression/gd_step/test_gd_step.py")
    shutil.copy(COURSE.kata("mse").solution, workspace / "exercises/regression/notes.py")
    say("hint", "gradient")
    assert is_remembered()


def test_an_unchanged_answer_is_not_run_again_by_any_command(handout, say, tmp_path):
    runs = tmp_path / "runs"
    save(handout, "mse", f"{RIGHT}\nwith open({str(runs)!r}, 'a') as log:\n    log.write('x')\n")
    for command in (["check", "mse"], ["check", "mse"], ["list"], []):
        say(*command)
    assert runs.read_text() == "x"
