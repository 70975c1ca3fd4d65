"""What a workspace remembers between runs: its seed, the hints given, the chosen kata."""

import json
import os
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from mlkata.errors import UsageError
from mlkata.files import write_atomically
from mlkata.messages import msg

FORMAT = 1


@dataclass
class State:
    """`chosen` is a kata that the learner picked, and `chosen_at` the newest answer's date then."""

    seed: int = field(default_factory=lambda: int.from_bytes(os.urandom(3)))
    hints: dict[str, int] = field(default_factory=dict)
    chosen: str = ""
    chosen_at: int = 0


class StateFile:
    """Kept twice, so that damage to one copy changes no seed and so no verdict."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "state.json"
        self._spare = folder / "state.spare.json"

    def read(self) -> State:
        return _parse(self.path) or self.update(lambda state: None)

    def update(self, change: Callable[[State], None]) -> State:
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
    try:
        stored = json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError, RecursionError):
        return None
    match stored:
        case {"format": int(version)} if version > FORMAT:
            raise UsageError(msg("{file} is from a newer mlkata. Upgrade mlkata.", file=str(path)))
        case {"seed": int(seed), "hints": dict(hints)} if seed >= 0:
            state = State(seed, {k: n for k, n in hints.items() if isinstance(n, int) and n > 0})
            match stored:
                case {"chosen": str(chosen), "chosen_at": int(chosen_at)}:
                    state.chosen, state.chosen_at = chosen, chosen_at
            return state
    return None
