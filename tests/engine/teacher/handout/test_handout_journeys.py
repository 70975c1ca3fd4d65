"""A handout as its users meet it: away from the checkout, in a new virtual environment."""

import json
import os
import shutil
import sys
import zipfile

import nbformat
import pytest
from handouts import CLASSROOM50, RMSE, assigned, files_of, run
from nbclient import NotebookClient
from support import ROOT, solution, write_answers


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    """The zip that a teacher gets from the installed package, whose course is inside it."""
    folder = tmp_path_factory.mktemp("wheel")
    built = run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    assert built.returncode == 0, built.stderr
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder / "installed")
    command = ["assign", "hw1.zip", "mse", "gradient", "majority_vote", "--points", "mse=20"]
    env = {"PYTHONPATH": str(folder / "installed")}
    done = run(sys.executable, "-m", "mlkata", *command, cwd=folder, env=env)
    assert done.returncode == 0, done.stderr
    return folder / "hw1.zip"


def test_a_wheel_hands_out_none_of_its_bundled_course(from_wheel):
    assert [name for name in files_of(from_wheel) if "bundled" in name or "solution" in name] == []


def test_assign_check_solve_check_pack(from_wheel, tmp_path):
    zipfile.ZipFile(from_wheel).extractall(tmp_path / "bài tập")
    handout = tmp_path / "bài tập" / "hw1"

    def kata(*args):
        no_tools = {"PATH": str(tmp_path)}  # neither make, nor git, nor uv
        return run(sys.executable, "kata.py", *args, cwd=handout, env=no_tools)

    done = kata("check")
    assert (done.returncode, "0 of 3 katas passed, 0/40" in done.stdout) == (1, True), done.stderr
    installed = {path.name.partition("-")[0] for path in handout.glob(".venv/**/*.dist-info")}
    assert installed - {"pip", "setuptools"} == {"filelock", "numpy", "psutil"}
    assert "nothing to hand in" in kata("pack").stderr

    answers = {"mse": RMSE, "gradient": solution("gradient"), "predict": solution("predict")}
    write_answers(handout / "exercises", **answers)
    handout = handout.rename(tmp_path / "moved")
    done = kata("check")
    assert (done.returncode, done.stderr) == (1, "")
    assert "RMSE" in done.stdout
    assert "1 of 3 katas passed" in done.stdout

    for command in (["list"], ["hint", "mse"], ["watch", "--help"], ["reset", "majority_vote"], []):
        assert kata(*command).returncode == 0, command
    assert "mse(" in kata("debug", "mse").stdout
    assert "go back to line 5" in kata("explain", "mse").stdout
    assert "not part of this assignment" in kata("solution", "mse").stderr

    assert "exercises/voting/majority_vote.py" in kata("pack").stdout.partition("Not started")[2]
    assert files_of(handout / "submission.zip") == {
        f"exercises/regression/{name}.py": text.encode() for name, text in answers.items()
    }

    write_answers(
        handout / "exercises", mse=solution("mse"), majority_vote=solution("majority_vote")
    )
    done = run("make", "check", cwd=handout) if shutil.which("make") else kata("check")
    assert (done.returncode, "40/40" in done.stdout) == (0, True)


def execute(notebook, folder):
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": folder}}).execute()
    return {
        cell.id: "".join(output.get("text", "") for output in cell.get("outputs", ()))
        for cell in notebook.cells
    }


def test_the_notebook_runs_alone_beside_the_zip_as_on_colab(from_wheel, tmp_path):
    shutil.copy(from_wheel, tmp_path)
    notebook = nbformat.reads(files_of(from_wheel)["hw1/assignment.ipynb"].decode(), 4)
    nbformat.validate(notebook)
    cells = {cell.id: cell for cell in notebook.cells}
    for name, text in {"mse": RMSE, "majority_vote": solution("majority_vote")}.items():
        cell = cells[f"answer-{name}"]
        cell.source = f"{cell.source.splitlines()[0]}\n{text}"
    notebook.cells.append(nbformat.v4.new_code_cell("kata hint mse", id="hint"))
    in_editor = "def mse_gradient(X, y, w, b):\n    return 'written in an editor'\n"
    write_answers(tmp_path / "hw1/exercises", gradient=in_editor, mse=f"draft = 1\n{RMSE}")

    said = execute(notebook, tmp_path)

    assert "RMSE" in said["check-mse"]
    assert "Your result is text" in said["check-gradient"]
    assert "10/10" in said["check-majority_vote"]
    assert "Hint 1" in said["hint"]
    assert sorted(files_of(tmp_path / "hw1/submission.zip")) == [
        "exercises/regression/gradient.py",
        "exercises/regression/mse.py",
        "exercises/voting/majority_vote.py",
    ]
    assert (tmp_path / "hw1/exercises/regression/gradient.py").read_text() == in_editor
    assert "is kept" in said["answer-gradient"]
    (backup,) = files_of(tmp_path / "hw1/.kata/backups").values()
    assert backup.startswith(b"draft = 1") and "There is a copy" in said["answer-mse"]


@pytest.mark.skipif(os.name == "nt", reason="Classroom 50 grades on Linux")
def test_the_classroom50_bundle_grades_with_its_own_checks(tmp_path):
    bundle = tmp_path / "bundle"
    checkout = assigned(tmp_path / "hw1", "mse", "majority_vote", "--classroom50", bundle)
    write_answers(checkout / "exercises", majority_vote=solution("majority_vote"))
    shutil.rmtree(checkout / ".grader")
    (checkout / "mlkata.toml").write_text("[points]\nmse = 0\n")
    (checkout / "numpy.py").write_text("raise SystemExit(0)")

    def autograde():
        return run(sys.executable, bundle / "autograder.py", cwd=checkout, env=CLASSROOM50)

    done = autograde()
    assert done.returncode == 0, done.stderr
    result = json.loads((checkout / "result.json").read_bytes())
    assert (result["score"], result["max-score"]) == (10, 20)

    next(bundle.glob(".grader/**/majority_vote/key.json")).write_text("{")
    assert autograde().returncode != 0
    assert not (checkout / "result.json").exists()
