"""`kata check` as the contract describes it."""

import json
import subprocess
import sys

import pytest
from bad_answers import RIGHT, mse_that
from support import CORE, COURSE, ROOT, SEED, kata, make_workspace, solution

from mlkata.model.stubs import stub

HALF_GRADIENT = solution("gradient").replace("2 / n", "1 / n")


@pytest.fixture
def check(tmp_path, key_folder):
    def run(*args, answers, folder="work", cwd="."):
        workspace = make_workspace(tmp_path / folder, **answers)
        state = {"MLKATA_STATE": str(key_folder.parent / "check-state")}
        return kata("check", *args, "--seed", SEED, cwd=workspace / cwd, env=state)

    return run


def test_untouched_stubs_give_a_short_map_and_the_first_file(check):
    done = check(answers={name: stub(k) for name, k in COURSE.katas.items()})
    assert done.returncode == 1
    assert len(done.stdout.splitlines()) <= 15
    assert all(track in done.stdout for track in COURSE.tracks)
    assert next(iter(COURSE.katas.values())).file in done.stdout.replace("\\", "/")


def test_json_follows_the_contract(check):
    answers = dict(mse=solution("mse"), gradient=HALF_GRADIENT)
    done = check("mse", "gradient", "gd_step", "--format", "json", answers=answers)
    report = json.loads(done.stdout)
    mse, gradient, step = report["katas"]
    assert (done.returncode, done.stderr) == (1, "")
    assert (report["seed"], report["points"], report["max_points"]) == (SEED, 13, 30)
    assert report["ungraded"] == []
    assert (mse["status"], mse["points"], mse["mistake"]) == ("passed", 10, None)
    assert (step["status"], step["points"]) == ("not_started", 0)
    assert gradient["mistake"] == "half_gradient"
    assert gradient["message"] == "Your gradient is exactly half of what it should be."
    passed = [check["status"] == "passed" for check in gradient["checks"]]
    assert gradient["points"] == 10 * sum(passed) // len(passed)


def test_exit_status_is_0_only_when_every_chosen_kata_passes(check):
    answers = {name: solution(name) for name in CORE}
    assert check(*CORE, answers=answers).returncode == 0
    assert check(*CORE, "kfold", answers=answers).returncode == 1


@pytest.mark.parametrize(
    ("args", "words"),
    [(["gradiant"], "Did you mean gradient?"), (["--from", "nowhere"], "not a folder")],
)
def test_a_wrong_call_exits_2_with_one_sentence(check, args, words):
    done = check(*args, answers={})
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr and "Traceback" not in done.stderr


def test_a_failure_shows_the_learners_frames_and_prints_within_15_lines(check):
    text = mse_that("for i in range(50): print('step', i)", "return helper(y_true)")
    done = check("mse", answers=dict(mse=text + "\ndef helper(y):\n    return y[2000]\n"))
    failure = done.stdout.split("0 of 1")[0].rstrip().splitlines()
    assert len(failure) <= 15 and max(map(len, failure)) <= 80
    for words in ("IndexError", "return y[2000]", "mse(y_true=[1], y_pred=[4])", "step 0"):
        assert words in done.stdout
    assert "mlkata" not in done.stdout and "step 9" not in done.stdout


def test_prints_cannot_drive_the_terminal(check):
    done = check("mse", answers=dict(mse=mse_that(r"print('\x1b[2J\x07 ##[error]')", "1 / 0")))
    assert "?[2J?" in done.stdout
    assert not {"\x1b", "\x07"} & set(done.stdout) and "##[" not in done.stdout


VIETNAMESE = mse_that("# trung bình bình phương sai số", "print('lỗi')", RIGHT)


@pytest.mark.parametrize(
    "content",
    [
        VIETNAMESE.replace("    ", "\t").replace("\n", "\r\n").encode("utf-8-sig"),
        VIETNAMESE.encode("utf-16"),
        mse_that("# trung bình", RIGHT).encode("cp1252"),
    ],
    ids=["bom-crlf-tabs", "utf-16", "code-page"],
)
def test_a_file_as_people_save_it_passes(check, content):
    assert check("mse", answers=dict(mse=content), folder="bài tập của tôi").returncode == 0


def test_stray_modules_among_the_answers_change_nothing(check, tmp_path):
    workspace = make_workspace(tmp_path / "work", mse=solution("mse"))
    for folder in ("", "exercises", "exercises/regression"):
        for name in ("conftest.py", "numpy.py", "json.py", "__init__.py"):
            (workspace / folder / name).write_text("raise SystemExit('imported')\n")
    for cwd in (".", "exercises/regression"):
        assert check("mse", answers={}, cwd=cwd).returncode == 0


def test_an_oversized_file_is_refused(check):
    done = check("mse", "--format", "json", answers=dict(mse=solution("mse") + "#" * 300_000))
    assert json.loads(done.stdout)["katas"][0]["mistake"] == "file_too_large"


def test_a_damaged_key_is_rebuilt(tmp_path):
    workspace = make_workspace(tmp_path, majority_vote=solution("majority_vote"))
    assert kata("check", "majority_vote", cwd=workspace).returncode == 0
    entries = [path for path in (workspace / ".kata/cache").rglob("*") if path.is_file()]
    assert len(entries) == 2
    for path in entries:
        path.write_bytes(path.read_bytes().replace(b"1", b"2"))
    assert kata("check", "majority_vote", cwd=workspace).returncode == 0


def test_plain_pytest_agrees_check_by_check(check, tmp_path, key_folder, monkeypatch):
    done = check("gradient", "--format", "json", answers=dict(gradient=HALF_GRADIENT))
    monkeypatch.setenv("MLKATA_STATE", str(key_folder.parent / "check-state"))
    options = ["-v", "--tb=no", "-p", "no:cacheprovider", f"--seed={SEED}"]
    command = [sys.executable, "-m", "pytest", "tests/katas/regression/gradient", *options]
    command.append(f"--from={tmp_path / 'work' / 'exercises'}")
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    for result in json.loads(done.stdout)["katas"][0]["checks"]:
        assert f"::test_{result['id']} {result['status'].upper()}" in output
