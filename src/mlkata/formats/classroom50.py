"""For Classroom 50's runner: `result.json` and `release-body.md` in the current folder."""

import json
import os
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from mlkata.errors import UsageError
from mlkata.files import write_atomically
from mlkata.formats import View, feedback
from mlkata.messages import msg
from mlkata.report import Report

_VARIABLES = {
    "classroom": "CLASSROOM",
    "assignment": "ASSIGNMENT",
    "submission": "SUBMISSION_TAG",
    "commit": "COMMIT_URL",
    "release": "RELEASE_URL",
    "review": "REVIEW_URL",
}


def write(report: Report, view: View) -> int:
    """With an ungraded kata there is no result, which the runner records as an error."""
    result = Path("result.json")
    result.unlink(missing_ok=True)
    data = as_data(report)
    feedback.print_to_log(report, view)
    write_atomically(Path("release-body.md"), feedback.markdown(report, view))
    if not report.ungraded:
        write_atomically(result, json.dumps(data, indent=2) + "\n")
    return report.exit_status


def as_data(report: Report) -> dict[str, Any]:
    if missing := [name for name in _VARIABLES.values() if not os.environ.get(name)]:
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
                "test-name": feedback.name_of(verdict),
                "passed": verdict.status == "passed",
                "score": verdict.points,
                "max-score": verdict.max_points,
            }
            for verdict in report.katas
        ],
    }
