"""Lines that `kata`, `kata list` and `kata watch` share."""

from collections.abc import Iterator, Mapping, Sequence

from mlkata.course import Course, Kata
from mlkata.formats import View
from mlkata.formats.text import directions, ungraded_lines, verdict_lines, wrapped
from mlkata.learner.progress import Outcome, status_of
from mlkata.messages import Message, say, tr
from mlkata.report import Ungraded, Verdict
from mlkata.terminal import bar, fit, mark, paint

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
    """A verdict, with the way to the task and the theory if there is nothing to mend yet."""
    if isinstance(outcome, Ungraded):
        return ungraded_lines(outcome)
    lines = verdict_lines(outcome, view)
    if outcome.status != "not_started":
        return lines
    kata = view.course.katas[outcome.name]
    lines += [*wrapped(_said(kata.title), most=1), ""]
    lines += [f"  {line}" for line in directions(kata, view)]
    if not (view.answers / kata.file).exists():
        missing = tr("The file is missing. To get its stub: kata reset {kata}", kata=kata.name)
        lines += wrapped(missing, most=2)
    return lines


def list_rows(
    course: Course, katas: Sequence[Kata], outcomes: Outcomes, pointer: Kata
) -> Iterator[tuple[Kata | None, str]]:
    """A row for each track, then one for each of its katas."""
    names = max((len(kata.name) for kata in katas), default=0) + 2
    for track in course.tracks.values():
        if own := [kata for kata in katas if kata.track == track.name]:
            heading = (
                f"{track.name}: {_said(track.title)}  {count_passed(own, outcomes)}/{len(own)}"
            )
            yield None, paint(fit(heading), "bold")
        for kata in own:
            outcome, title = outcomes.get(kata.name), _said(kata.title)
            if isinstance(outcome, Verdict) and outcome.max_points == 0:
                title = tr("{title} (optional)", title=title)
            status, text = mark(status_of(outcome)), fit(f"    {kata.name:<{names}}{title}")[4:]
            if kata == pointer:
                yield kata, f"> {status} {paint(text, 'bold')}"
            else:
                yield kata, f"  {status} {text}"


def _said(title: str) -> str:
    return say(Message(title, {}))
