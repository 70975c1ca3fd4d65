"""What a run saves so that its marks can be explained and given again."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from mlkata import __version__
from mlkata.cache import digest
from mlkata.classroom.downloads import Sender
from mlkata.course import Course, Kata
from mlkata.errors import UsageError
from mlkata.messages import Message, msg
from mlkata.report import Verdict

FORMAT = 1
FOLDER = "record"
FILE, ROSTER, KEYS = f"{FOLDER}/record.json", f"{FOLDER}/roster.csv", f"{FOLDER}/keys"


class Finding(NamedTuple):
    """A verdict for each way to read a submission, by the files read: usually one.

    There is none if the kata is `ungraded`, or if there are too many ways.
    """

    verdicts: Mapping[str, Verdict]
    ungraded: Message | None = None


class Graded(NamedTuple):
    """One submission. `files` has the SHA-256 of each candidate, and `hash` covers them all."""

    sender: Sender
    hash: str
    files: Mapping[str, str]
    notes: Sequence[Message]
    findings: Mapping[str, Finding]


@dataclass
class Record:
    """`marks` are by student and kata. `written` has the hash of every file that the run wrote."""

    seed: int
    title: str
    points: dict[str, int]
    keys: dict[str, str]
    time: str
    versions: list[str]
    confined: bool
    private: list[str] = field(default_factory=list)
    graded: dict[str, Graded] = field(default_factory=dict)
    marks: dict[str, dict[str, int | None]] = field(default_factory=dict)
    corrected: list[list[str]] = field(default_factory=list)
    changes: list[list[Any]] = field(default_factory=list)
    written: dict[str, str] = field(default_factory=dict)

    def encode(self) -> str:
        return json.dumps({"format": FORMAT, **vars(self)})


def read_record(out: Path) -> Record | None:
    path = out / FILE
    if not path.exists():
        return None
    try:
        stored = json.loads(path.read_bytes())
        if stored.pop("format") > FORMAT:
            raise UsageError(msg("{file} is from a newer mlkata. Upgrade mlkata.", file=str(path)))
        graded = {student: _graded(*fields) for student, fields in stored["graded"].items()}
        return Record(**stored | {"graded": graded})
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        message = msg("{file} is damaged. Restore it, or choose another --out.", file=str(path))
        raise UsageError(message) from error


def _graded(sender: Any, hash: str, files: Any, notes: Any, findings: Any) -> Graded:
    found = {
        kata: Finding(
            {label: Verdict.from_json(json.dumps(raw)) for label, raw in verdicts.items()},
            ungraded and Message.from_json(ungraded),
        )
        for kata, (verdicts, ungraded) in findings.items()
    }
    return Graded(Sender(*sender), hash, files, list(map(Message.from_json, notes)), found)


def key_name(course: Course, kata: Kata, seed: int) -> str:
    """It changes with the seed and the kata's files, and not with the machine or its libraries."""
    folders = (kata.folder, kata.folder.parent, kata.folder.parent.parent)
    paths = [path for folder in folders for path in folder.glob("*.py")]
    paths.sort(key=Path.as_posix)
    paths += [kata.folder / "kata.toml", *(k.solution for k in course.with_earlier([kata]))]
    texts = (path.read_text(encoding="utf-8-sig") for path in paths if path.exists())
    return f"{kata.name}-{digest(__version__, str(seed), *texts)[:16]}"
