"""What a workspace remembers between runs: its seed, the hints given, the chosen kata."""

import json
import os
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from mlkata.model.stored import read_stored
from mlkata.support.files import write_atomically

FORMAT = 1


@dataclass
class State:
    """The seed, the number of hints given by kata, and a kata that the learner has `chosen`.

    `chosen_at` is the date that the newest answer had then. `code_hints` counts those about the
    learner's own code, by the kata and a hash of the line that they are about.
    """

    seed: int = field(default_factory=lambda: int.from_bytes(os.urandom(3)))
    hints: dict[str, int] = field(default_factory=dict)
    code_hints: dict[str, int] = field(default_factory=dict)
    chosen: str = ""
    chosen_at: int = 0


class StateFile:
    """The state on disk. It is kept twice, so that damage to one copy changes no seed."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "state.json"
        self._spare = folder / "state.spare.json"

    def read(self) -> State:
        """Returns the state, after mending or creating the file if need be."""
        return _parse(self.path) or self.update(lambda state: None)

    def update(self, change: Callable[[State], None]) -> State:
        """Changes the stored state, one process at a time, and returns it."""
        from filelock import FileLock  # slow to import, and most runs only read

        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_suffix(".lock")):
            state = _parse(self.path) or _parse(self._spare) or State()
            change(state)
            text = json.dumps({"format": FORMAT, **asdict(state)}, indent=2) + "\n"
            write_atomically(self._spare, text)
            write_atomically(self.path, text)
        return state


def _parse(path: Path) -> State | None:
    """Returns all of the state that is sound, or None if the seed or the hints are not."""
    stored = read_stored(path, FORMAT) or {}
    seed = stored.get("seed")
    hints = stored.get("hints")
    if not isinstance(seed, int) or seed < 0 or not isinstance(hints, dict):
        return None
    state = State(seed, _counts(hints), _counts(stored.get("code_hints")))
    if isinstance(stored.get("chosen"), str) and isinstance(stored.get("chosen_at"), int):
        state.chosen = stored["chosen"]
        state.chosen_at = stored["chosen_at"]
    return state


def _counts(stored: object) -> dict[str, int]:
    if not isinstance(stored, dict):
        return {}
    return {name: count for name, count in stored.items() if isinstance(count, int) and count > 0}
