"""The text report for a platform's pages and logs, where a learner's text must stay text."""

import re
import secrets
from collections.abc import Iterable

from mlkata.formats import View, text
from mlkata.messages import say, tr
from mlkata.report import Report, Verdict
from mlkata.terminal import printable

_COLOUR = re.compile(r"\033\[\d+m")
_MARKS = {"passed": "✅", "failed": "❌", "not_started": "⬜"}


def inert(lines: Iterable[str]) -> str:
    return "\n".join(printable(_COLOUR.sub("", line)) for line in lines)


def name_of(verdict: Verdict) -> str:
    return f"{verdict.track}/{verdict.name}"


def explanation(verdict: Verdict, view: View) -> str:
    if verdict.status == "not_started":
        return tr("Not started: {file} is missing or still a stub.", file=verdict.file)
    return inert(line[2:] for line in text.verdict_lines(verdict, view)[1:])


def headline(report: Report) -> str:
    if report.ungraded:
        return tr(
            "Some katas could not be graded, so this is not your score. This is not your "
            "mistake: tell your teacher."
        )
    return tr(
        "{passed} of {total} katas passed, {points}/{max_points} points.",
        passed=sum(verdict.status == "passed" for verdict in report.katas),
        total=len(report.katas),
        points=report.points,
        max_points=report.max_points,
    )


def print_to_log(report: Report, view: View) -> None:
    """GitHub's runner obeys no command until it sees the token again."""
    token = secrets.token_hex(16)
    print(f"::stop-commands::{token}", inert(text.render(report, view)), f"::{token}::", sep="\n")


def markdown(report: Report, view: View) -> str:
    rows = [f"| | {tr('Kata')} | {tr('Points')} |", "|---|---|--:|"]
    details = []
    for verdict in report.katas:
        name, score = f"`{name_of(verdict)}`", f"{verdict.points}/{verdict.max_points}"
        rows.append(f"| {_MARKS[verdict.status]} | {name} | {score} |")
        if verdict.problem:
            details += [f"### {name}", _fenced(explanation(verdict, view))]
    for ungraded in report.ungraded:
        name = f"`{ungraded.track}/{ungraded.name}`"
        rows.append(f"| ⚠️ | {name} | {tr('not graded')} |")
        details += [f"### {name}", _fenced(inert([say(ungraded.reason)]))]
    return "\n\n".join([f"**{headline(report)}**", "\n".join(rows), *details]) + "\n"


def _fenced(block: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", block))])
    return f"{fence}text\n{block}\n{fence}"
