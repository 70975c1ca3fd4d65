"""What the tests of assignments share."""

import io
import os
import subprocess
import sys
import zipfile
from contextlib import redirect_stderr, redirect_stdout
from types import SimpleNamespace

from support import SEED

from mlkata.cli import main

RMSE = """import numpy as np


def mse(y_true, y_pred):
    return np.sqrt(np.mean((y_true - y_pred) ** 2))
"""
CLASSROOM50 = {
    "CLASSROOM": "ml",
    "ASSIGNMENT": "hw1",
    "SUBMISSION_TAG": "submit/1",
    "COMMIT_URL": "https://example.org/commit",
    "RELEASE_URL": "https://example.org/release",
    "REVIEW_URL": "https://example.org/review",
}


def assign(*args):
    """In this process, which has scikit-learn loaded already."""
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        status = main(["assign", *map(str, args)])
    return SimpleNamespace(returncode=status, stdout=out.getvalue(), stderr=err.getvalue())


def assigned(folder, *args):
    done = assign(folder, "--seed", SEED, *args)
    assert done.returncode == 0, done.stderr
    return folder


def run(*command, cwd, env=None):
    return subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )


def vendored(*args, cwd, env=None):
    """The handout's own copy of the grader, on this Python's libraries."""
    env = {"PYTHONPATH": str(cwd / ".grader")} | (env or {})
    return run(sys.executable, "-m", "mlkata", *args, cwd=cwd, env=env)


def files_of(path):
    if path.is_dir():
        found = (file for file in path.rglob("*") if file.is_file())
        return {file.relative_to(path).as_posix(): file.read_bytes() for file in found}
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
