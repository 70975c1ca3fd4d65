"""What the product's tests share. None of them reads `exercises/`, which belongs to the learner."""

import csv
import os
import subprocess
import sys
from pathlib import Path

from mlkata.model.course import Course

ROOT = Path(__file__).parents[2]
CASES = Path(__file__).with_name("cases")
COURSE = Course([ROOT])
SEED = 7
CORE = ("mse", "gradient", "gd_step", "majority_vote", "stacking_split")
ON_WINDOWS = ["--unconfined"] if sys.platform == "win32" else []


def solution(name):
    return COURSE.kata(name).solution.read_text(encoding="utf-8")


def returning(name, result):
    """The solution, with `right` turned into the expression `result`."""
    function = COURSE.kata(name).defines[0]
    return f"""{solution(name)}
reference = {function}

def {function}(*args):
    right = reference(*args)
    return {result}
"""


def write_answers(folder, **texts):
    for name, text in texts.items():
        path = folder / COURSE.kata(name).file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def make_workspace(folder, **texts):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "mlkata.toml").write_text("format = 1\n")
    (folder / "exercises").mkdir(exist_ok=True)
    write_answers(folder / "exercises", **texts)
    return folder


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def kata(*args, cwd, env=None, timeout=300):
    """Runs the command as a user would."""
    return subprocess.run(
        [sys.executable, "-m", "mlkata", *map(str, args)],
        cwd=cwd,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=timeout,
    )
