"""What `kata grade` says in the terminal when it is done."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from mlkata.messages import tr
from mlkata.output.terminal import paint, printable, wrapped
from mlkata.output.view import short_path
from mlkata.teacher.regrade.book.gradebook import Gradebook
from mlkata.teacher.regrade.record import Change
from mlkata.teacher.regrade.results import class_report, sheets

_MOST_LINES = 20


def summary(
    book: Gradebook, notices: Sequence[str], changed: Sequence[Change] | None, out: Path
) -> Iterator[str]:
    """Yields the lines to print. `changed` is None on the first run."""
    yield class_report.headline(book)
    mistakes = [
        f"{len(mistake.students)} x {mistake.kata}: {mistake.sentence}"
        for mistake in class_report.common_mistakes(book)[:3]
    ]
    steps = [f"{c.student}, {c.kata}: {c.step} ({c.why})" for c in changed or ()]
    yield from _section(tr("The most common mistakes"), mistakes)
    yield from _section(tr("To look at"), notices)
    yield from _section(tr("Marks that changed"), steps)
    if changed == []:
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
