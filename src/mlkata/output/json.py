"""The report for other programs. Fields may be added, and none is ever removed."""

import json
from typing import Any

from mlkata.messages import say
from mlkata.model.report import Report, Verdict
from mlkata.output.view import View


def write(report: Report, view: View) -> int:
    """Prints the report, and returns the exit status."""
    print(json.dumps(as_data(report), indent=2))
    return report.exit_status


def as_data(report: Report) -> dict[str, Any]:
    """Returns the report as the data that docs/en/manual/commands.md describes."""
    return {
        "seed": report.seed,
        "points": report.points,
        "max_points": report.max_points,
        "katas": [_kata(verdict) for verdict in report.katas],
        "ungraded": [
            {"name": kata.name, "track": kata.track, "message": say(kata.reason)}
            for kata in report.ungraded
        ],
    }


def _kata(verdict: Verdict) -> dict[str, Any]:
    problem = verdict.problem
    data = {
        "name": verdict.name,
        "track": verdict.track,
        "status": verdict.status,
        "points": verdict.points,
        "max_points": verdict.max_points,
        "mistake": problem and problem.mistake,
        "message": problem and say(problem.message),
        "checks": [{"id": c.id, "name": say(c.name), "status": c.status} for c in verdict.checks],
    }
    if problem is None:
        return data
    return data | {
        "advice": problem.advice and say(problem.advice),
        "read": problem.read,
        "example": problem.example and problem.example._asdict(),
        "places": [place._asdict() for place in problem.places],
        "suspects": [{"file": place.file, "line": place.line} for place in problem.suspects],
        "printed": problem.printed,
        "blames": problem.blames,
    }
