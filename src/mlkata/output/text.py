"""The report for a learner's terminal: each failure, then a map of the course."""

from collections.abc import Iterator

from mlkata.messages import say, tr
from mlkata.model.course import Kata
from mlkata.model.report import Example, Problem, Report, Ungraded, Verdict
from mlkata.output.terminal import WIDTH, fit, mark, paint, wrapped
from mlkata.output.view import View

MAX_LINES = 15
_HEADLINE_WIDTH = 66
_ONE_LINE_EACH = 8  # above this many katas, the map stands in for a list


def write(report: Report, view: View) -> int:
    """Prints the report, and returns the exit status."""
    write_verdicts(report, view)
    return write_next_steps(report, view)


def write_verdicts(report: Report, view: View) -> None:
    """Prints all of a report that is known before the search for lines."""
    print("\n".join(_verdicts(report, view)), flush=True)


def write_next_steps(report: Report, view: View) -> int:
    """Prints the rest of a report, and returns the exit status."""
    for line in _next_steps(report, view):
        print(line)
    return report.exit_status


def render(report: Report, view: View) -> list[str]:
    """Returns the lines of a whole report."""
    return [*_verdicts(report, view), *_next_steps(report, view)]


def _verdicts(report: Report, view: View) -> list[str]:
    is_short = len(report.katas) <= _ONE_LINE_EACH
    lines: list[str] = []
    for verdict in report.katas:
        if verdict.problem:
            _add_gap(lines)
            lines += verdict_lines(verdict, view)
            _add_gap(lines)
        elif is_short:
            lines += verdict_lines(verdict, view)
    for ungraded in report.ungraded:
        _add_gap(lines)
        lines += ungraded_lines(ungraded)
        _add_gap(lines)
    if not is_short:
        lines += _course_map(report, view)
    _add_gap(lines)
    lines.append(totals(report))
    return lines


def _next_steps(report: Report, view: View) -> list[str]:
    lines = []
    for verdict in report.katas:
        # An earlier kata that is in the report shows its own lines.
        is_repeated = any(other.name == verdict.to_mend != verdict.name for other in report.katas)
        if not is_repeated:
            lines += suspect_lines(verdict, view)
    if kata := _next_kata(report, view):
        lines += directions(kata, view)
    return lines


def verdict_lines(verdict: Verdict, view: View) -> list[str]:
    """Returns one verdict in at most MAX_LINES lines."""
    problem = verdict.problem
    if problem is None:
        return [_headline(verdict)]
    kata = view.course.katas[verdict.to_mend]
    head = [_headline(verdict), *wrapped(say(problem.message), most=4)]
    tail = wrapped(say(problem.advice), most=3) if problem.advice else []
    if problem.read:
        tail.append(f"  {tr('Read:')} {view.page_path(problem.read)}")
        if kata.hints:
            tail.append(f"  {tr('More:')} kata hint {kata.name}")
    room = MAX_LINES - len(head) - len(tail)
    for most in (3, 2, 1):  # show fewer frames and prints, until the body fits between two gaps
        body = [
            *example_lines(problem.example),
            *_places(problem, view, most),
            *_printed(problem, most),
        ]
        if not body:
            return [*head, *tail]
        if len(body) + 2 <= room:
            return [*head, "", *body, "", *tail] if tail else [*head, "", *body]
    return [*head, *body[:room], *tail]


def suspect_lines(verdict: Verdict, view: View) -> list[str]:
    """Returns the lines to change, each with its source."""
    lines: list[str] = []
    for place in verdict.problem.suspects if verdict.problem else ():
        label = tr("Also look at:") if lines else tr("Look at:")
        where = f"{view.answer_path(place.file)}:{place.line}"
        if len(label) + 1 + len(where) > WIDTH:
            where = f"{place.file}:{place.line}"
        lines += [f"{label} {paint(where, 'bold')}", fit(f"    {place.code}")]
    return lines


def ungraded_lines(ungraded: Ungraded) -> list[str]:
    headline = tr("{kata} could not be graded", kata=f"{ungraded.track}/{ungraded.name}")
    return [f"{mark('ungraded')} {paint(headline, 'bold')}", *wrapped(say(ungraded.reason), most=6)]


def totals(report: Report) -> str:
    """Returns the sentence that counts a report's katas and points."""
    return tr(
        "{passed} of {total} katas passed, {points}/{max_points} points.",
        passed=report.passed,
        total=len(report.katas),
        points=report.points,
        max_points=report.max_points,
    )


def directions(kata: Kata, view: View) -> list[str]:
    """Returns the lines that name a kata's file and its theory."""
    return [
        f"{tr('Open:')} {paint(view.answer_path(kata.file), 'bold')}",
        f"{tr('Read:')} {view.page_path(kata.link())}",
    ]


def _add_gap(lines: list[str]) -> None:
    if lines and lines[-1] != "":
        lines.append("")


def _headline(verdict: Verdict) -> str:
    score = f"{verdict.points}/{verdict.max_points}"
    if verdict.status == "not_started":
        score = tr("not started")
    name = f"{verdict.track}/{verdict.name}".ljust(_HEADLINE_WIDTH - 2 - len(score))
    return f"{mark(verdict.status)} {paint(name, 'bold')}{score}"


def _course_map(report: Report, view: View) -> Iterator[str]:
    for track in view.course.tracks:
        verdicts = [verdict for verdict in report.katas if verdict.track == track]
        if verdicts:
            passed = sum(verdict.status == "passed" for verdict in verdicts)
            count = f"{passed}/{len(verdicts)}"
            marks = " ".join(mark(verdict.status) for verdict in verdicts)
            yield f"  {track:<14}{count:>5}  {marks}"


def _next_kata(report: Report, view: View) -> Kata | None:
    """Returns the first kata with a failure to mend, or else the first that is not started."""
    for status in ("failed", "not_started"):
        for verdict in report.katas:
            if verdict.status == status:
                return view.course.katas[verdict.to_mend]
    return None


def example_lines(example: Example | None) -> Iterator[str]:
    """Yields a call, and its two results if they may be shown."""
    if example is None:
        return
    yield from wrapped(example.call, most=4, indent="    ", hanging="    ")
    if example.yours is not None:
        yield labelled(tr("yours"), example.yours)
    if example.expected is not None:
        yield labelled(tr("expected"), example.expected)


def _places(problem: Problem, view: View, most: int) -> Iterator[str]:
    for place in problem.places[-most:]:
        where = f"    {view.answer_path(place.file)}:{place.line}"
        if len(where) > WIDTH:
            where = f"    {place.file}:{place.line}"
        if len(where) + 2 + len(place.code) <= WIDTH:
            yield fit(f"{where}  {place.code}")
        else:
            yield fit(where)
            yield fit(f"      {place.code}")


def _printed(problem: Problem, most: int) -> Iterator[str]:
    lines = problem.printed.splitlines()
    shown = lines[:most]
    if len(lines) > most:
        shown[-1] += " ..."
    for number, line in enumerate(shown):
        yield labelled(tr("printed") if number == 0 else "", line)


def labelled(label: str, value: str) -> str:
    """Returns one line of an example, such as `yours      3.5`."""
    return fit(f"    {label:<11}{value}")
