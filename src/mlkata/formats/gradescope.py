"""Gradescope's `results.json`. Every text is marked as plain, or it would be read as HTML."""

import json
from collections.abc import Sequence
from typing import Any

from mlkata.formats import View, feedback
from mlkata.messages import Message, say, tr
from mlkata.report import Report, Verdict


def write(report: Report, view: View) -> int:
    print(json.dumps(as_data(report, view), indent=2))
    return report.exit_status


def as_data(report: Report, view: View, notes: Sequence[Message] = ()) -> dict[str, Any]:
    tests = [_test(verdict, view) for verdict in report.katas]
    tests += [
        _trouble(tr("{kata} could not be graded", kata=kata.name), say(kata.reason))
        for kata in report.ungraded
    ]
    ungraded = [kata.name for kata in report.ungraded]
    output = feedback.inert([feedback.headline(report), *map(say, notes)])
    return _results(report.points, output, tests, {"ungraded": ungraded})


def grader_failed() -> dict[str, Any]:
    text = tr(
        "The grader failed, so this is not your score. This is not your mistake: tell your teacher."
    )
    return _results(0, text, [_trouble(tr("Nothing was graded"), text)], {"grader_failed": True})


def _results(
    score: int, output: str, tests: list[dict[str, Any]], for_staff: dict[str, Any]
) -> dict[str, Any]:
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
    blocks = [
        feedback.explanation(verdict, view),
        "\n".join(tr("This check fails: {check}.", check=name) for name in failed),
    ]
    return {
        "name": feedback.name_of(verdict),
        "score": verdict.points,
        "max_score": verdict.max_points,
        "status": "passed" if verdict.status == "passed" else "failed",
        "output": "\n\n".join(filter(None, blocks)),
    }


def _trouble(name: str, output: str) -> dict[str, Any]:
    """A row with no score, which stands out as red."""
    return {"name": name, "status": "failed", "output": output}
