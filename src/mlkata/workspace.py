"""A learner's folder: `exercises/`, the settings in `mlkata.toml`, and state under `.kata/`."""

import os
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mlkata.course import Course, built_in_root
from mlkata.errors import UsageError
from mlkata.messages import msg
from mlkata.state import StateFile

SETTINGS = "mlkata.toml"
FORMAT = 1


@dataclass(frozen=True)
class Workspace:
    """`root` is None outside any workspace, where only answers named by `--from` can be graded.

    Settings: `course` (a folder that replaces the built-in course), `courses` (folders added to
    it), `seed`, `language`, and a `points` table by kata.
    """

    root: Path | None
    settings: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def find(cls, start: Path | None = None) -> "Workspace":
        here = (start or Path.cwd()).resolve()
        for folder in (here, *here.parents):
            if (folder / SETTINGS).is_file():
                return cls.at(folder)
        return cls(None)

    @classmethod
    def at(cls, root: Path) -> "Workspace":
        """The workspace in this very folder, which need not exist yet."""
        return cls(root, _read_settings(root / SETTINGS) if (root / SETTINGS).is_file() else {})

    @property
    def exercises(self) -> Path:
        if self.root is None:
            raise UsageError(msg("This folder is not in a workspace. Make one: kata init DIR"))
        return self.root / "exercises"

    @property
    def records(self) -> Path:
        """Backups and the like, which stay with the answers wherever the state is kept."""
        return self.exercises.with_name(".kata")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Held by whatever replaces a learner's files. The system frees it if the holder dies."""
        from filelock import FileLock

        self.records.mkdir(parents=True, exist_ok=True)
        with FileLock(self.records / "files.lock"):
            yield

    @property
    def state_folder(self) -> Path:
        if chosen := os.environ.get("MLKATA_STATE"):
            return Path(chosen)
        return (self.root or Path.home()) / ".kata"

    @property
    def state(self) -> StateFile:
        return StateFile(self.state_folder)

    @property
    def seed(self) -> int:
        return int(self.settings["seed"]) if "seed" in self.settings else self.state.read().seed

    @property
    def points(self) -> dict[str, int]:
        return dict(self.settings.get("points", {}))

    def course(self, added: Sequence[Path] = ()) -> Course:
        root = self.root or Path()
        base = root / self.settings["course"] if "course" in self.settings else built_in_root()
        return Course([base, *(root / path for path in self.settings.get("courses", ())), *added])


_KINDS = {
    "format": int,
    "seed": int,
    "course": str,
    "courses": list,
    "language": str,
    "points": dict,
}


def _read_settings(path: Path) -> dict[str, Any]:
    try:
        settings = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        message = msg("{file} cannot be read: {error}", file=str(path), error=str(error))
        raise UsageError(message) from error
    for name, kind in _KINDS.items():
        if name in settings and not isinstance(settings[name], kind):
            raise UsageError(msg("{file}: {name} has the wrong type.", file=str(path), name=name))
    if not all(type(n) is int and n >= 0 for n in settings.get("points", {}).values()):
        raise UsageError(msg("{file}: points must be whole numbers from 0 up.", file=str(path)))
    if settings.get("format", FORMAT) > FORMAT:
        raise UsageError(msg("{file} is from a newer mlkata. Upgrade mlkata.", file=str(path)))
    return settings
