"""Lines that `kata`, `kata list` and `kata watch` share."""

from collections.abc import Iterator, Mapping, Sequence

from mlkata.learner.progress import status_of
from mlkata.messages import tr, translated
from mlkata.model.course import Course, Kata
from mlkata.model.report import Outcome, Ungraded, Verdict
from mlkata.output.terminal import bar, fit, mark, paint, wrapped
from mlkata.output.text import directions, suspect_lines, ungraded_lines, verdict_lines
from mlkata.output.view import View

Outcomes = Mapping[str, Outcome]
_BAR_WIDTH = 38


def count_passed(katas: Sequence[Kata], outcomes: Outcomes) -> int:
    return sum(status_of(outcomes.get(kata.name)) == "passed" for kata in katas)


def progress_line(katas: Sequence[Kata], outcomes: Outcomes) -> str:
    passed = count_passed(katas, outcomes)
    words = tr("{passed} of {total} passed", passed=passed, total=len(katas))
    return f"{bar(passed, len(katas), _BAR_WIDTH)}  {words}"


def finished_lines() -> list[str]:
    return [paint(tr("Every kata has passed. Well done!"), "green")]


def kata_lines(outcome: Outcome, view: View) -> list[str]:
    """Returns a verdict, with the way to the task and the theory if it is not started."""
    if isinstance(outcome, Ungraded):
        return ungraded_lines(outcome)
    lines = verdict_lines(outcome, view)
    if suspects := suspect_lines(outcome, view):
        lines += ["", *suspects]
    if outcome.status != "not_started":
        return lines
    kata = view.course.katas[outcome.name]
    lines += [*wrapped(translated(kata.title), most=1), ""]
    lines += [f"  {line}" for line in directions(kata, view)]
    if not (view.answers / kata.file).exists():
        missing = tr("The file is missing. To get its stub: kata reset {kata}", kata=kata.name)
        lines += wrapped(missing, most=2)
    return lines


def list_rows(
    course: Course, katas: Sequence[Kata], outcomes: Outcomes, pointer: Kata
) -> Iterator[tuple[Kata | None, str]]:
    """Yields a row for each track, then one for each of its katas, with the kata that it shows."""
    name_width = max((len(kata.name) for kata in katas), default=0) + 2
    for track in course.tracks.values():
        own = [kata for kata in katas if kata.track == track.name]
        if not own:
            continue
        count = f"{count_passed(own, outcomes)}/{len(own)}"
        yield None, paint(fit(f"{track.name}: {translated(track.title)}  {count}"), "bold")
        for kata in own:
            yield kata, _kata_row(kata, outcomes.get(kata.name), name_width, kata == pointer)


def _kata_row(kata: Kata, outcome: Outcome | None, name_width: int, is_pointed_at: bool) -> str:
    title = translated(kata.title)
    if isinstance(outcome, Verdict) and outcome.max_points == 0:
        title = tr("{title} (optional)", title=title)
    margin = "    "  # the room of the pointer and the mark
    text = fit(f"{margin}{kata.name:<{name_width}}{title}").removeprefix(margin)
    status = mark(status_of(outcome))
    return f"> {status} {paint(text, 'bold')}" if is_pointed_at else f"  {status} {text}"
