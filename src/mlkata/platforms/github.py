"""For GitHub Actions: a log, annotations, a job summary, and a result for the reporter."""

import base64
import json
import math
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mlkata.messages import say, tr
from mlkata.model.report import Report, Verdict
from mlkata.model.sources import folder_answers
from mlkata.output.view import View
from mlkata.platforms import plain_text

_MAX_RESULT_BYTES = 90_000  # in base64 it must fit one environment variable
_STATUSES = {0: "pass", 1: "fail", 2: "error"}


def write(report: Report, view: View) -> int:
    """Writes the report to every place that GitHub shows, and returns the exit status."""
    plain_text.print_to_log(report, view)
    for annotation in _annotations(report, view):
        print(annotation)
    _append("GITHUB_STEP_SUMMARY", plain_text.markdown(report, view))
    result = f"result={base64.b64encode(reporter_result(report, view)).decode()}\n"
    if not _append("GITHUB_OUTPUT", result):
        print(result, end="")
    return report.exit_status


def reporter_result(report: Report, view: View) -> bytes:
    """Returns what `autograding-grading-reporter` reads.

    Its notice adds up the rows' scores, but its log shows the share of rows that pass. The two
    agree only for equal rows that pass or fail whole, so partial marks are split into such rows.
    """
    unit = 0
    for verdict in report.katas:
        unit = math.gcd(unit, verdict.points, verdict.max_points)
    rows = []
    for verdict in report.katas:
        rows += _equal_rows(verdict, unit, view)
    detailed = _result(report, rows)
    if len(detailed) <= _MAX_RESULT_BYTES:
        return detailed
    return _result(report, [_whole_row(verdict) for verdict in report.katas])


def _result(report: Report, rows: list[dict[str, Any]]) -> bytes:
    result: dict[str, Any] = {"version": 1, "status": _STATUSES[report.exit_status]}
    if not report.ungraded:  # without it, the reporter announces no score
        result["max_score"] = report.max_points
    result["tests"] = list(rows)
    for kata in report.ungraded:
        message = plain_text.inert([f"{kata.name}: {say(kata.reason)}"])
        result["tests"].append(_row(kata.name, "error", 0) | {"message": message})
    return json.dumps(result, ensure_ascii=False).encode()


def _equal_rows(verdict: Verdict, unit: int, view: View) -> list[dict[str, Any]]:
    rows = [_whole_row(verdict)]
    if verdict.max_points > unit:
        count = verdict.max_points // unit
        rows = []
        for number in range(1, count + 1):
            name = f"{plain_text.name_of(verdict)} ({number}/{count})"
            is_earned = number * unit <= verdict.points
            rows.append(_row(name, "pass", unit) if is_earned else _row(name, "fail", 0))
    if verdict.status != "passed":
        rows[-1]["test_code"] = plain_text.explanation(verdict, view)
    return rows


def _whole_row(verdict: Verdict) -> dict[str, Any]:
    status = "pass" if verdict.status == "passed" else "fail"
    return _row(plain_text.name_of(verdict), status, verdict.points)


def _row(name: str, status: str, score: int) -> dict[str, Any]:
    return {"name": name, "status": status, "score": score, "line_no": 0}


def _annotations(report: Report, view: View) -> Iterator[str]:
    for ungraded in report.ungraded:
        title = tr("{kata} could not be graded", kata=ungraded.name)
        yield _error(plain_text.inert([say(ungraded.reason)]), title=title)
    checkout = Path(os.environ.get("GITHUB_WORKSPACE") or view.workspace or ".").resolve()
    for verdict in report.katas:
        if verdict.problem:
            file, line = _place(verdict, view)
            path = view.answers.resolve() / file
            shown = path.relative_to(checkout) if path.is_relative_to(checkout) else path
            yield _error(
                plain_text.explanation(verdict, view),
                file=shown.as_posix(),
                line=str(line),
                title=f"{verdict.name} {verdict.points}/{verdict.max_points}",
            )


def _place(verdict: Verdict, view: View) -> tuple[str, int]:
    """Returns where the answer crashed, or else where its function begins."""
    problem = verdict.problem
    if problem and problem.places:
        return problem.places[-1].file, problem.places[-1].line
    kata = view.course.katas[verdict.to_mend]
    source = folder_answers(view.answers)(kata)
    for node in source.statements if source else []:
        if getattr(node, "name", None) in kata.defines:
            return kata.file, node.lineno
    return kata.file, 1


def _error(text: str, **properties: str) -> str:
    """Returns the workflow command for an annotation."""
    pairs = (f"{name}={_escaped(value, ':,')}" for name, value in properties.items())
    return f"::error {','.join(pairs)}::{_escaped(text)}"


def _escaped(text: str, also: str = "") -> str:
    return text.translate({ord(c): f"%{ord(c):02X}" for c in f"%\r\n{also}"})


def _append(variable: str, text: str) -> bool:
    """Adds to the file that an environment variable names, and returns whether there is one."""
    if path := os.environ.get(variable):
        with open(path, "a", encoding="utf-8") as file:
            file.write(text)
    return bool(path)
