"""Writing a handout for the first time, or over an earlier version without losing an edit."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mlkata.messages import msg
from mlkata.model.course import Course
from mlkata.model.errors import UsageError
from mlkata.model.points import private_among, require_katas
from mlkata.model.renewal import mark_of, state_of
from mlkata.model.stored import parse_stored
from mlkata.model.workspace import SETTINGS, Settings, read_settings
from mlkata.support.files import Files
from mlkata.teacher.handout.assignment import GRADER, Assignment
from mlkata.teacher.handout.storage import Storage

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


class Update(NamedTuple):
    """The files to write and remove. `kept` are edited files whose original has changed since."""

    assignment: Assignment
    files: Files
    removed: set[str]
    kept: list[str]


def read_edition(storage: Storage) -> Edition:
    """Returns what the handout in this folder or zip says of itself."""
    record = storage.read(RECORD)
    settings_content = storage.read(SETTINGS)
    if record is None or settings_content is None:
        raise UsageError(msg("{folder} is not a handout.", folder=str(storage.path)))
    stored = parse_stored(record, FORMAT, str(storage.path)) or {}
    written = stored.get("written")
    private = stored.get("private")
    if not isinstance(written, dict) or not isinstance(private, list):
        raise UsageError(msg("{folder} is not a handout.", folder=str(storage.path)))
    settings = _complete_settings(settings_content, str(storage.path / SETTINGS))
    return Edition(settings, written, private)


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
) -> Update:
    """Returns what to write and remove, so that the handout becomes this assignment's.

    An `unwanted` editable file is left out, as if the teacher had deleted it.
    """
    written = dict(earlier.written)
    files = dict(grading)
    kept = []
    removed = set()
    for name, content in editable.items():
        marks = [written[name]] if name in written else []
        state = state_of(storage.read(name), content, marks)
        if state == "missing" and marks and not name.startswith("exercises/"):
            continue  # deleted on purpose
        if state == "edited_and_outdated":
            kept.append(name)
        elif state != "edited":
            written[name] = mark_of(content)
            if name not in unwanted:
                files[name] = content
            elif state != "missing":
                removed.add(name)
    private = private_among(assignment.course, assignment.points)
    record = {"format": FORMAT, "private": private, "written": written}
    files[RECORD] = json.dumps(record, indent=1).encode()
    removed |= storage.grader_names() - files.keys()
    files = {name: content for name, content in files.items() if storage.read(name) != content}
    if files or removed or read_settings(assignment.settings(), SETTINGS) != earlier.settings:
        assignment = replace(assignment, version=(earlier.settings.version or 0) + 1)
        files[SETTINGS] = assignment.settings()
    return Update(assignment, files, removed, kept)
