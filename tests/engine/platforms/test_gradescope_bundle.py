"""The Gradescope bundle in its folder layout. It needs root, to run answers as another user."""

import json
import os
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest
from handouts import RMSE, assigned, files_of, run
from support import solution, write_answers

SYSTEM_PYTHON = Path("/usr/bin/python3")  # one that another user can read

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")


def as_root(*command, cwd, env=None):
    if os.geteuid() == 0:
        return run(*command, cwd=cwd, env=env)
    if not shutil.which("sudo") or run("sudo", "-n", "true", cwd=cwd).returncode:
        pytest.fail("These tests need root. Run: sudo -v && make test", pytrace=False)
    settings = [f"{name}={value}" for name, value in (env or {}).items()]
    # With root's own home, so that no cache of root's lands in the user's.
    return run("sudo", "-n", "-E", "-H", "env", *settings, *command, cwd=cwd)


class Container:
    def __init__(self, folder):
        self.root, self.public, self.shared = folder / "autograder", folder / "opt", folder / "tmp"
        self.shared.mkdir()
        self.shared.chmod(0o777)
        tools = folder / "bin"
        tools.mkdir()
        (tools / "python3").symlink_to(SYSTEM_PYTHON)
        self.env = {
            "AUTOGRADER_ROOT": str(self.root),
            "AUTOGRADER_PUBLIC": str(self.public),
            "PATH": os.pathsep.join(
                [str(tools), os.environ["PATH"], os.path.dirname(sys.executable)]
            ),
        }

    def build(self, bundle):
        zipfile.ZipFile(bundle).extractall(self.root / "source")
        shutil.copy(self.root / "source/run_autograder", self.root)
        done = as_root("bash", "source/setup.sh", cwd=self.root, env=self.env)
        assert done.returncode == 0, done.stderr

    def submit(self, files=None, **answers):
        submission = self.root / "submission"
        shutil.rmtree(submission, ignore_errors=True)
        submission.mkdir()
        write_answers(submission / "exercises", **answers)
        for name, text in (files or {}).items():
            (submission / name).write_text(text, encoding="utf-8")
        self.log = as_root("bash", "run_autograder", cwd=self.root, env=self.env)
        return json.loads((self.root / "results/results.json").read_bytes())


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gradescope")
    assigned(folder / "hw1", "mse", "majority_vote", "--gradescope", folder / "bundle.zip")
    return folder


@pytest.fixture(scope="module")
def container(teacher):
    with tempfile.TemporaryDirectory() as folder:  # pytest's own is closed to other users
        os.chmod(folder, 0o755)
        container = Container(Path(folder))
        container.build(teacher / "bundle.zip")
        yield container
        as_root("rm", "-rf", container.root, container.public, container.shared, cwd=folder)


def test_the_zip_has_gradescopes_layout(teacher):
    with zipfile.ZipFile(teacher / "bundle.zip") as archive:
        for script in ("setup.sh", "run_autograder"):
            assert archive.getinfo(script).external_attr >> 16 & 0o111


def test_right_partly_right_and_empty(container):
    vote = "import statistics\n" + solution("majority_vote")
    right = container.submit(mse=solution("mse"), majority_vote=vote)
    assert (right["score"], [row["status"] for row in right["tests"]]) == (20, ["passed"] * 2)
    partly = container.submit(mse=RMSE, majority_vote=vote)
    assert 10 < partly["score"] < 20
    assert "RMSE" in partly["tests"][0]["output"]
    empty = container.submit()
    assert (empty["score"], [row["max_score"] for row in empty["tests"]]) == (0, [10, 10])


def test_loose_files_and_the_notebook_are_read(container, teacher):
    notebook = json.loads((teacher / "hw1/assignment.ipynb").read_bytes())
    cell = next(cell for cell in notebook["cells"] if cell["id"] == "answer-mse")
    cell["source"][1:] = [solution("mse")]
    files = {
        "Copy of hw1.ipynb": json.dumps(notebook),
        "majority_vote.py": solution("majority_vote"),
    }
    assert container.submit(files)["score"] == 20


