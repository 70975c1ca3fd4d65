"""What `kata grade` says in the terminal when it is done."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from mlkata.classroom import class_report, sheets
from mlkata.classroom.regrade import Result
from mlkata.formats.text import short_path, wrapped
from mlkata.messages import tr
from mlkata.terminal import paint, printable

_MOST_LINES = 20


def summary(result: Result, out: Path) -> Iterator[str]:
    yield class_report.headline(result.book)
    mistakes = [
        f"{len(mistake.students)} x {mistake.kata}: {mistake.sentence}"
        for mistake in class_report.common_mistakes(result.book)[:3]
    ]
    changed = [f"{c.student}, {c.kata}: {c.step} ({c.why})" for c in result.changed or ()]
    yield from _section(tr("The most common mistakes"), mistakes)
    yield from _section(tr("To look at"), result.notices)
    yield from _section(tr("Marks that changed"), changed)
    if result.changed == []:
        yield from ("", tr("No mark changed."))
    yield ""
    yield tr("Grades: {file}", file=short_path(out / sheets.GRADES))
    yield tr("Report: {file}", file=short_path(out / class_report.FILE))


def _section(title: str, items: Sequence[str]) -> Iterator[str]:
    if items:
        yield from ("", paint(title, "bold"))
    for item in items[:_MOST_LINES]:
        yield from map(printable, wrapped(item, most=6, hanging="  "))
    if len(items) > _MOST_LINES:
        yield "  " + tr("And {count} more, in the report.", count=len(items) - _MOST_LINES)
