"""A walkthrough as text for a terminal, and as data for the page. Both say the same."""

from collections.abc import Iterator
from typing import Any

from mlkata.grading.walkthrough.listing import Line, Turn, Value
from mlkata.grading.walkthrough.walk import Walkthrough
from mlkata.messages import say, tr
from mlkata.output.terminal import WIDTH, fit, mark, paint, printable, wrapped
from mlkata.output.text import directions, example_lines, verdict_lines
from mlkata.output.view import View

_FLAGS = {"": " ", "first_wrong": ">", "raised": "!"}
_MARGIN = 7  # the flag and the line's number
_DEEPEST_INDENT = 12


def render(walk: Walkthrough, view: View) -> list[str]:
    """Returns the lines of a whole walkthrough."""
    verdict = walk.verdict
    lines = wrapped(_heading(walk), most=2, indent="")
    lines = [paint(line, "bold") for line in lines]
    for sentence in _introduction(walk):
        lines += wrapped(sentence, most=3)
    if verdict.status == "not_started":
        return [*lines, "", *directions(view.course.katas[verdict.name], view)]
    if walk.example is None:
        return [*lines, "", *verdict_lines(verdict, view)]

    lines += ["", *example_lines(walk.example), ""]
    for line in walk.lines:
        lines += _line(line)
    legend = _legend(walk)
    if legend:
        lines.append("")
    for sign, sentence in legend:
        first, *rest = wrapped(sentence, most=4)
        symbol = mark("passed") if sign == "tick" else _FLAGS.get(sign, " ")
        lines += [symbol + first[1:], *rest]
    return lines


def as_data(walk: Walkthrough) -> dict[str, Any]:
    """Returns what the page shows."""
    introduction = _introduction(walk)
    if walk.verdict.problem and walk.example is None:
        introduction.append(say(walk.verdict.problem.message))
    lines = []
    for line in walk.lines:
        rows = []
        for turn, value, count in _rows(line):
            row = {"count": count, "text": _assignment(value), "shape": value.shape}
            rows.append(row | {"ticked": value.ticked, "first_wrong": turn.is_first_wrong})
        lines.append({"number": line.number, "code": line.code, "flag": line.flag, "values": rows})
    return {
        "heading": _heading(walk),
        "introduction": introduction,
        "example": walk.example and walk.example._asdict(),
        "lines": lines,
        "legend": _legend(walk),
    }


def _heading(walk: Walkthrough) -> str:
    file = walk.verdict.file
    if walk.verdict.status == "not_started":
        return tr("{file} is not started, so there is nothing to explain yet.", file=file)
    if walk.example is None:
        return tr("There are no values to show for {file}.", file=file)
    return tr("{file}, line by line", file=file)


def _introduction(walk: Walkthrough) -> list[str]:
    verdict = walk.verdict
    sentences = []
    if walk.asked != verdict.name:
        sentences.append(tr("{kata} imports this file, so start here.", kata=walk.asked))
    if verdict.status == "passed":
        sentences.append(tr("This answer passes. Here is what it does on one example."))
    elif verdict.problem and walk.example:
        sentences.append(say(verdict.problem.message))
    if walk.is_other_example:
        sentences.append(tr("This example fails too, and shows more than the one in the report."))
    return sentences


def _legend(walk: Walkthrough) -> list[tuple[str, str]]:
    """Returns each sign that the listing uses, with what it means."""
    legend = []
    if line := walk.flagged("first_wrong"):
        sentence = tr(
            "The wrong numbers in your result go back to line {line}. The mistake is likely on "
            "that line, or in code that ran before it.",
            line=line.number,
        )
        legend.append(("first_wrong", sentence))
    if line := walk.flagged("raised"):
        legend.append(("raised", tr("Your code stopped on line {line}.", line=line.number)))
    if walk.has_ticks:
        sentence = tr(
            "A right answer computes these numbers too, at some point. No tick does not mean "
            "wrong: there are other right ways, and simple numbers such as 2 get none."
        )
        legend.append(("tick", sentence))
    if any(line.times > 1 and line.turns for line in walk.lines):
        legend.append(("", tr("2/5 means the second of the 5 times that a line ran.")))
    if walk.was_cut:
        legend.append(("", tr("Only the start of the run is shown and counted.")))
    return legend


def _rows(line: Line) -> Iterator[tuple[Turn, Value, str]]:
    """Yields each value of a line, with its turn's count if the line ran more than once."""
    for turn in line.turns:
        count = f"{turn.number}/{line.times}" if line.times > 1 else ""
        for value in turn.values:
            yield turn, value, count
            count = ""


def _assignment(value: Value) -> str:
    if value.label == "return":
        return f"return {value.text}"
    return f"{value.label} = {value.text}" if value.label else value.text


def _line(line: Line) -> Iterator[str]:
    code = fit(f"{_FLAGS[line.flag]}{line.number:>4}  {line.code}")
    yield paint(code, "yellow" if line.flag else "bold")
    indent = min(len(line.code) - len(line.code.lstrip()), _DEEPEST_INDENT)
    count_width = 2 * len(str(line.times)) + 2 if line.times > 1 else 0
    for turn, value, count in _rows(line):
        flag = _FLAGS["first_wrong"] if turn.is_first_wrong and count else " "
        start = f"{flag:<{_MARGIN + indent}}| {count:<{count_width}}"
        yield from _value(start, value)


def _value(start: str, value: Value) -> Iterator[str]:
    """Yields a value after its tick. The shape goes below it if there is no room beside it."""
    tick = mark("passed") if value.ticked else " "
    used = len(start) + 2
    text = fit(" " * used + _assignment(value))[used:]
    shape = printable(value.shape)
    if not shape:
        yield f"{start}{tick} {text}"
    elif used + len(text) + 2 + len(shape) <= WIDTH:
        yield f"{start}{tick} {text}  {paint(shape, 'dim')}"
    else:
        yield f"{start}{tick} {text}"
        below = f"{'|':>{start.index('|') + 1}}".ljust(used + 2)
        yield paint(fit(below + shape), "dim")
