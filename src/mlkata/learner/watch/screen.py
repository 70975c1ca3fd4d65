"""What watch mode knows, and how that looks: redrawn on a terminal, or as a log without one."""

import shutil
import sys
from dataclasses import dataclass, field

from mlkata.learner import overview
from mlkata.learner.progress import has_experiment, status_of
from mlkata.messages import tr
from mlkata.model.course import Kata
from mlkata.model.report import Outcome
from mlkata.output.terminal import can_redraw, paint, wrapped
from mlkata.output.view import View


@dataclass
class Scene:
    """All that the screen shows.

    `passed` is the kata that was just left behind, and `pointer` is set while the list is open.
    """

    view: View
    required: list[Kata]
    kata: Kata
    outcomes: dict[str, Outcome]
    has_keys: bool
    passed: Kata | None = None
    pointer: Kata | None = None
    is_grading: bool = False
    saved_at: str = ""
    notes: list[list[str]] = field(default_factory=list)

    @property
    def katas(self) -> list[Kata]:
        return list(self.view.course.katas.values())

    @property
    def has_failed(self) -> bool:
        return status_of(self.outcomes.get(self.kata.name)) == "failed"

    @property
    def pictured(self) -> Kata:
        """The kata that `p` draws. One that is still a stub has nothing to draw."""
        is_stub = status_of(self.outcomes.get(self.kata.name)) == "not_started"
        return self.passed if self.passed and is_stub else self.kata


class Screen:
    """Draws scenes, and writes only what differs from the last one."""

    def __init__(self) -> None:
        self._redraws = can_redraw()
        self._shown: list[str] = []

    def start(self) -> None:
        """Scrolls what was on the terminal out of the way, so that none of it is erased."""
        self._shown = []
        if self._redraws:
            print("\n" * (shutil.get_terminal_size().lines - 1), end="")

    def draw(self, scene: Scene) -> None:
        height = shutil.get_terminal_size().lines if self._redraws else sys.maxsize
        lines = _list(scene, height) if scene.pointer else _main(scene, height)
        if self._redraws and lines != self._shown:
            # Each line is cleared just before it is written, which does not flicker.
            text = "\033[H" + "\n".join(f"\033[2K{line}" for line in lines) + "\033[J"
            print(text, end="", flush=True)
        elif not self._redraws and lines[1:] != self._shown[1:]:  # more than a new count
            print(*lines, "", sep="\n", flush=True)
        self._shown = lines

    def forget(self) -> None:
        """Has the next scene written even if it is the same as the last."""
        self._shown = []

    def finish(self) -> None:
        if self._redraws:
            print("\r\033[J", end="", flush=True)  # the keys no longer work


def _main(scene: Scene, height: int) -> list[str]:
    """Returns the main screen. On a low terminal, older notes go first and then the empty lines."""
    saved = f"  {paint(scene.saved_at, 'dim')}" if scene.saved_at else ""
    head = [overview.progress_line(scene.required, scene.outcomes) + saved, ""]
    body = _verdicts(scene)
    for dropped in range(max(len(scene.notes), 1)):
        lines = [*head, *body]
        for note in scene.notes[dropped:]:
            lines += ["", *note]
        lines += ["", _keys(scene)]
        if len(lines) <= height:
            return lines
    lines = [line for line in lines if line]
    if len(lines) > height and scene.notes:  # the note was asked for, so the verdict gives way
        return [*head, *scene.notes[-1], "", _keys(scene)]
    return lines


def _verdicts(scene: Scene) -> list[str]:
    lines = []
    if scene.passed and scene.passed != scene.kata:
        lines += [*_passed(scene, scene.passed), ""]
    outcome = scene.outcomes.get(scene.kata.name)
    if scene.is_grading or outcome is None:
        file = scene.view.answer_path(scene.kata.file)
        return [*lines, paint(tr("Grading {file} ...", file=file), "dim")]
    if status_of(outcome) != "passed":
        lines += overview.kata_lines(outcome, scene.view)
        if status_of(outcome) == "not_started":
            lines += ["", *wrapped(tr("Write the code and save. It is graded at once."), most=2)]
        return lines
    lines += _passed(scene, scene.kata)
    if overview.count_passed(scene.required, scene.outcomes) == len(scene.required):
        lines += ["", *overview.finished_lines()]
    return lines


def _passed(scene: Scene, kata: Kata) -> list[str]:
    lines = overview.kata_lines(scene.outcomes[kata.name], scene.view)
    if scene.has_keys and has_experiment(kata) and kata == scene.pictured:
        lines += wrapped(tr("Press p to see your code at work."), most=2)
    if kata.solution.exists():
        lines += wrapped(tr("To compare: kata solution {kata}", kata=kata.name), most=2)
    return lines


def _keys(scene: Scene) -> str:
    if not scene.has_keys:
        return tr("Watching for saves. Ctrl-C stops.")
    keys = {"h": tr("hint"), "e": tr("explain"), "l": tr("list"), "p": tr("picture")}
    keys |= {"n": tr("next"), "q": tr("quit")}
    if not scene.has_failed:
        del keys["e"]
    if not has_experiment(scene.pictured):
        del keys["p"]
    return _legend(keys)


def _list(scene: Scene, height: int) -> list[str]:
    assert scene.pointer
    rows = list(overview.list_rows(scene.view.course, scene.katas, scene.outcomes, scene.pointer))
    room = max(height - 4, 1)
    at = [kata for kata, _ in rows].index(scene.pointer)
    top = max(min(at - room // 2, len(rows) - room), 0)
    keys = {"j": tr("down"), "k": tr("up"), "Enter": tr("work on it"), "l": tr("back")}
    shown = [row for _, row in rows[top : top + room]]
    legend = _legend(keys | {"q": tr("quit")})
    return [overview.progress_line(scene.required, scene.outcomes), "", *shown, "", legend]


def _legend(keys: dict[str, str]) -> str:
    return "".join(f"{paint(key, 'bold')} {paint(word, 'dim')}   " for key, word in keys.items())
