"""The report for a learner's terminal: each failure, then a map of the course."""

import os
import textwrap
from collections.abc import Iterator
from pathlib import Path

from mlkata.course import Kata
from mlkata.formats import View
from mlkata.messages import SOURCE_LANGUAGE, language, say, tr
from mlkata.report import Problem, Report, Ungraded, Verdict
from mlkata.terminal import WIDTH, fit, mark, paint, printable

MAX_LINES = 15
_HEADLINE_WIDTH = 66
_ONE_LINE_EACH = 8  # above this many katas, the map stands in for a list


def write(report: Report, view: View) -> int:
    print("\n".join(render(report, view)))
    return report.exit_status


def render(report: Report, view: View) -> list[str]:
    short = len(report.katas) <= _ONE_LINE_EACH
    lines: list[str] = []
    for verdict in report.katas:
        if verdict.problem:
            lines += [""] * bool(lines and lines[-1]) + [*verdict_lines(verdict, view), ""]
        elif short:
            lines += verdict_lines(verdict, view)
    for ungraded in report.ungraded:
        lines += [""] * bool(lines and lines[-1]) + [*ungraded_lines(ungraded), ""]
    if not short:
        lines += course_map(report, view)
    return [*lines, *[""] * bool(lines and lines[-1]), *summary(report, view)]


def verdict_lines(verdict: Verdict, view: View) -> list[str]:
    """At most MAX_LINES lines. The example's breathing space goes first, then prints and frames."""
    score = f"{verdict.points}/{verdict.max_points}"
    right = tr("not started") if verdict.status == "not_started" else score
    name = f"{verdict.track}/{verdict.name}".ljust(_HEADLINE_WIDTH - 2 - len(right))
    headline = f"{mark(verdict.status)} {paint(name, 'bold')}{right}"
    if not (problem := verdict.problem):
        return [headline]
    kata = view.course.katas[problem.blames or verdict.name]
    head = [headline, *wrapped(say(problem.message), most=3)]
    tail = wrapped(say(problem.advice), most=2) if problem.advice else []
    if problem.read:
        tail += [f"  {tr('Read:')} {page_path(kata, problem.read, view)}"]
        tail += [f"  {tr('More:')} kata hint {kata.name}"] * bool(kata.hints)
    room = MAX_LINES - len(head) - len(tail)
    for most in (3, 2, 1):
        body = [*_example(problem), *_places(problem, view, most), *_printed(problem, most)]
        if len(body) + 2 <= room:
            return [*head, *[""] * bool(body), *body, *[""] * bool(tail and body), *tail]
    return [*head, *body[:room], *tail]


def ungraded_lines(ungraded: Ungraded) -> list[str]:
    headline = tr("{kata} could not be graded", kata=f"{ungraded.track}/{ungraded.name}")
    return [f"{mark('ungraded')} {paint(headline, 'bold')}", *wrapped(say(ungraded.reason), most=6)]


def course_map(report: Report, view: View) -> list[str]:
    lines = []
    for track in view.course.tracks:
        if verdicts := [verdict for verdict in report.katas if verdict.track == track]:
            passed = sum(verdict.status == "passed" for verdict in verdicts)
            marks = " ".join(mark(verdict.status) for verdict in verdicts)
            lines.append(f"  {track:<14}{f'{passed}/{len(verdicts)}':>5}  {marks}")
    return lines


def summary(report: Report, view: View) -> list[str]:
    passed = sum(verdict.status == "passed" for verdict in report.katas)
    lines = [
        tr(
            "{passed} of {total} katas passed, {points}/{max_points} points.",
            passed=passed,
            total=len(report.katas),
            points=report.points,
            max_points=report.max_points,
        )
    ]
    if kata := next_kata(report, view):
        lines += directions(kata, view)
    return lines


def directions(kata: Kata, view: View) -> list[str]:
    return [
        f"{tr('Open:')} {paint(short_path(view.answers / kata.file), 'bold')}",
        f"{tr('Read:')} {page_path(kata, kata.link(), view)}",
    ]


def next_kata(report: Report, view: View) -> Kata | None:
    """The first kata with a failure to mend, or else the first that is not started."""
    open_katas = [verdict for verdict in report.katas if verdict.status != "passed"]
    for verdict in sorted(open_katas, key=lambda verdict: verdict.problem is None):
        return view.course.katas[(verdict.problem and verdict.problem.blames) or verdict.name]
    return None


def page_path(kata: Kata, link: str, view: View) -> str:
    """The theory page nearest to the reader: the workspace's own copy, in their language."""
    page, hash_sign, anchor = link.partition("#")
    roots = filter(None, [view.workspace, kata.root, *view.course.roots])
    paths = [
        root / "docs" / code / page for root in roots for code in (language(), SOURCE_LANGUAGE)
    ]
    return short_path(next((p for p in paths if p.exists()), paths[0])) + hash_sign + anchor


def short_path(path: Path) -> str:
    try:
        return printable(min(os.path.relpath(path), str(path.absolute()), key=len))
    except ValueError:  # another Windows drive
        return printable(str(path))


def wrapped(text: str, *, most: int, indent: str = "  ", hanging: str = "") -> list[str]:
    lines = textwrap.wrap(
        printable(" ".join(text.split("\n"))),
        WIDTH,
        initial_indent=indent,
        subsequent_indent=indent + hanging,
        max_lines=most,
        placeholder=" ...",
        break_on_hyphens=False,
    )
    return [fit(line) for line in lines]  # a break may have put `::` first, and letters may be wide


def _example(problem: Problem) -> Iterator[str]:
    if example := problem.example:
        yield from wrapped(example.call, most=4, indent="    ", hanging="    ")
        for label, value in ((tr("yours"), example.yours), (tr("expected"), example.expected)):
            if value is not None:
                yield fit(f"    {label:<11}{value}")


def _places(problem: Problem, view: View, most: int) -> Iterator[str]:
    for place in problem.places[-most:]:
        where = f"    {short_path(view.answers / place.file)}:{place.line}"
        where = where if len(where) <= WIDTH else f"    {place.file}:{place.line}"
        if len(where) + 2 + len(place.code) <= WIDTH:
            yield fit(f"{where}  {place.code}")
        else:
            yield from (fit(where), fit(f"      {place.code}"))


def _printed(problem: Problem, most: int) -> Iterator[str]:
    lines = problem.printed.splitlines()
    for number, line in enumerate(lines[:most]):
        more = " ..." if number == most - 1 and len(lines) > most else ""
        yield fit(f"    {tr('printed') if number == 0 else '':<11}{line}{more}")
