"""What users stored with a released version opens whole. See tests/released/README.md."""

import json
import zipfile

import pytest
from handouts import files_of
from support import ON_WINDOWS, ROOT, kata, rows, solution


@pytest.fixture
def stored(tmp_path):
    for archive in (ROOT / "tests/released/format1").glob("*.zip"):
        zipfile.ZipFile(archive).extractall(tmp_path)
    return tmp_path


def checked(folder, *args):
    report = json.loads(kata("check", *args, "--format", "json", cwd=folder).stdout)
    return report["seed"], {k["name"]: (k["status"], k["mistake"]) for k in report["katas"]}


def regrade(stored, *args):
    options = ["--course", "private", "--out", "marks", *ON_WINDOWS]
    return kata("grade", *args, *options, cwd=stored)


def test_a_workspace_keeps_its_answers_seed_hints_and_backups(stored):
    workspace = stored / "workspace"
    before = files_of(workspace)
    seed, verdicts = checked(workspace, "predict", "mse", "gradient")
    assert seed == 595361
    assert verdicts == {
        "predict": ("passed", None),
        "mse": ("failed", "root_taken"),
        "gradient": ("not_started", None),
    }
    hints = kata("hint", "mse", cwd=workspace).stdout
    assert "Hint 2 of 3 for mse" in hints  # as many as it had, and then one about its code
    assert "Hint 3 of 3 for mse" not in hints
    assert kata("init", cwd=workspace).returncode == 0
    after = files_of(workspace)
    for name in ("exercises/regression/predict.py", "exercises/regression/mse.py"):
        assert after[name] == before[name]
    assert after[".kata/backups/mse.1.py"] == before[".kata/backups/mse.1.py"]


def test_a_handout_grades_and_is_renewed_with_every_edit_kept(stored):
    handout = stored / "hw1"
    before = files_of(handout)
    expected = 5, {"mse": ("failed", "root_taken"), "worst": ("passed", None)}
    assert checked(handout) == expected
    done = kata("assign", "hw1", "--update", "--course", "private", cwd=stored)
    assert "Wrote version 2" in done.stdout, done.stderr
    assert checked(handout) == expected
    after = files_of(handout)
    for name in ("README.md", "exercises/regression/mse.py", "exercises/exam/worst.py"):
        assert after[name] == before[name]
    assert b"mse = 20" in after["mlkata.toml"]


def test_a_private_kata_verifies(stored):
    done = kata("verify", "worst", "--seeds", 1, "--course", "private", cwd=stored)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_record_gives_the_same_marks_again(stored):
    marks = stored / "marks"
    grades, changes = rows(marks / "grades.csv"), rows(marks / "changes.csv")
    done = regrade(stored, "class")
    assert (done.returncode, "No mark changed" in done.stdout) == (0, True), done.stderr
    assert (rows(marks / "grades.csv"), rows(marks / "changes.csv")) == (grades, changes)
    assert "Right but for the root" in (marks / "feedback/learnerb_4102.html").read_text("utf-8")
    assert not list(marks.rglob("*.edited-*"))


def test_a_record_takes_one_resubmission_on_its_saved_cases(stored):
    marks = stored / "marks"
    cases = {key.partition(b"\n")[2] for key in files_of(marks / "record/keys").values()}
    (stored / "class/learnerc_4103_90004_mse.py").write_text(solution("mse"))
    # --only needs the very checks that made the record, and the built-in mse has other cases.
    done = regrade(stored, "class", "--only", "learnerc_4103", "--course", "course")
    assert done.returncode == 0, done.stderr
    totals = {row[0]: row[1] for row in rows(marks / "grades.csv")}
    assert [totals[f"learner{who}"] for who in ("a_4101", "b_4102", "c_4103")] == ["30", "16", "20"]
    assert {key.partition(b"\n")[2] for key in files_of(marks / "record/keys").values()} == cases
    assert "square root" in (marks / "feedback/learnerb_4102.html").read_text("utf-8")
