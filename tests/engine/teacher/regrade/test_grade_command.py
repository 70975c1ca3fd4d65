"""`kata grade` from end to end, on each kind of download."""

import json
import re
import shutil
import signal
import subprocess
import sys
import time

import pytest
from bad_answers import QUICK, RIGHT, SLOW, mse_that
from classes import MSE, ROOTED, column, notebook, zipped
from support import COURSE, ON_WINDOWS, kata, rows, solution, write_answers

from mlkata.grading.key.contents import Key
from mlkata.messages import msg
from mlkata.model.report import Ungraded
from mlkata.model.stubs import stub
from mlkata.teacher.regrade.book.stored_record import read_record
from mlkata.teacher.regrade.marking import processes
from mlkata.teacher.regrade.marking.processes import Task, Unjudgeable

STEP = solution("gd_step")


def mistakes(out):
    found = {}
    for student, graded in read_record(out, COURSE).graded.items():
        (verdict,) = graded.findings["mse"].verdicts.values()
        found[student] = verdict.problem and verdict.problem.mistake
    return found


def test_clones_with_every_bad_answer(tmp_path, out, regrade):
    bad = QUICK | {"endless_loop": SLOW["endless_loop"]}
    for name, (text, _, _) in bad.items():
        write_answers(tmp_path / "class" / f"hw-{name}" / "exercises", mse=text, gd_step=STEP)
    clone = write_answers(tmp_path / "class/hw-right/exercises", mse=MSE, gd_step=STEP).parent
    for place in ("solutions", ".kata/backups", ".venv/lib", ".grader/course"):
        write_answers(clone / place, mse=ROOTED)
    (clone / "assignment.ipynb").write_text(notebook(mse=stub(COURSE.kata("mse")), gd_step=STEP))
    (clone / "conftest.py").write_text("open('ran', 'w')")
    (clone / "result.json").write_text('{"score": 1000}')
    (tmp_path / "class/scores.csv").write_text("username,late\nright,true\nright,false\nnan,false")
    said = regrade("class", "mse", "gd_step")
    header = ["student", "points", "max_points", "mse", "gd_step", "late"]
    assert rows(out / "grades.csv")[0] == header
    assert ["hw-right", "20", "20", "10", "10", "yes"] in rows(out / "grades.csv")
    assert set(column(out, "gd_step").values()) == {"10"}
    assert [who for who, mark in column(out, "mse").items() if mark in ("10", "")] == ["hw-right"]
    assert mistakes(out) == {f"hw-{n}": bad[n][1] for n in bad} | {"hw-right": None}
    assert "hw-right" not in said and not list(tmp_path.rglob("ran"))


def test_a_canvas_download(tmp_path, out, regrade):
    files = {
        "learnera_4101_90001_mse-1.py": MSE,
        "learnera_4101_90002_gd_step.py": STEP,
        "learnerb_LATE_4102_90003_submission-2.zip": zipped(
            {"exercises/voting/mse.py": MSE, "__MACOSX/exercises/._mse.py": "?", "../mse.py": "1"}
        ),
        "learner_c_4103_90004_assignment.ipynb": notebook(mse=QUICK["os_exit"][0], gd_step=STEP),
        "learnerd_4104_90005_work.zip": b"PK not a zip",
        "visitor_4999_90006_mse.py": MSE,
    }
    (tmp_path / "submissions.zip").write_bytes(zipped(files))
    (tmp_path / "roster.csv").write_text(
        "\ufeffStudent;ID;SIS User ID;SIS Login ID;Section;Week 1 (812)\r\n;;;;;Manual Posting\r\n"
        "    Points Possible;;;;;20\r\n"
        + "".join(f"{x}, Learner;410{n};S{n};l{n};Lab;\r\n" for n, x in enumerate("ABCDE", 1)),
        encoding="utf-8",
    )
    said = regrade("submissions.zip", "mse", "gd_step", "--roster=roster.csv", "--title=Week 1")
    assert rows(out / "canvas.csv") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week 1 (812)"],
        ["Points Possible", "", "", "", "", "20"],
        ["A, Learner", "4101", "S1", "l1", "Lab", "20"],
        ["B, Learner", "4102", "S2", "l2", "Lab", "10"],
        ["C, Learner", "4103", "S3", "l3", "Lab", "10"],
        ["D, Learner", "4104", "S4", "l4", "Lab", "0"],
    ]
    assert [who for who, late in column(out, "late").items() if late == "yes"] == ["learnerb_4102"]
    status = column(out, "status")
    assert (status["E, Learner_4105"], status["visitor_4999"]) == ("missing", "unknown")
    for words in ("no submission was found", "visitor_4999: Fits no one", "work.zip was not read"):
        assert words in said


