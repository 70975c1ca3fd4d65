"""Classroom 50: its `result.json` and `release-body.md`, and what its bundle runs.

The bundle runs `python -m mlkata.platforms.classroom50 BUNDLE` in a learner's checkout.
"""

import json
import os
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from mlkata.grading.grader import Grader
from mlkata.messages import msg
from mlkata.model.errors import UsageError
from mlkata.model.report import Report
from mlkata.output.view import View
from mlkata.platforms import plain_text
from mlkata.platforms.bundle import open_bundle
from mlkata.submissions.checkout import Checkout
from mlkata.support.files import write_atomically
from mlkata.worker.outside.pool import Pool

_VARIABLES = {
    "classroom": "CLASSROOM",
    "assignment": "ASSIGNMENT",
    "submission": "SUBMISSION_TAG",
    "commit": "COMMIT_URL",
    "release": "RELEASE_URL",
    "review": "REVIEW_URL",
}


def write(report: Report, view: View) -> int:
    """Writes the result files into the current folder, and returns the exit status.

    With an ungraded kata there is no result, which the runner records as an error.
    """
    result = Path("result.json")
    result.unlink(missing_ok=True)
    data = as_data(report)
    plain_text.print_to_log(report, view)
    write_atomically(Path("release-body.md"), plain_text.markdown(report, view))
    if not report.ungraded:
        write_atomically(result, json.dumps(data, indent=2) + "\n")
    return report.exit_status


def as_data(report: Report) -> dict[str, Any]:
    """Returns the content of `result.json`."""
    missing = [name for name in _VARIABLES.values() if not os.environ.get(name)]
    if missing:
        raise UsageError(
            msg(
                "This format needs variables that Classroom 50's runner sets: {names}.",
                names=", ".join(missing),
            )
        )
    return {
        "schema": "classroom50/result/v1",
        **{field: os.environ[name] for field, name in _VARIABLES.items()},
        "datetime": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",  # older runners do not add it
        "score": report.points,
        "max-score": report.max_points,
        "tests": [
            {
                "test-name": plain_text.name_of(verdict),
                "passed": verdict.status == "passed",
                "score": verdict.points,
                "max-score": verdict.max_points,
            }
            for verdict in report.katas
        ],
    }


def main(bundle: Path) -> int:
    """Grades the checkout with the bundle's checks. To the runner, only status 0 has a score."""
    workspace, course, katas = open_bundle(bundle)
    checkout = Checkout(Path(), course)
    checkout.print_notes()
    with Pool() as pool:
        grader = Grader(course, workspace.seed, pool, points=workspace.points)
        report = grader.report(katas, checkout.answers)
    write(report, View(course, Path("exercises"), Path()))
    return 2 if report.ungraded else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
