"""Hints, given one at a time and remembered."""

from mlkata.course import Kata
from mlkata.formats import View
from mlkata.formats.text import page_path, wrapped
from mlkata.messages import Message, say, tr
from mlkata.state import State, StateFile
from mlkata.terminal import paint


def one_more_hint(kata: Kata, state: StateFile, view: View) -> list[list[str]]:
    """The lines of every hint given so far, the new one last."""

    def count(stored: State) -> None:
        stored.hints[kata.name] = min(stored.hints.get(kata.name, 0) + 1, len(kata.hints))

    given, total = state.update(count).hints[kata.name], len(kata.hints)
    hints = []
    for number, hint in enumerate(kata.hints[:given], 1):
        title = tr(
            "Hint {number} of {total} for {kata}", number=number, total=total, kata=kata.name
        )
        hints.append([paint(title, "yellow"), *wrapped(say(Message(hint, {})), most=20)])
    if not hints:
        hints.append([tr("{kata} has no hints.", kata=kata.name)])
    if given == total:
        hints[-1].append(f"  {tr('Read:')} {page_path(kata, kata.link(), view)}")
    return hints