def test_two_answers_to_one_kata_are_named_and_not_guessed_between(container):
    files = {"mse.py": solution("mse"), "mse (1).py": RMSE, "vote.py": solution("majority_vote")}
    results = container.submit(files)
    assert results["score"] == 0
    assert "mse (1).py" in results["tests"][0]["output"]
    assert "vote.py" in results["output"]
    assert container.submit(files, mse=solution("mse"))["score"] == 10


def test_an_answer_can_read_no_secret_and_write_no_result(container):
    closed = ["source/secret/seed.txt", "source", "results/results.json", "results"]
    paths = [str(container.root / name) for name in closed]
    looks = (
        f"import os\nassert not any(os.access(p, os.R_OK) for p in {paths})\n"
        f"assert not os.access({str(container.public / '.grader/mlkata')!r}, os.W_OK)\n"
    )
    assert container.submit(mse=looks + solution("mse"))["score"] == 10


def test_an_answer_can_open_no_socket(container):
    tries = """import socket
for family in (socket.AF_INET, socket.AF_INET6, socket.AF_UNIX):
    try:
        socket.socket(family)
    except PermissionError:
        continue
    raise AssertionError(family)
"""
    assert container.submit(mse=tries + solution("mse"))["score"] == 10


def test_no_secret_case_comes_back_in_the_report(container):
    """This answer knows the public cases by heart, and tells all that it sees of any other."""
    seen = container.shared / "seen"
    diary = f"""
def mse(y_true, y_pred):
    open({str(seen)!r}, "a").write(repr(y_true.tolist()) + "\\n")
    return ((y_true - y_pred) ** 2).mean()
"""
    container.submit(mse=diary)
    both = seen.read_text().splitlines()
    seen.unlink()
    public, secret = set(both[: len(both) // 2]), set(both[len(both) // 2 :])
    assert secret - public
    by_heart = f"""
def mse(y_true, y_pred):
    if repr(y_true.tolist()) not in {public!r}:
        print("TOLD", y_true)
        open({str(seen)!r}, "w").write("TOLD")
        raise ValueError(f"TOLD {{y_true}}")
    return ((y_true - y_pred) ** 2).mean()
"""
    messenger = f"def majority_vote(votes):\n    raise ValueError(open({str(seen)!r}).read())\n"
    results = container.submit(mse=by_heart, majority_vote=messenger)
    assert seen.read_text() == "TOLD"
    assert results["tests"][0]["status"] == "failed"
    assert "not shown" in results["tests"][0]["output"]
    shown = json.dumps(results) + container.log.stdout + container.log.stderr
    assert "TOLD" not in shown
    assert (container.root / "source/secret/seed.txt").read_text() not in shown


def test_the_public_part_holds_the_handouts_keys_only(teacher):
    bundle, handout = files_of(teacher / "bundle.zip"), files_of(teacher / "hw1")
    keys = [name for name in bundle if name.startswith("public/") and name.endswith("key.json")]
    assert [bundle[name] == handout[name.removeprefix("public/")] for name in keys] == [True, True]


def test_an_answer_that_wants_too_much_memory_fails_alone(container):
    greedy = "def mse(y_true, y_pred):\n    return len(bytearray(700 * 2**20))\n"
    results = container.submit(mse=greedy, majority_vote=solution("majority_vote"))
    assert results["score"] == 10
    assert "512 MB" in results["tests"][0]["output"]


@pytest.mark.parametrize("broken", ["missing Python", "unreadable library"])
def test_a_broken_grader_is_never_a_pass_or_the_learners_fault(container, broken):
    victim = container.public / ".venv"
    gone = container.public / "gone"
    harm, repair = ("chmod", "700", victim / "lib"), ("chmod", "755", victim / "lib")
    if broken == "missing Python":
        harm, repair = ("mv", victim, gone), ("mv", gone, victim)
    as_root(*harm, cwd=container.public)
    try:
        results = container.submit(mse=solution("mse"))
    finally:
        as_root(*repair, cwd=container.public)
    assert (results["score"], [row["status"] for row in results["tests"]]) == (0, ["failed"])
    assert "not your mistake" in results["output"]
