"""The loop of watch mode: what a save, a verdict and a key each do."""

import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue

from mlkata.grading.search.lead import Lead
from mlkata.learner.hints import one_more_hint
from mlkata.learner.progress import Progress, has_experiment, status_of, to_mend
from mlkata.learner.watch.background import Background, News
from mlkata.learner.watch.command_process import CommandProcess
from mlkata.learner.watch.keyboard import Keyboard, NoKeyboard
from mlkata.learner.watch.saves import Saves
from mlkata.learner.watch.screen import Scene, Screen
from mlkata.messages import tr
from mlkata.model.course import Kata

_POLL_SECONDS = 0.006
_LONGEST_POLL_SECONDS = 0.1
_SETTLING_POLL_SECONDS = 0.001
_REST_PER_WORK = 3  # on a slow folder, polling takes a quarter of the time at most
_PATIENCE_SECONDS = 0.25  # a verdict that comes sooner needs no "Grading ..."
_STEPS = {"j": 1, "down": 1, "k": -1, "up": -1}
_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK", "SIGCONT", "SIGWINCH")


class Session:
    """One run of watch mode. It starts on the kata `first`, or else where the learner left off."""

    def __init__(
        self, progress: Progress, first: Kata | None, course_options: Sequence[str]
    ) -> None:
        self._progress = progress
        self._course_options = course_options
        self._course = progress.view.course
        self._events: SimpleQueue[News | signal.Signals] = SimpleQueue()
        self._saves = Saves(progress.view.answers, self._course.katas.values())
        self._background = Background(progress.grader, self._events.put)
        self._screen = Screen()
        has_keys = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
        self._keyboard = Keyboard() if has_keys else NoKeyboard()
        answers = self._saves.answers()
        outcomes = {}
        for each in self._course.katas.values():
            if known := progress.grader.known_outcome(each, answers):
                outcomes[each.name] = known
        kata = first or progress.last_touched()
        self._scene = Scene(progress.view, progress.required, kata, outcomes, has_keys)
        self._moves_on = first is None
        self._ordered_at: float | None = None
        self._to_remember = first
        self._command: CommandProcess | None = None
        self._lead: Lead | None = None
        self._wants_hint = False
        self._notes_quote_code = False
        self._exit_status: int | None = None

    def run(self) -> int:
        """Watches until the learner quits or a signal comes, and returns the exit status."""
        for known in signal.Signals:
            if known.name in _SIGNALS and signal.getsignal(known) != signal.SIG_IGN:  # nohup
                signal.signal(known, lambda number, _: self._events.put(signal.Signals(number)))
        with self._background, self._keyboard:
            try:
                self._screen.start()
                self._turn_to(self._scene.kata, moves_on=self._moves_on)
                while self._exit_status is None:
                    self._step()
            finally:
                self._stop_command()
                with suppress(OSError):  # the terminal has hung up
                    self._screen.finish()
        return self._exit_status

    def _step(self) -> None:
        scene = self._scene
        started = time.monotonic()
        saved = self._saves.poll([kata.name for kata in (scene.kata, scene.passed) if kata])
        rest = _REST_PER_WORK * (time.monotonic() - started)
        rest = min(max(rest, _POLL_SECONDS), _LONGEST_POLL_SECONDS)
        if saved:
            self._on_save(saved)
        for key in self._keyboard.pressed():
            self._on_key(key)
        if self._command and (lines := self._command.lines()) is not None:
            self._stop_command()
            self._note([lines])
        is_late = self._ordered_at is not None and started > self._ordered_at + _PATIENCE_SECONDS
        if is_late and not scene.is_grading:
            scene.is_grading = True
            self._screen.draw(scene)
        self._take_event(_SETTLING_POLL_SECONDS if self._saves.is_settling else rest)

    def _take_event(self, seconds: float) -> None:
        try:
            event = self._events.get(timeout=seconds)
        except Empty:
            self._remember()
            return
        if isinstance(event, News) and event.lead is not None:
            self._on_lead(event)
        elif isinstance(event, News):
            self._on_verdict(event)
        else:
            self._on_signal(event)

    def _on_save(self, saved: list[Kata]) -> None:
        scene = self._scene
        kata = scene.kata if scene.kata in saved else min(saved, key=scene.katas.index)
        if self._command or self._notes_quote_code:
            scene.notes = []
        scene.passed = None
        scene.pointer = None
        scene.saved_at = time.strftime("%H:%M:%S")
        self._stop_command()
        self._screen.forget()
        self._turn_to(kata, moves_on=True)
        self._to_remember = kata

    def _turn_to(self, kata: Kata, *, moves_on: bool) -> None:
        """Shows a kata and has it graded. With `moves_on`, a pass leads on to the next kata."""
        if kata != self._scene.kata:
            self._stop_command()
            self._scene.notes = []
        self._scene.kata = kata
        self._moves_on = moves_on
        self._lead = None
        self._wants_hint = False
        self._ordered_at = time.monotonic()
        self._background.order(kata, self._saves.answers())

    def _on_verdict(self, news: News) -> None:
        scene = self._scene
        scene.outcomes[news.outcome.name] = news.outcome
        if news.is_awaited:
            scene.is_grading = False
            self._ordered_at = None
            if self._moves_on and status_of(news.outcome) == "passed":
                self._move_on()
        if news.is_awaited or self._ordered_at is None or scene.is_grading:
            self._screen.draw(scene)

    def _on_lead(self, news: News) -> None:
        if not news.is_awaited:
            return
        self._lead = news.lead
        self._scene.outcomes[news.outcome.name] = news.outcome
        if self._wants_hint:
            self._hint()
        self._screen.draw(self._scene)

    def _hint(self) -> None:
        """Gives one more hint, as soon as the search for a failed answer's line has ended."""
        scene = self._scene
        outcome = scene.outcomes.get(scene.kata.name)
        self._wants_hint = status_of(outcome) == "failed" and self._lead is None
        if not self._wants_hint:
            kata = to_mend(self._course, outcome) if outcome else scene.kata
            lead = self._lead or Lead()
            self._note(one_more_hint(kata, lead, self._progress.workspace, scene.view))

    def _move_on(self) -> None:
        scene = self._scene
        scene.passed = scene.passed or scene.kata
        scene.notes = []
        if following := self._next_open():
            self._turn_to(following, moves_on=True)
            self._screen.draw(scene)

    def _next_open(self) -> Kata | None:
        for kata in self._progress.onward(self._scene.kata):
            if status_of(self._scene.outcomes.get(kata.name)) != "passed":
                return kata
        return None

    def _on_key(self, key: str) -> None:
        scene = self._scene
        if key == "q":
            self._exit_status = 0
        elif scene.pointer:
            self._on_key_in_list(key, scene.pointer)
        elif key == "l":
            scene.pointer = scene.kata
            self._screen.draw(scene)
        elif key == "n":
            self._choose(self._next_open() or self._progress.onward(scene.kata)[0])
        elif key == "h":
            self._hint()
        elif key == "e" and not self._command and scene.has_failed:
            self._command = CommandProcess(["explain", scene.kata.name, *self._course_options])
            self._note([[tr("Following your code ...")]])
        elif key == "p" and not self._command and has_experiment(scene.pictured):
            self._command = CommandProcess(
                ["show", "--open", scene.pictured.name, *self._course_options]
            )
            self._note([[tr("Drawing the picture of {kata} ...", kata=scene.pictured.name)]])

    def _on_key_in_list(self, key: str, pointer: Kata) -> None:
        scene = self._scene
        if key in _STEPS:
            place = scene.katas.index(pointer) + _STEPS[key]
            scene.pointer = scene.katas[place % len(scene.katas)]
        elif key in ("enter", "escape", "l"):
            scene.pointer = None
        if key == "enter":
            self._choose(pointer)
        else:
            self._screen.draw(scene)

    def _choose(self, kata: Kata) -> None:
        self._scene.passed = None
        self._scene.saved_at = ""
        self._to_remember = kata
        self._turn_to(kata, moves_on=False)
        self._remember()
        self._screen.draw(self._scene)

    def _remember(self) -> None:
        """Stores the kata on screen, for commands in another terminal. It can wait a while."""
        kata = self._to_remember
        if kata and (self._ordered_at is None or not self._moves_on):
            self._to_remember = None
            with suppress(OSError):  # a full disk must not end the session
                if self._progress.last_touched() != kata:
                    self._progress.choose(kata)

    def _on_signal(self, received: signal.Signals) -> None:
        if received.name == "SIGCONT":
            self._keyboard.take_over()
            self._screen.start()
        if received.name in ("SIGCONT", "SIGWINCH"):
            self._screen.draw(self._scene)
        else:
            self._exit_status = 128 + received

    def _note(self, notes: list[list[str]]) -> None:
        self._scene.notes = notes
        self._notes_quote_code = self._lead is not None
        self._screen.draw(self._scene)

    def _stop_command(self) -> None:
        if self._command:
            self._command.close()
            self._command = None
