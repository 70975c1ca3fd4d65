"""Hints, given one at a time and remembered."""

from mlkata.grading.search.lead import Lead
from mlkata.messages import Message, msg, tr, translated
from mlkata.model.course import Kata
from mlkata.model.state import State, StateFile
from mlkata.output.terminal import paint, wrapped
from mlkata.output.view import View


def code_hints(lead: Lead, with_fix: bool = True) -> list[Message]:
    """Returns the hints about the learner's own code: the line, the kind of change, the change."""
    if not lead.suspects:
        return []
    place = lead.suspects[0]
    line = msg(
        "Look at line {line} of {file}:\n{code}", line=place.line, file=place.file, code=place.code
    )
    hints = [line]
    if lead.kind:
        hints.append(lead.kind)
    if with_fix and lead.change:
        change = "\n".join(lead.change)
        if lead.is_whole:
            hints.append(msg("With this change, every check passes:\n{change}", change=change))
        else:
            hints.append(msg("This change helps, and more is needed:\n{change}", change=change))
    return hints


def one_more_hint(kata: Kata, state: StateFile, view: View) -> list[list[str]]:
    """Counts one more hint as given, and returns the lines of each so far, the new one last."""

    def count(stored: State) -> None:
        stored.hints[kata.name] = min(stored.hints.get(kata.name, 0) + 1, len(kata.hints))

    given = state.update(count).hints[kata.name]
    total = len(kata.hints)
    hints = []
    for number, hint in enumerate(kata.hints[:given], 1):
        title = tr(
            "Hint {number} of {total} for {kata}", number=number, total=total, kata=kata.name
        )
        hints.append([paint(title, "yellow"), *wrapped(translated(hint), most=20)])
    if not hints:
        hints.append([tr("{kata} has no hints.", kata=kata.name)])
    if given == total:
        hints[-1].append(f"  {tr('Read:')} {view.page_path(kata.link())}")
    return hints
