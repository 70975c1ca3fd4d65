"""A learner's folder: `exercises/`, the settings in `mlkata.toml`, and state under `.kata/`."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from mlkata.messages import languages, msg
from mlkata.model.course import Course, built_in_root
from mlkata.model.errors import UsageError
from mlkata.model.settings import parse_toml, typed, wrong_value
from mlkata.model.state import StateFile
from mlkata.model.stored import require_known_format

SETTINGS = "mlkata.toml"
FORMAT = 1


@dataclass(frozen=True)
class Settings:
    """What `mlkata.toml` may set.

    `course` is a folder that replaces the built-in course, and `courses` are folders added to it.
    Only a handout has a `title` and a `version`. `show_fixes` lets hints go as far as the change
    itself, which they do by default anywhere but in a handout.
    """

    format: int = FORMAT
    title: str | None = None
    version: int | None = None
    course: str | None = None
    courses: Sequence[str] = ()
    seed: int | None = None
    language: str | None = None
    show_fixes: bool | None = None
    points: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Workspace:
    """A folder with its settings.

    `root` is None outside any workspace, where only answers named by `--from` can be graded.
    """

    root: Path | None
    settings: Settings = field(default_factory=Settings)

    @classmethod
    def find(cls, start: Path | None = None) -> "Workspace":
        """Returns the workspace that a folder is in. The default is the current folder."""
        here = (start or Path.cwd()).resolve()
        for folder in (here, *here.parents):
            if (folder / SETTINGS).is_file():
                return cls.at(folder)
        return cls(None)

    @classmethod
    def at(cls, root: Path) -> "Workspace":
        """Returns the workspace in this very folder, which need not exist yet."""
        path = root / SETTINGS
        if not path.is_file():
            return cls(root)
        return cls(root, read_settings(path.read_bytes(), str(path)))

    @property
    def is_handout(self) -> bool:
        """Whether it has a course of its own without solutions, whose cases are then public."""
        if self.root is None or self.settings.course is None:
            return False
        return not (self.root / self.settings.course / "solutions").is_dir()

    @property
    def shows_fixes(self) -> bool:
        if self.settings.show_fixes is None:
            return not self.is_handout
        return self.settings.show_fixes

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
        """Keeps other commands from replacing the learner's files. It ends if its holder dies."""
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
        if self.settings.seed is None:
            return self.state.read().seed
        return self.settings.seed

    @property
    def points(self) -> dict[str, int]:
        return dict(self.settings.points)

    def course(self, added: Sequence[Path] = ()) -> Course:
        """Returns the course that the settings give, with these folders added to it."""
        root = self.root or Path()
        base = built_in_root() if self.settings.course is None else root / self.settings.course
        return Course([base, *(root / path for path in self.settings.courses), *added])


def read_settings(content: bytes, file: str) -> Settings:
    """Returns the settings in the content of an `mlkata.toml`."""
    given = parse_toml(content, file)
    require_known_format(given, FORMAT, file)
    settings = typed(Settings, given, file)
    if settings.format == 0:
        raise wrong_value(file, "format", 0, msg("more than 0"))
    if settings.language is not None and settings.language not in languages():
        wanted = msg("one of {names}", names=", ".join(languages()))
        raise wrong_value(file, "language", settings.language, wanted)
    return settings
