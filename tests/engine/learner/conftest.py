"""A course of three katas with their keys ready, so that tests neither wait nor count katas."""

import shutil

import pytest
from support import COURSE, SEED, kata

from mlkata.model.stubs import source_stub
from mlkata.support.files import write_files
from mlkata.teacher.handout.public_course import public_course

KATAS = [COURSE.kata(name) for name in ("mse", "gradient", "gd_step")]


@pytest.fixture(autouse=True)
def own_state_in_english(monkeypatch):
    monkeypatch.delenv("MLKATA_STATE", raising=False)
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture(scope="session")
def public_files(course_grader):
    files = public_course(COURSE, KATAS, course_grader.keys)
    for name in [name for name in files if name.count("/") == 4]:
        if name.split("/")[3] not in [one.name for one in KATAS]:
            del files[name]
        elif name.endswith("kata.toml"):
            lines = files[name].splitlines(keepends=True)
            files[name] = b"".join(line for line in lines if not line.startswith(b"uses"))
    return files


@pytest.fixture
def handout(tmp_path, public_files):
    """A workspace whose course has no solutions."""
    write_files(tmp_path / "course", public_files)
    files = {f"exercises/{one.file}": source_stub(one).encode() for one in KATAS}
    files["mlkata.toml"] = f'format = 1\ncourse = "../course"\nseed = {SEED}\n'.encode()
    write_files(tmp_path / "work", files)
    return tmp_path / "work"


@pytest.fixture
def course(handout):
    """The folder of the workspace's course, now with solutions, theory and an experiment."""
    root = handout.parent / "course"
    for one in KATAS:
        paths = (one.solution, one.page())
        write_files(root, {str(path.relative_to(one.root)): path.read_bytes() for path in paths})
    shutil.copy(KATAS[0].folder / "show.py", root / "tests/katas/regression/mse")
    return root


@pytest.fixture
def workspace(handout, course):
    return handout


@pytest.fixture
def say(handout):
    """Runs a command in the workspace, and returns what it printed."""

    def run(*args, status=0, cwd=handout, env=None):
        done = kata(*args, cwd=cwd, env=env)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run
