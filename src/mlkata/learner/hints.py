"""Hints, given one at a time and remembered."""

from mlkata.grading.search.lead import Lead
from mlkata.messages import Message, msg, say, tr, translated
from mlkata.model.course import Kata
from mlkata.model.state import State, StateFile
from mlkata.model.workspace import Workspace
from mlkata.output.terminal import fit, paint, wrapped
from mlkata.output.view import View
from mlkata.support.cache import digest

_MOST_LINES_QUOTED = 12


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


def one_more_hint(kata: Kata, lead: Lead, workspace: Workspace, view: View) -> list[list[str]]:
    """Counts one more hint as given, and returns the lines of each so far, the new one last.

    Those about the learner's own code come first. They start again when the line is another.
    """
    about_code = code_hints(lead, workspace.shows_fixes)
    topic = f"{kata.name} {digest(lead.suspects[0].code)[:8]}" if about_code else ""

    state = workspace.state.read()
    given = state.code_hints.get(topic, 0)
    has_new_one = given < len(about_code)

    def count(stored: State) -> None:
        stored.code_hints[topic] = given + 1

    if has_new_one:
        workspace.state.update(count)
    hints = []
    for number, hint in enumerate(about_code[: given + 1], 1):
        title = tr("Hint {number} of {total} about your code", number=number, total=len(about_code))
        sentence, *code = say(hint).split("\n")
        quoted = [fit(f"    {line}") for line in code[:_MOST_LINES_QUOTED]]
        hints.append([paint(title, "yellow"), *wrapped(sentence, most=3), *quoted])
    if has_new_one:
        fixed = state.hints.get(kata.name, 0)
        return _fixed_hints(kata, fixed, view) + hints if fixed else hints
    return hints + _one_more_fixed_hint(kata, workspace.state, view)


def _one_more_fixed_hint(kata: Kata, state: StateFile, view: View) -> list[list[str]]:
    def count(stored: State) -> None:
        stored.hints[kata.name] = min(stored.hints.get(kata.name, 0) + 1, len(kata.hints))

    return _fixed_hints(kata, state.update(count).hints[kata.name], view)


def _fixed_hints(kata: Kata, given: int, view: View) -> list[list[str]]:
    """Returns the lines of the first of the hints that come with a kata."""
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
