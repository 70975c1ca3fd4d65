"""`kata new` and `kata verify`, on a kata in a private folder."""

import json
import shutil

import pytest
from support import ROOT, kata

from mlkata.teacher.verify.proof import Share, prove

HIDDEN = "tests/katas/exam/worst"


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("author")
    assert kata("new", "exam/worst", "--course", "private", cwd=folder).returncode == 0
    return folder / "private"


@pytest.fixture
def private(pristine, tmp_path, monkeypatch):
    monkeypatch.setenv("MLKATA_STATE", str(tmp_path / "state"))
    private = shutil.copytree(pristine, tmp_path / "private")
    change(private / HIDDEN / "kata.toml", "the first step", "the errors")
    change(private / HIDDEN / "kata.toml", "Name the step", "Signs are the step")
    change(private / "docs/en/exam/worst.md", "Start with the intuition", "See the worst error")
    change(private / "docs/en/exam/worst.md", "Derive it here", "Take the largest")
    return private


def change(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def faults(private, **options):
    return "\n".join(prove(Share([ROOT, private], "worst", range(1), **options)).faults)


def test_verify_refuses_the_templates_hints_and_page(pristine):
    done = kata("verify", "worst", "--seeds", 1, "--course", pristine, cwd=pristine.parent)
    assert done.returncode == 1
    assert done.stdout.count("still has the template's") == 4 and "4 faults" in done.stdout


def test_verify_refuses_mutants_without_a_seed(tmp_path):
    done = kata("verify", "mse", "--seeds", 0, "--mutants", cwd=tmp_path)
    assert done.returncode == 2 and "--mutants needs" in done.stderr


def test_a_new_kata_verifies_and_grades(private):
    assert kata("verify", "worst", "--course", private, cwd=private.parent).returncode == 0
    options = ["--course", private, "--from", private / "solutions", "--format", "json"]
    report = json.loads(kata("check", "exam", *options, cwd=private.parent).stdout)
    assert [(k["name"], k["status"]) for k in report["katas"]] == [("worst", "passed")]


@pytest.mark.parametrize("place", ["exam/worst", "exam/mse", "Exam/x", "../x", "exam/class", "x"])
def test_new_refuses_a_bad_or_taken_name(private, place):
    before = sorted(private.rglob("*"))
    assert kata("new", place, "--course", private, cwd=private.parent).returncode == 2
    assert sorted(private.rglob("*")) == before


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("solutions/exam/worst.py", "    3.0\n", "    4.0\n", "example is not true"),
        ("solutions/exam/worst.py", "y_true)))", "y_true)) + 1)", "the reference fails a case"),
        ("docs/en/exam/worst.md", "{#the-idea}", "", "#the-idea leads nowhere"),
        (f"{HIDDEN}/mistakes.py", "(y_pred - y_true)", "(abs(y_pred - y_true))", "but passed"),
        (f"{HIDDEN}/mistakes.py", "changed_argument", "rounded", "should have failed as rounded"),
        (f"{HIDDEN}/right_answers.py", "largest = 0", "largest = 1", "should have passed"),
        (f"{HIDDEN}/test_worst.py", 'key["sklearn"]', 'key["small"]', "no check uses the group"),
        (f"{HIDDEN}/cases.py", "given([1], [4])", "given([1])", "cases.py:"),
    ],
)
def test_verify_finds_each_kind_of_fault(private, file, old, new, words):
    change(private / file, old, new)
    assert words in faults(private)


def test_write_stubs_mends_a_stub_and_never_overwrites_an_answer(private):
    command = ("verify", "worst", "--seeds", 0, "--course", private)
    exercise = private / "exercises/exam/worst.py"
    change(private / "solutions/exam/worst.py", "largest absolute", "worst absolute")
    assert kata(*command, cwd=private).returncode == 1
    assert kata(*command, "--write-stubs", cwd=private).returncode == 0
    change(exercise, "raise NotImplementedError", "return 1")
    assert kata(*command, "--write-stubs", cwd=private).returncode == 1
    assert "return 1" in exercise.read_text()


def test_a_surviving_mutant_is_a_fault_until_it_is_explained(private):
    change(private / "solutions/exam/worst.py", "y_true)))", "y_true)) * 1)")
    line = "return float(np.max(np.abs(y_pred - y_true)) / 1)"
    assert faults(private, mutants=True) == f"a mutant survives: {line}"
    (private / HIDDEN / "survivors.toml").write_text(f'"{line}" = "Dividing by 1 is the same."\n')
    assert faults(private, mutants=True) == ""


def test_a_broken_check_is_ungraded_and_never_the_learners_fault(private):
    change(private / HIDDEN / "test_worst.py", 'key["small"]', "1 / 0")
    options = ["--course", private, "--from", private / "solutions", "--format", "json"]
    done = kata("check", "worst", "mse", *options, cwd=private.parent)
    report = json.loads(done.stdout)
    assert done.returncode == 2
    assert [entry["name"] for entry in report["ungraded"]] == ["worst"]
    assert ([entry["name"] for entry in report["katas"]], report["max_points"]) == (["mse"], 10)
