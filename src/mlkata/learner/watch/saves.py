"""Notices saved answers by polling, since WSL and network folders send no change events."""

import os
import time
from collections.abc import Collection, Iterable
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from mlkata.messages import Message
from mlkata.model.course import Kata
from mlkata.model.errors import UngradableError
from mlkata.model.sources import AnswerReader, Source, folder_answers

_OTHERS_PER_POLL = 13
_REREAD_SECONDS = 0.25
# How long a file must stay the same to count as saved. Editors empty or remove it on the way.
_QUIET_IF_WHOLE = 0.001
_QUIET_IF_BROKEN = 0.04
_QUIET_IF_EMPTY = 0.4


class _Look(NamedTuple):
    """One file at one moment: its date, size and identity, and its content or an error."""

    stat: tuple[int, int, int] | None
    source: Source | None = None
    error: Message | None = None

    @property
    def quiet_seconds(self) -> float:
        if self.source is None or not self.source.content:
            return _QUIET_IF_EMPTY
        return _QUIET_IF_WHOLE if self.source.tree else _QUIET_IF_BROKEN


class Saves:
    """The answers as they were last saved.

    Files are seldom opened, since on Windows an editor cannot rename onto one that is being read.
    """

    def __init__(self, folder: Path, katas: Iterable[Kata]) -> None:
        self._read = folder_answers(folder)
        self._katas = {kata.name: kata for kata in katas}
        self._paths = {name: str(folder / kata.file) for name, kata in self._katas.items()}
        self._saved = {name: self._look(name) for name in self._katas}
        self._changing: dict[str, tuple[_Look, float]] = {}
        self._to_stat = cycle(self._katas)
        self._to_reread = cycle(self._katas)
        self._reread_at = 0.0

    @property
    def is_settling(self) -> bool:
        """Whether a file has just changed, so that it is worth polling again at once."""
        now = time.monotonic()
        return any(now - since < 2 * _QUIET_IF_WHOLE for _, since in self._changing.values())

    def answers(self) -> AnswerReader:
        """Returns a reader of the files as last saved, whatever an editor is doing to them now."""
        saved = dict(self._saved)

        def answer(kata: Kata) -> Source | None:
            if error := saved[kata.name].error:
                raise UngradableError(error)
            return saved[kata.name].source

        return answer

    def poll(self, likely: Collection[str]) -> list[Kata]:
        """Returns the katas saved since the last poll. Those not `likely` take turns."""
        now = time.monotonic()
        doubted = set()
        if now >= self._reread_at:  # a coarse or cached date can hide a change
            self._reread_at = now + _REREAD_SECONDS
            doubted = {*likely, next(self._to_reread)}
        names = {*likely, *doubted, *self._changing, *islice(self._to_stat, _OTHERS_PER_POLL)}
        return [self._katas[name] for name in names if self._is_saved(name, now, name in doubted)]

    def _is_saved(self, name: str, now: float, doubted: bool) -> bool:
        last, since = self._changing.get(name, (self._saved[name], None))
        if doubted or self._stat(name) != last.stat:
            look = self._look(name)
            if look != last:
                self._changing[name] = look, time.monotonic()
                return False
        if since is None or now - since < last.quiet_seconds:
            return False
        del self._changing[name]
        before = self._saved[name]
        self._saved[name] = last
        return before != last

    def _look(self, name: str) -> _Look:
        stat = self._stat(name)
        try:
            return _Look(stat, self._read(self._katas[name]))
        except UngradableError as error:
            return _Look(stat, error=error.message)

    def _stat(self, name: str) -> tuple[int, int, int] | None:
        try:
            stat = os.stat(self._paths[name])
        except OSError:
            return None
        return stat.st_mtime_ns, stat.st_size, stat.st_ino
