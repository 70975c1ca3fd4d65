import pytest
from support import COURSE, SEED

from mlkata.grader import Grader
from mlkata.sources import solutions, text_answers
from mlkata.worker.pool import Pool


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
