import shutil

import pytest
from support import COURSE, ON_WINDOWS, SEED, kata, solution, write_answers

from mlkata.grading.grader import Grader
from mlkata.model.sources import solutions, text_answers
from mlkata.worker.outside.pool import Pool


@pytest.fixture(scope="session")
def key_folder(tmp_path_factory):
    """Shared by all the processes of one run, so that each key is built once."""
    base = tmp_path_factory.getbasetemp()
    return (base.parent if base.name.startswith("popen-") else base) / "keys"


@pytest.fixture(scope="session")
def course_grader(key_folder):
    with Pool() as pool:
        yield Grader(COURSE, SEED, pool, key_folder)


@pytest.fixture(scope="session")
def grade(course_grader):
    """grade("mse", text, gradient=text): other katas are the solutions unless given."""

    def verdict_on(name, text, **others):
        answers = text_answers({name: text, **others}, otherwise=solutions)
        return course_grader.grade(COURSE.kata(name), answers)

    return verdict_on


@pytest.fixture(scope="session")
def saved_keys(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    write_answers(folder / "class" / "a", mse=solution("mse"))
    katas = ("mse", "gd_step", "gradient")
    done = kata("grade", "class", *katas, "--out", "out", "--seed", SEED, *ON_WINDOWS, cwd=folder)
    assert done.returncode == 0, done.stderr
    return folder / "out" / "record" / "keys"


@pytest.fixture
def out(tmp_path, saved_keys):
    """A regrade's --out folder, with some keys made already."""
    shutil.copytree(saved_keys, tmp_path / "out" / "record" / "keys")
    return tmp_path / "out"


@pytest.fixture
def regrade(tmp_path, out):
    def run(*args, status=0):
        done = kata("grade", *args, "--out", out, "--seed", SEED, *ON_WINDOWS, cwd=tmp_path)
        assert done.returncode == status, done.stdout + done.stderr
        return " ".join((done.stdout + done.stderr).split())

    return run
