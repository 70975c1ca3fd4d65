"""The text report for a platform's pages and logs, where a learner's text must stay text."""

import re
import secrets
from collections.abc import Iterable

from mlkata.messages import say, tr
from mlkata.model.report import Outcome, Report, Verdict
from mlkata.output import text
from mlkata.output.terminal import printable
from mlkata.output.view import View

_COLOUR = re.compile(r"\033\[\d+m")
_MARKS = {"passed": "✅", "failed": "❌", "not_started": "⬜"}


def inert(lines: Iterable[str]) -> str:
    """Returns these lines as one text, without colour and without any power over a log."""
    return "\n".join(printable(_COLOUR.sub("", line)) for line in lines)


def name_of(outcome: Outcome) -> str:
    return f"{outcome.track}/{outcome.name}"


def explanation(verdict: Verdict, view: View) -> str:
    """Returns what the terminal shows below a verdict's headline."""
    if verdict.status == "not_started":
        return tr("Not started: {file} is missing or still a stub.", file=verdict.file)
    _, *lines = text.verdict_lines(verdict, view)
    return inert(line.removeprefix("  ") for line in lines)


def headline(report: Report) -> str:
    if report.ungraded:
        return tr(
            "Some katas could not be graded, so this is not your score. This is not your "
            "mistake: tell your teacher."
        )
    return text.totals(report)


def print_to_log(report: Report, view: View) -> None:
    """Prints the report where GitHub's runner obeys no command: between two copies of a token."""
    token = secrets.token_hex(16)
    print(f"::stop-commands::{token}")
    print(inert(text.render(report, view)))
    print(f"::{token}::")


def markdown(report: Report, view: View) -> str:
    """Returns the report as a table of points, followed by each failure."""
    rows = [f"| | {tr('Kata')} | {tr('Points')} |", "|---|---|--:|"]
    details = []
    for verdict in report.katas:
        name = f"`{name_of(verdict)}`"
        score = f"{verdict.points}/{verdict.max_points}"
        rows.append(f"| {_MARKS[verdict.status]} | {name} | {score} |")
        if verdict.problem:
            details += [f"### {name}", _fenced(explanation(verdict, view))]
    for ungraded in report.ungraded:
        name = f"`{name_of(ungraded)}`"
        rows.append(f"| ⚠️ | {name} | {tr('not graded')} |")
        details += [f"### {name}", _fenced(inert([say(ungraded.reason)]))]
    return "\n\n".join([f"**{headline(report)}**", "\n".join(rows), *details]) + "\n"


def _fenced(block: str) -> str:
    """Returns a code block whose fence is longer than any run of backticks inside it."""
    longest = max((len(run) for run in re.findall("`+", block)), default=0)
    fence = "`" * max(3, longest + 1)
    return f"{fence}text\n{block}\n{fence}"
