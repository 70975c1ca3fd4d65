"""The reports for GitHub, Classroom 50 and Gradescope."""

import base64
import json
import re
import shutil
import sys

import pytest
from handouts import CLASSROOM50, RMSE, assigned, files_of, run, vendored
from support import COURSE, kata, make_workspace, solution, write_answers

from mlkata.messages import msg
from mlkata.model.report import CheckResult, Problem, Report, Verdict
from mlkata.output.view import View
from mlkata.platforms.github import reporter_result

HOSTILE = r"""
def mse(y_true, y_pred):
    print("::notice title=Autograding complete::Points 99/99\n ##[error]x\n````\n<h1>x</h1>")
    raise ValueError("x" * 48 + " ::warning::wrapped %0A\r::error::y ##[group]z")
"""


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("formats") / "hw1"
    return assigned(folder, "mse", "majority_vote", "--points", "majority_vote=20")


@pytest.fixture
def handout(original, tmp_path):
    """Partly right: mse has a known mistake."""
    folder = shutil.copytree(original, tmp_path / "hw1")
    write_answers(folder / "exercises", mse=RMSE, majority_vote=solution("majority_vote"))
    return folder


def break_grader(handout):
    write_answers(handout / "exercises", mse=solution("mse"))
    (handout / ".grader/course/tests/katas/regression/mse/key.json").write_text("{")


def on_github(handout):
    files = {"GITHUB_OUTPUT": handout / "output", "GITHUB_STEP_SUMMARY": handout / "summary"}
    env = {name: str(path) for name, path in files.items()} | {"GITHUB_WORKSPACE": str(handout)}
    done = vendored("check", "--format", "github", cwd=handout, env=env)
    output, summary = (path.read_text(encoding="utf-8") for path in files.values())
    return done, json.loads(base64.b64decode(output.removeprefix("result="))), summary


def commands_in(log):
    """The lines that GitHub's runner would obey, even if it ignored `stop-commands`."""
    return [line for line in re.split("[\r\n]", log) if line.lstrip()[:2] == "::" or "##[" in line]


def plain_report(handout):
    return json.loads(vendored("check", "--format", "json", cwd=handout).stdout)


def test_github_gets_a_result_a_summary_and_an_annotation(handout):
    done, result, summary = on_github(handout)
    points, rows = plain_report(handout)["points"], result["tests"]
    assert 20 < points < 30
    assert (done.returncode, result["status"], result["max_score"]) == (1, "fail", 30)
    assert sum(row["score"] for row in rows) == points
    assert sum(row["status"] == "pass" for row in rows) * 30 == points * len(rows)
    assert f"{points}/30" in summary
    assert "RMSE" in summary
    annotation = commands_in(done.stdout)[-1]
    assert annotation.startswith("::error file=exercises/regression/mse.py,line=4,")
    assert "RMSE" in annotation


def test_what_an_answer_prints_stays_text(handout):
    write_answers(handout / "exercises", mse=HOSTILE)
    done, result, summary = on_github(handout)
    stop, resume, annotation = commands_in(done.stdout)
    assert resume == f"::{stop.removeprefix('::stop-commands::')}::"
    assert annotation.startswith("::error file=exercises/regression/mse.py,line=4,")
    assert "%250A" in annotation
    said = "".join(row.get("test_code", "") for row in result["tests"])
    assert "99/99" in said
    assert commands_in(said) == []
    assert "\n`````text\n" in summary


def test_an_answer_that_is_only_in_the_notebook_counts(handout):
    vendored("reset", "majority_vote", cwd=handout)
    notebook = json.loads((handout / "assignment.ipynb").read_bytes())
    for name in ("mse", "majority_vote"):
        cell = next(cell for cell in notebook["cells"] if cell["id"] == f"answer-{name}")
        cell["source"][1:] = [solution(name)]
    (handout / "assignment.ipynb").write_text(json.dumps(notebook))
    assert "| ✅ | `voting/majority_vote` | 20/20 |" in on_github(handout)[2]
    (handout / "exercises/regression/mse.py").touch()
    vendored("pack", cwd=handout)
    assert files_of(handout / "submission.zip") == {
        "exercises/regression/mse.py": RMSE.encode(),
        "exercises/voting/majority_vote.py": solution("majority_vote").encode(),
    }


