"""Writing a handout for the first time, or over an earlier version without losing an edit."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mlkata.cache import digest
from mlkata.course import Course
from mlkata.errors import UsageError
from mlkata.handout.assignment import GRADER, Assignment
from mlkata.handout.public_course import Files
from mlkata.handout.storage import Storage
from mlkata.messages import msg
from mlkata.points import private_among, require_katas
from mlkata.workspace import SETTINGS, Settings, read_settings

RECORD = f"{GRADER}/handout.json"
FORMAT = 1


@dataclass(frozen=True)
class Edition:
    """What a handout says of itself. `written` has a digest of each editable file, as given."""

    settings: Settings = field(default_factory=Settings)
    written: Mapping[str, str] = field(default_factory=dict)
    private: Sequence[str] = ()

    def require_katas(self, course: Course) -> None:
        require_katas(course, self.settings.points, self.private)


class Changes(NamedTuple):
    """`kept` are edited files whose original has changed since."""

    assignment: Assignment
    files: Files
    removed: set[str]
    kept: list[str]


def read_edition(storage: Storage) -> Edition:
    record = storage.read(RECORD)
    settings_content = storage.read(SETTINGS)
    if record is None or settings_content is None:
        raise UsageError(msg("{folder} is not a handout.", folder=str(storage.path)))
    try:
        stored = json.loads(record)
    except ValueError as error:
        message = msg("{file} cannot be read: {error}", file=str(storage.path), error=str(error))
        raise UsageError(message) from error
    match stored:
        case {"format": int(version)} if version > FORMAT:
            raise UsageError(
                msg("{file} is from a newer mlkata. Upgrade mlkata.", file=str(storage.path))
            )
        case {"written": dict(written), "private": list(private)}:
            settings = _complete_settings(settings_content, str(storage.path / SETTINGS))
            return Edition(settings, written, private)
    raise UsageError(msg("{folder} is not a handout.", folder=str(storage.path)))


def _complete_settings(content: bytes, file: str) -> Settings:
    settings = read_settings(content, file)
    if settings.seed is None or settings.version is None or not settings.points:
        raise UsageError(
            msg(
                "{file} needs a seed, a version and points, all whole numbers from 0 up.", file=file
            )
        )
    return settings


def plan(
    storage: Storage,
    earlier: Edition,
    assignment: Assignment,
    grading: Files,
    editable: Files,
    unwanted: Collection[str] = (),
) -> Changes:
    """An `unwanted` editable file is left out, as if the teacher had deleted it."""
    written = dict(earlier.written)
    files, kept, removed = dict(grading), [], set()
    for name, content in editable.items():
        present = storage.read(name)
        if present is None and name in written and not name.startswith("exercises/"):
            continue  # deleted on purpose
        if present is None or _digest(present) in (written.get(name), _digest(content)):
            written[name] = _digest(content)
            if name not in unwanted:
                files[name] = content
            elif present is not None:
                removed.add(name)
        elif written.get(name) != _digest(content):
            kept.append(name)
    private = private_among(assignment.course, assignment.points)
    record = {"format": FORMAT, "private": private, "written": written}
    files[RECORD] = json.dumps(record, indent=1).encode()
    removed |= storage.grader_names() - files.keys()
    files = {name: content for name, content in files.items() if storage.read(name) != content}
    if files or removed or read_settings(assignment.settings(), SETTINGS) != earlier.settings:
        assignment = replace(assignment, version=(earlier.settings.version or 0) + 1)
        files[SETTINGS] = assignment.settings()
    return Changes(assignment, files, removed, kept)


def _digest(content: bytes) -> str:
    """Git on Windows may have changed the line ends, which is no edit."""
    return digest(content.replace(b"\r\n", b"\n"))[:16]