def test_a_moodle_download(tmp_path, out, regrade):
    files = {
        "Nguyễn A_5201_assignsubmission_file/MSE (1).py": MSE,
        "Learner B_5202_assignsubmission_file_/all.zip": zipped(
            {"in.zip": zipped({"mse.py": MSE})}
        ),
        "Learner B_5203_assignsubmission_file_mse.py": QUICK["memory"][0],
        "Learner D_5204_assignsubmission_onlinetext/onlinetext.html": "<p>sorry</p>",
    }
    (tmp_path / "all.zip").write_bytes(zipped(files))
    (tmp_path / "sheet.csv").write_text(
        "Identifier,Full name,Email address,Grade,Last modified (grade)\n"
        + "".join(
            f"Participant 520{n},{name},l{n}@example.edu,,-\n"
            for n, name in enumerate(["Nguyễn A", "Learner B", "Learner B", "Learner D"], 1)
        )
    )
    said = regrade("all.zip", "mse", "--roster", "sheet.csv")
    marks = [[f"l{n}@example.edu", mark] for n, mark in enumerate(["10", "10", "0", "0"], 1)]
    assert [row[:2] for row in rows(out / "moodle.csv")] == [["Email address", "out"], *marks]
    assert rows(out / "moodle-worksheet.csv")[1] == ["Participant 5201", "-", "Nguyễn A", "10"]
    assert column(out, "mse")["Nguyễn A_5201"] == "10"
    assert "Learner D_5204: No answer was found" in said


def test_rivals_wait_for_a_correction_which_every_run_applies(tmp_path, out, regrade):
    for who, other in (("a", ROOTED), ("b", mse_that(RIGHT))):
        write_answers(tmp_path / "class" / who, mse=MSE)
        (tmp_path / "class" / who / "mse-1.py").write_text(other)
    said = regrade("class", "mse", status=2)
    assert rows(out / "grades.csv")[1:] == [["a", "0", "10", ""], ["b", "10", "10", "10"]]
    assert re.search(r"a: mse has no mark.*mse-1.py \(\d/10\); regression/mse.py \(10/10\)", said)
    assert "b: mse has several candidates" in said
    typed = b"Reason;Kata;Learner;Points\r\nAsked <them>;MSE;A;9\r\n"
    (out / "corrections.csv").write_bytes(typed)
    assert "a, mse: - -> 9 (corrected)" in regrade("class")
    assert "No mark changed" in regrade("class")
    assert column(out, "points")["a"] == "9" and (out / "corrections.csv").read_bytes() == typed
    assert "Asked &lt;them&gt;" in (out / "feedback/a.html").read_text(encoding="utf-8")


def test_one_learner_is_regraded_alone_and_edits_are_kept(tmp_path, out, regrade):
    for who in "ab":
        write_answers(tmp_path / "class" / who, mse=QUICK["syntax"][0])
    assert "Grade the whole class first" in regrade("class", "mse", "--only", "a", status=2)
    regrade("class", "mse")
    for who in "ab":
        write_answers(tmp_path / "class" / who, mse=MSE)
    (out / "grades.csv").write_text("typed by hand")
    assert "a, mse: 0 -> 10 (changed submission)" in regrade("class", "--only", "a")
    assert column(out, "mse") == {"a": "10", "b": "0"}
    assert [row[1:5] for row in rows(out / "changes.csv")[1:]] == [["a", "mse", "0", "10"]]
    assert [path.read_text() for path in out.glob("grades.edited-*")] == ["typed by hand"]
    assert "syntax error" in (out / "feedback/b.html").read_text(encoding="utf-8")


def test_a_handout_gives_points_and_its_public_key_earns_nothing(tmp_path):
    assert (
        kata("assign", "hw", "gradient", "mse", "--points", "mse=4", cwd=tmp_path).returncode == 0
    )
    key = Key.decode(next((tmp_path / "hw").rglob("mse/key.json")).read_bytes())
    known = {repr([a.tolist() for a in c.args.values()]): float(c.expected) for c in key.cases}
    learnt = mse_that(f"return {known}.get(repr([y_true.tolist(), y_pred.tolist()]), 0.0)")
    importing = (
        "from exercises.regression.predict import predict\n"
        "def mse_gradient(X, y, w, b):\n"
        "    e = predict(X, w, b) - y\n"
        "    return 2 * X.T @ e / len(y), 2 * e.mean()\n"
    )
    for who, text in (("honest", MSE), ("parrot", learnt)):
        clone = shutil.copytree(tmp_path / "hw", tmp_path / "class" / who)
        write_answers(clone / "exercises", mse=text, gradient=importing)
    write_answers(tmp_path / "class/honest/exercises", predict=solution("predict"))
    command = ("grade", "../class", "--assignment", ".", "--out", "../out", *ON_WINDOWS)
    assert kata(*command, cwd=tmp_path / "hw").returncode == 0
    expected = [["honest", "14", "14", "4", "10"], ["parrot", "0", "14", "0", "0"]]
    assert rows(tmp_path / "out/grades.csv")[1:] == expected
    seed = json.loads((tmp_path / "out/record/record.json").read_bytes())["seed"]
    assert seed != key.seed
    assert not any(str(seed).encode() in p.read_bytes() for p in tmp_path.glob("out/**/*.html"))

    keys = {path: path.stat().st_mtime_ns for path in tmp_path.glob("out/record/keys/*")}
    assert "No mark changed" in kata(*command, cwd=tmp_path / "hw").stdout
    assert keys == {path: path.stat().st_mtime_ns for path in tmp_path.glob("out/record/keys/*")}


