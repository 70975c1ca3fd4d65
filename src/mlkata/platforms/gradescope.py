"""`python -m mlkata.platforms.gradescope /autograder`, run as root in the bundle's public part.

Any error here leaves the results that `run_autograder` wrote first, which say that the grader
failed. Only the course's staff see what is printed.
"""

import json
import subprocess
import sys
from pathlib import Path

from mlkata.course import Course
from mlkata.files import write_atomically
from mlkata.formats import View, gradescope
from mlkata.grader import Grader
from mlkata.messages import say, tr
from mlkata.platforms.bundle import open_bundle
from mlkata.platforms.secret_cases import secret_report
from mlkata.report import Ungraded
from mlkata.submission import Upload
from mlkata.worker.job import Limits
from mlkata.worker.pool import Pool

SECRET = "secret"
SECRET_SEED = f"{SECRET}/seed.txt"
_NOBODY = 65534
_MEMORY_MB = 512  # of 768, which the judge shares
_PROBE = """
import os, statistics, sys
import mlkata.worker.main
sys.exit(any(os.access(folder, os.X_OK) for folder in sys.argv[1:]))
"""


def main(root: Path) -> None:
    from mlkata.confine.offline import go_offline  # `kata assign` imports this file on Windows too

    go_offline()  # or an answer could send the secret cases away
    workspace, course, katas = open_bundle(Path())
    source, results = root / "source", root / "results"
    _require_separate_user(source, results)
    seed = int((source / SECRET_SEED).read_bytes())
    upload = Upload(root / "submission", course, katas)
    # An idle fork server with scikit-learn loaded would hold memory that an answer may use.
    spawn = any(kata.preload for kata in katas)
    with Pool(Limits(_MEMORY_MB, _NOBODY), spawn=spawn) as pool:
        public = Grader(course, workspace.seed, pool, points=workspace.points)
        secret = Grader(Course([source / SECRET]), seed, pool, points=workspace.points)
        report = secret_report(public, secret, katas, upload.answers, _tell_staff)
    view = View(course, Path("exercises"), Path())
    data = gradescope.as_data(upload.with_rivals_named(report), view, upload.notes(report))
    write_atomically(results / "results.json", json.dumps(data, indent=2))


def _tell_staff(ungraded: Ungraded) -> None:
    print(f"{ungraded.name}: {say(ungraded.reason)}")


def _require_separate_user(*closed: Path) -> None:
    """If that user could not read Python's own files, a right answer's import would fail."""
    probe = [sys.executable, "-P", "-c", _PROBE, *map(str, closed)]
    if subprocess.call(probe, user=_NOBODY, group=_NOBODY, extra_groups=[]):
        sys.exit(tr("Answers must run as a user who can read Python, but not the secret key."))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