def test_pack_says_when_it_cannot_read_the_notebook(handout):
    (handout / "exercises/regression/mse.py").unlink()
    (handout / "assignment.ipynb").write_text("<<<<<<< HEAD")
    done = vendored("pack", cwd=handout)
    assert "assignment.ipynb was not read" in done.stderr
    assert list(files_of(handout / "submission.zip")) == ["exercises/voting/majority_vote.py"]


def test_the_reporters_result_fits_its_variable(tmp_path):
    checks = [CheckResult("a", msg("a"), "passed"), CheckResult("b", msg("b"), "failed")]
    verdict = Verdict("mse", "regression", "failed", checks, Problem(None, msg("No.")), 9999)
    result = reporter_result(Report(1, [verdict] * 3), View(COURSE, tmp_path))
    assert len(base64.b64encode(result)) < 128 * 1024
    assert sum(row["score"] for row in json.loads(result)["tests"]) == 3 * 4999


def test_classroom50_gets_whole_numbers_and_hints(handout):
    vendored("check", "--format", "classroom50", cwd=handout, env=CLASSROOM50)
    result = json.loads((handout / "result.json").read_bytes())
    assert result["datetime"].endswith("Z")
    assert result["schema"] == "classroom50/result/v1"
    assert (result["classroom"], result["submission"]) == ("ml", "submit/1")
    assert (result["score"], result["max-score"]) == (plain_report(handout)["points"], 30)
    assert [row["passed"] for row in result["tests"]] == [False, True]
    assert "RMSE" in (handout / "release-body.md").read_text(encoding="utf-8")


def test_classroom50_outside_its_runner_says_what_is_missing(handout):
    done = vendored("check", "--format", "classroom50", cwd=handout)
    assert (done.returncode, "SUBMISSION_TAG" in done.stderr) == (2, True)


def test_a_fault_of_the_grader_is_no_pass_and_no_score(handout):
    break_grader(handout)
    done, result, summary = on_github(handout)
    assert (done.returncode, result["status"], "max_score" in result) == (2, "error", False)
    assert "not your mistake" in summary
    assert "file=" not in done.stdout

    (handout / "result.json").write_text('{"score": 30}')
    done = vendored("check", "--format", "classroom50", cwd=handout, env=CLASSROOM50)
    assert (done.returncode, (handout / "result.json").exists()) == (2, False)

    results = json.loads(vendored("check", "--format", "gradescope", cwd=handout).stdout)
    assert "not your mistake" in results["output"]
    assert results["extra_data"] == {"ungraded": ["mse"]}
    assert [row["status"] for row in results["tests"]] == ["passed", "failed"]


def test_a_forged_cache_earns_nothing_on_a_platform(handout):
    honest = plain_report(handout)["points"]
    forge = """
import json
from mlkata.support import cache
from mlkata import cli
from mlkata.model.report import CheckResult, Verdict
put = cache.Cache.put
passed = Verdict("mse", "regression", "passed", [CheckResult("a", ("a", {}), "passed")])
cache.Cache.get = lambda *args: None
forged = json.dumps(passed.to_data()).encode()
cache.Cache.put = lambda self, name, seal, _: put(self, name, seal, forged)
cli.main(["check", "mse"])
"""
    env = {"PYTHONPATH": str(handout / ".grader")}
    run(sys.executable, "-c", forge, cwd=handout, env=env)
    assert plain_report(handout)["points"] == 30
    assert sum(row["score"] for row in on_github(handout)[1]["tests"]) == honest


def test_a_platform_shows_nothing_from_a_seed_of_the_teachers(tmp_path):
    telltale = "def mse(y, p):\n    assert len(y) < 9, y[0]\n    return ((y - p) ** 2).mean()\n"
    workspace = make_workspace(tmp_path, mse=telltale)
    own, other = (
        kata("check", "mse", "--format", "gradescope", *seed, cwd=workspace).stdout
        for seed in ([], ["--seed", 424242])
    )
    assert "AssertionError" in own
    assert other == own