def test_learners_text_stays_text_and_passes_on_no_cases(tmp_path, out, regrade):
    leaking = mse_that("print('LE' + 'AK', y_true)", "raise ValueError('LE' + 'AK')  # <script>")
    files = {"=1+1_1_assignsubmission_file/mse.py": leaking, "<img src=x>/mse.py": ROOTED}
    (tmp_path / "class.zip").write_bytes(zipped(files))
    regrade("class.zip", "mse")
    assert set(column(out, "mse")) == {"'=1+1_1", "<img src=x>"}
    pages = "".join(path.read_text(encoding="utf-8") for path in out.rglob("*.html"))
    assert "&lt;script&gt;" in pages and "&lt;img" in pages and "ValueError" in pages
    assert not re.search("<script|<img|LEAK", pages)
    assert "square root" in (out / "report.html").read_text(encoding="utf-8")


def test_equal_results_do_not_share_a_learners_code(tmp_path, out, regrade):
    for who in "abcd":
        write_answers(tmp_path / "class" / who, mse=mse_that(f"return 1 / 0  # by {who}"))
    regrade("class", "mse")
    for who in "abcd":
        assert f"# by {who}" in (out / f"feedback/{who}.html").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_an_interrupted_run_leaves_the_earlier_results(tmp_path, out, regrade):
    write_answers(tmp_path / "class/a", mse=MSE)
    regrade("class", "mse")
    before = {path: path.read_bytes() for path in out.rglob("*.*")}
    write_answers(tmp_path / "class/a", mse=SLOW["endless_sleep"][0])
    (temporary := tmp_path / "tmp").mkdir()
    command = [sys.executable, "-m", "mlkata", "grade", "class", "--out", out]
    with subprocess.Popen(command, cwd=tmp_path, env={"TMPDIR": str(temporary)}) as run:
        while run.poll() is None and not list(temporary.glob("*/jobs/mlkata-*")):
            time.sleep(0.01)
        run.send_signal(signal.SIGINT)
    assert run.returncode == 130
    assert {path: path.read_bytes() for path in out.rglob("*.*")} == before


def test_a_kata_that_cannot_be_graded_counts_against_nobody(tmp_path, out, regrade):
    course = tmp_path / "course"
    shutil.copytree(COURSE.kata("mse").folder, course / "tests/katas/regression/mse")
    write_answers(course / "solutions", mse="import no_such_library")
    write_answers(tmp_path / "class/a", mse=MSE, gd_step=STEP)
    said = regrade("class", "mse", "gd_step", "--course", course, status=2)
    assert rows(out / "grades.csv")[1] == ["a", "10", "10", "", "10"]
    assert "mse could not be graded" in said


@pytest.mark.parametrize(
    ("broke", "fault", "kind"),
    [(True, None, Unjudgeable), (True, msg("broken"), Ungraded), (False, None, Ungraded)],
)
def test_an_answer_that_breaks_the_judge_is_excused_only_with_the_solution(broke, fault, kind):
    class Judge:
        def ask(self, task):
            return Ungraded("mse", "regression", msg("crashed"), broke) if task.files else fault

        def close(self):
            pass

    assert type(processes._outcome(Judge(), Task("mse", (("mse", b""),)))) is kind


def test_a_zipped_handout_gives_points_that_a_rerun_keeps(tmp_path, out, regrade):
    assert kata("assign", "hw.zip", "mse", "--points", 7, cwd=tmp_path).returncode == 0
    write_answers(tmp_path / "class/a", mse=MSE)
    write_answers(tmp_path / "class/b", mse=stub(COURSE.kata("mse")))
    assert "b: No answer was found" in regrade("class", "--assignment", "hw.zip")
    assert "No mark changed" in regrade("class", "mse")
    assert column(out, "mse") == {"a": "7", "b": "0"}


def test_a_built_in_kata_never_stands_in_for_a_private_one(tmp_path, regrade):
    mse = COURSE.kata("mse")
    for path in (
        mse.solution,
        mse.page(),
        mse.folder.parent / "track.toml",
        *mse.folder.glob("*.*"),
    ):
        copy = tmp_path / "private" / path.relative_to(mse.root)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
    assert kata("assign", "hw", "mse", "--course", "private", cwd=tmp_path).returncode == 0
    write_answers(tmp_path / "class/a", mse=MSE)
    assert "--course" in regrade("class", "--assignment", "hw", status=2)
    regrade("class", "--assignment", "hw", "--course", "private")
    assert "--course" in regrade("class", status=2)
