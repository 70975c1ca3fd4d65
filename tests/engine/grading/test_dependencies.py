"""Caches and a regrade's record depend on all that can change a verdict, and on nothing else."""

import json

import pytest
from classes import write_files
from support import ON_WINDOWS, ROOT, kata

from mlkata.grading.key import fingerprint
from mlkata.grading.key.dependencies import dependencies_of
from mlkata.model.course import Course
from mlkata.teacher.regrade.marking.key_names import key_name

CASES = '''"""Cases."""
from pathlib import Path

from mlkata.authoring import cases

from ...other.helper import SCALE

HERE = Path(__file__).parent
FILES = [HERE / "own.csv", HERE.parent / "track.csv", HERE.parents[3] / "data" / "far.csv"]


@cases()
def small():
    for path in FILES:
        yield dict(x=SCALE * float(path.read_text()))
'''
FILES = {
    "solutions/exam/size.py": "def size(x):\n    return abs(x)\n",
    "tests/katas/exam/size/kata.toml": 'title = "Size"\ndefines = ["size"]\nhints = ["Look."]\n',
    "tests/katas/exam/size/cases.py": CASES,
    "tests/katas/exam/size/test_size.py": (
        "from mlkata.checks import assert_agrees\n"
        "def test_small(answer, key):\n    assert_agrees(answer, key['small'])\n"
    ),
    "tests/katas/exam/size/show.py": "title = 1\n",
    "tests/katas/exam/size/right_answers.py": "title = 1\n",
    "tests/katas/exam/size/notes.md": "1",
    "tests/katas/exam/size/own.csv": "1",
    "tests/katas/exam/track.csv": "1.5",
    "tests/katas/exam/unused.py": "SCALE = 1\n",
    "tests/katas/other/helper.py": "from .deeper import SCALE\n",
    "tests/katas/other/deeper.py": "SCALE = 1\n",
    "data/far.csv": "1.25",
}
MATTERS = [
    ("tests/katas/exam/size/own.csv", "1", "-1"),
    ("tests/katas/exam/track.csv", "1", "-1"),
    ("data/far.csv", "1", "-1"),
    ("tests/katas/other/deeper.py", "1", "-1"),
    ("tests/katas/exam/size/kata.toml", "hints", "seconds = 9\nhints"),
]
DOES_NOT_MATTER = [
    ("tests/katas/exam/size/kata.toml", "Look", "See"),
    ("tests/katas/exam/size/kata.toml", '"Size"', '"Length"\norder = 3'),
    ("tests/katas/exam/size/show.py", "1", "2"),
    ("tests/katas/exam/size/right_answers.py", "1", "2"),
    ("tests/katas/exam/size/notes.md", "1", "2"),
    ("tests/katas/exam/unused.py", "1", "2"),
    ("tests/katas/exam/size/cases.py", "\n", "\r\n"),
]
WORDING = [
    ("tests/katas/exam/size/cases.py", '"""Cases."""', '"""The cases."""  # a remark\n'),
    ("solutions/exam/size.py", "(x):\n", '(x):\n    """The task."""\n'),
]


@pytest.fixture
def private(tmp_path):
    return write_files(tmp_path / "private", FILES)


def edit(private, file, old, new):
    write_files(private, {file: FILES[file].replace(old, new)})


def names(private):
    course = Course([ROOT, private])
    size = course.kata("size")
    for_caches = fingerprint.kata_fingerprint(size, dependencies_of(course, size))
    return for_caches, key_name(course, size, 1)


@pytest.mark.parametrize("change", [*MATTERS, *DOES_NOT_MATTER, *WORDING])
def test_what_an_edit_renews(private, change):
    cache_before, record_before = names(private)
    edit(private, *change)
    cache_after, record_after = names(private)
    assert (cache_after != cache_before) == (change not in DOES_NOT_MATTER)
    assert (record_after != record_before) == (change in MATTERS)


def test_only_the_libraries_that_a_kata_uses_count(private, monkeypatch):
    before = names(private)[0]
    installed = fingerprint._installed_versions()
    monkeypatch.setitem(installed, "lightgbm", "99")
    assert names(private)[0] == before
    monkeypatch.setitem(installed, "numpy", "99")
    assert names(private)[0] != before


def test_a_wrong_answer_loses_its_pass_when_the_data_shows_it(private, tmp_path):
    write_files(tmp_path, {"mlkata.toml": "", "exercises/exam/size.py": "def size(x): return x"})

    def status():
        done = kata("check", "size", "--course", private, "--format", "json", cwd=tmp_path)
        return json.loads(done.stdout)["katas"][0]["status"]

    assert status() == "passed"
    edit(private, *MATTERS[2])
    assert status() == "failed"


def test_only_goes_on_after_a_new_hint_and_stops_after_new_data(private, tmp_path):
    write_files(tmp_path, {"class/a/size.py": "def size(x): return x"})
    command = ("grade", "class", "size", "--course", private, "--out", "out", *ON_WINDOWS)
    assert kata(*command, cwd=tmp_path).returncode == 0
    edit(private, *DOES_NOT_MATTER[0])
    assert kata(*command, "--only", "a", cwd=tmp_path).returncode == 0
    edit(private, *MATTERS[0])
    assert "Grade the whole class" in kata(*command, "--only", "a", cwd=tmp_path).stderr


@pytest.mark.parametrize(
    ("code", "file"),
    [
        ('HERE.glob("*/*.csv")', "private/tests/katas/exam/size/more/one.csv"),
        ('HERE.parent / "giá (1).csv"', "private/tests/katas/exam/giá (1).csv"),
        ('HERE.parent.glob("part*.txt")', "private/tests/katas/exam/part1.txt"),
        ('HERE.parents[4] / "tables" / "t.csv"', "tables/t.csv"),
        ("sys.path.insert(0, str(HERE))\nimport own", "private/tests/katas/exam/size/own.py"),
    ],
)
def test_data_counts_wherever_it_is(private, tmp_path, code, file):
    write_files(private, {"tests/katas/exam/size/cases.py": f"{CASES}\n{code}\n"})
    write_files(tmp_path, {file: "1"})
    cache_before, record_before = names(private)
    write_files(tmp_path, {file: "2"})
    cache_after, record_after = names(private)
    assert cache_after != cache_before and record_after != record_before
