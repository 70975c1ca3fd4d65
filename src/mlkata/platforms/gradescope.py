"""Gradescope: its `results.json`, and what its bundle runs.

The bundle runs `python -m mlkata.platforms.gradescope /autograder` as root, in its public part. Any
error here leaves the results that `run_autograder` wrote first, which say that the grader failed.
Only the course's staff see what is printed.
"""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mlkata.grading.grader import Grader
from mlkata.messages import Message, say, tr
from mlkata.model.course import Course
from mlkata.model.report import Report, Ungraded, Verdict
from mlkata.output.view import View
from mlkata.platforms import plain_text
from mlkata.platforms.bundle import open_bundle
from mlkata.platforms.secret_cases import secret_report
from mlkata.submissions.upload import Upload
from mlkata.support.files import write_atomically
from mlkata.worker.outside.pool import Pool
from mlkata.worker.protocol import Limits

SECRET = "secret"
SECRET_SEED = f"{SECRET}/seed.txt"
_NOBODY = 65534
_MEMORY_MB = 512  # of 768, which the grader shares
_PROBE = """
import os, statistics, sys
import mlkata.worker.inside.main
sys.exit(any(os.access(folder, os.X_OK) for folder in sys.argv[1:]))
"""


def write(report: Report, view: View) -> int:
    """Prints `results.json`, and returns the exit status."""
    print(json.dumps(as_data(report, view), indent=2))
    return report.exit_status


def as_data(report: Report, view: View, notes: Sequence[Message] = ()) -> dict[str, Any]:
    """Returns the content of `results.json`, with these notes below its headline."""
    tests = [_test(verdict, view) for verdict in report.katas]
    tests += [
        _trouble(tr("{kata} could not be graded", kata=kata.name), say(kata.reason))
        for kata in report.ungraded
    ]
    ungraded = [kata.name for kata in report.ungraded]
    output = plain_text.inert([plain_text.headline(report), *map(say, notes)])
    return _results(report.points, output, tests, {"ungraded": ungraded})


def grader_failed() -> dict[str, Any]:
    """Returns the results that stand if the grader does not get to its end."""
    text = tr(
        "The grader failed, so this is not your score. This is not your mistake: tell your teacher."
    )
    return _results(0, text, [_trouble(tr("Nothing was graded"), text)], {"grader_failed": True})


def _results(
    score: int, output: str, tests: list[dict[str, Any]], for_staff: dict[str, Any]
) -> dict[str, Any]:
    # Every text is marked as plain, or it would be read as HTML.
    return {
        "score": score,
        "output": output,
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "stdout_visibility": "hidden",
        "extra_data": for_staff,
        "tests": tests,
    }


def _test(verdict: Verdict, view: View) -> dict[str, Any]:
    failed = [say(check.name) for check in verdict.checks if check.status == "failed"]
    output = plain_text.explanation(verdict, view)
    if failed:
        output += "\n\n" + "\n".join(
            tr("This check fails: {check}.", check=name) for name in failed
        )
    return {
        "name": plain_text.name_of(verdict),
        "score": verdict.points,
        "max_score": verdict.max_points,
        "status": "passed" if verdict.status == "passed" else "failed",
        "output": output,
    }


def _trouble(name: str, output: str) -> dict[str, Any]:
    """Returns a row with no score, which stands out as red."""
    return {"name": name, "status": "failed", "output": output}


def main(root: Path) -> None:
    """Grades the submission in Gradescope's folder, and writes its results there."""
    # Imported here, since `kata assign` imports this file on Windows too.
    from mlkata.worker.confine.offline import go_offline

    go_offline()  # or an answer could send the secret cases away
    workspace, course, katas = open_bundle(Path())
    source = root / "source"
    results = root / "results"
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
    data = as_data(upload.with_rivals_named(report), view, upload.notes(report))
    write_atomically(results / "results.json", json.dumps(data, indent=2))


def _tell_staff(ungraded: Ungraded) -> None:
    print(f"{ungraded.name}: {say(ungraded.reason)}")


def _require_separate_user(*closed: Path) -> None:
    """Ends the run unless the answers' user can read Python, and none of the closed folders."""
    probe = [sys.executable, "-P", "-c", _PROBE, *map(str, closed)]
    if subprocess.call(probe, user=_NOBODY, group=_NOBODY, extra_groups=[]):
        sys.exit(tr("Answers must run as a user who can read Python, but not the secret key."))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
