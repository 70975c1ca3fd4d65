"""Written work is never called absent or replaced."""

import json
import os

import pytest
from bad_answers import RIGHT, mse_that
from classes import GRADIENT_ON_PREDICT, MSE, ROOTED, notebook
from handouts import files_of
from support import COURSE, kata, make_workspace, solution

from mlkata.messages import say
from mlkata.model.stubs import stub

STUB = stub(COURSE.kata("mse"))
RAISE = "    raise NotImplementedError\n"


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        (f"{STUB}    {RIGHT}\n", "code_below_raise"),
        (mse_that("raise NotImplementedError('todo')", RIGHT), "code_below_raise"),
        (mse_that(RIGHT) + STUB, "stub_redefines"),
        (STUB.replace(RAISE, f"    errors = y_true - y_pred\n{RAISE}"), "unfinished"),
        (STUB.replace(RAISE, f"    # {RIGHT}\n{RAISE}"), "unfinished"),
        (STUB.replace(f'    """\n{RAISE}', f'    {RIGHT}\n    """\n{RAISE}'), "unfinished"),
        (STUB.replace("    Theory:", f"    {RIGHT}\n    Theory:"), "unfinished"),
        (STUB.replace(RAISE, f"    # errors = y_true - y_pred\n{RAISE}"), "unfinished"),
        (STUB + mse_that(RIGHT).replace("def mse", "def my_mse"), "unfinished"),
    ],
    ids=range(9),
)
def test_work_beside_the_stubs_raise_is_named_with_its_line(grade, text, mistake):
    verdict = grade("mse", text)
    assert (verdict.status, verdict.problem.mistake) == ("failed", mistake)
    assert verdict.problem.places[-1].code.startswith("raise NotImplementedError")


@pytest.mark.parametrize("added", ["", "import math\n", "# my name\n", "# name = A\n"])
def test_a_stub_with_no_work_is_not_started(grade, added):
    assert grade("mse", STUB + added).status == "not_started"


def test_an_answer_that_imports_a_stub_has_failed_for_that_alone(grade):
    verdict = grade("gradient", GRADIENT_ON_PREDICT, predict=stub(COURSE.kata("predict")))
    assert (verdict.status, verdict.problem.blames) == ("failed", "predict")
    assert say(verdict.problem.message).endswith("which is not written yet.")


def test_github_does_not_call_such_an_answer_a_stub(tmp_path):
    answers = {"gradient": GRADIENT_ON_PREDICT, "predict": stub(COURSE.kata("predict"))}
    work = make_workspace(tmp_path, **answers)
    said = kata("check", "gradient", "--format", "github", cwd=work).stdout
    assert "not written yet" in said and "not started" not in said.lower()


def saved(work, cell, *, notebook_is_newer):
    path = work / "assignment.ipynb"
    path.write_text(cell if cell.startswith("{") else notebook(mse=cell))
    date = (work / "exercises/regression/mse.py").stat().st_mtime
    os.utime(path, (date, date + (5 if notebook_is_newer else -5)))
    return kata("pack", cwd=work)


def test_pack_refuses_a_file_whose_cell_was_mended_and_not_run(tmp_path):
    done = saved(make_workspace(tmp_path, mse=ROOTED), MSE, notebook_is_newer=True)
    assert done.returncode == 2 and "differ from their cells" in done.stderr
    assert not (tmp_path / "submission.zip").exists()


@pytest.mark.parametrize(
    ("cell", "notebook_is_newer", "is_told"),
    [(ROOTED, False, True), (f"{MSE}\n# a remark", True, False), (STUB, True, False)],
    ids=range(3),
)
def test_pack_takes_the_file_otherwise(tmp_path, cell, notebook_is_newer, is_told):
    done = saved(make_workspace(tmp_path, mse=MSE), cell, notebook_is_newer=notebook_is_newer)
    assert files_of(tmp_path / "submission.zip") == {"exercises/regression/mse.py": MSE.encode()}
    assert ("differ" in done.stderr) == is_told


def test_pack_names_an_answer_in_a_cell_of_the_learners_own(tmp_path):
    cells = json.dumps({"cells": [{"cell_type": "code", "source": MSE}]})
    done = saved(make_workspace(tmp_path, mse=STUB), cells, notebook_is_newer=True)
    assert "assignment.ipynb[1]" in done.stderr


def test_pack_names_answers_in_other_files(tmp_path):
    work = make_workspace(tmp_path, mse=MSE)
    (work / "gd_step.py").write_text(solution("gd_step"))
    (work / "exercises/regression/gradient_final.py").write_text(solution("gradient"))
    (work / "copy_of_mse.py").write_text(MSE)
    said = kata("pack", cwd=work).stderr
    assert "is in gd_step.py" in said and "gradient_final.py" in said and "copy_of" not in said
