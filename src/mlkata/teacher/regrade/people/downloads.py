"""Whose files are whose, in a folder of folders or in a download from Canvas or Moodle."""

import re
import zipfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from mlkata.messages import Message, msg
from mlkata.model.course import Course
from mlkata.model.errors import UsageError
from mlkata.model.tables import folded, read_table
from mlkata.submissions.entries import (
    READ_ERRORS,
    Entry,
    folder_entries,
    unpacked_size,
    zip_entries,
)

MAX_GB = 2
_MOODLE = re.compile(r"(.+?)_(?:(\d*)_)?assignsubmission_(?:file|onlinetext)_?(.*)", re.S)
_CANVAS_ANONYMOUS = re.compile(r"(LATE_)?anon_([^_]+)_\d+_(.+)", re.S)
_CANVAS_NUMBERS = re.compile(r"(?=_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html)$))", re.S)
_WHOLE_SUBMISSIONS = (".zip", ".ipynb")
_SCORES = "scores.csv"


class Sender(NamedTuple):
    """Who sent a submission. `student` names its row, and `number` is their own on `platform`."""

    student: str
    name: str
    platform: str = ""
    number: str = ""
    late: bool | None = None


@dataclass
class Download:
    """The senders and their files, both by `student` name, and what was left out."""

    senders: dict[str, Sender] = field(default_factory=dict)
    entries: dict[str, list[Entry]] = field(default_factory=dict)
    notices: list[Message] = field(default_factory=list)

    def add(self, sender: Sender, entry: Entry) -> None:
        if sender.late or sender.student not in self.senders:
            self.senders[sender.student] = sender
        own = self.entries.setdefault(sender.student, [])
        if entry.parts:  # or it is the sender's folder itself
            own.append(entry)


@contextmanager
def opened(
    path: Path, out: Path, course: Course, canvas_ids: Collection[str] = ()
) -> Iterator[Download]:
    """Gives a class's download to a `with` block, inside which its files can be read."""
    with _listed(path, out) as listed:
        entries = _visible(listed)
        folder = path
        while wrapper := _wrapper(entries, course, in_zip=path.is_file()):
            entries = _visible([e._replace(parts=e.parts[1:]) for e in entries if e.parts[1:]])
            folder /= wrapper
        if _is_one_submission(entries, course):
            message = msg(
                "{path} looks like one learner's work. Name the folder that holds a folder for "
                "each learner.",
                path=str(path),
            )
            raise UsageError(message)
        download = _by_sender(entries, canvas_ids)
        if not download.senders:
            raise UsageError(msg("There are no submissions in {path}.", path=str(path)))
        if (folder / _SCORES).is_file():
            _read_lateness(folder / _SCORES, download)
        yield download


@contextmanager
def _listed(path: Path, out: Path) -> Iterator[list[Entry]]:
    if path.is_dir():
        yield list(folder_entries(path, leave_out=out))
        return
    try:
        archive = zipfile.ZipFile(path)
    except READ_ERRORS as error:
        message = msg("{path} is neither a folder nor a whole zip file.", path=str(path))
        raise UsageError(message) from error
    with archive:
        if unpacked_size(archive) > MAX_GB * 10**9:
            message = msg(
                "{path} unpacks to more than the limit of {gb} GB.", path=str(path), gb=MAX_GB
            )
            raise UsageError(message)
        yield list(zip_entries(archive))


def _visible(entries: list[Entry]) -> list[Entry]:
    """Returns the entries that are not hidden at the top, where each name is a learner's."""
    return [e for e in entries if e.parts[0] == ".." or not e.parts[0].startswith(".")]


def _wrapper(entries: list[Entry], course: Course, *, in_zip: bool) -> str | None:
    """Returns the one folder at the top, if it holds the class and is not itself a learner's."""
    tops = {entry.parts[0] for entry in entries}
    inside = [entry._replace(parts=entry.parts[1:]) for entry in entries if len(entry.parts) > 1]
    if len(tops) != 1 or not inside:
        return None
    top = tops.pop()
    if top == ".." or _MOODLE.fullmatch(top) or _is_one_submission(inside, course):
        return None
    names = {entry.parts[0] for entry in _visible(inside)}
    from_platform = any(_MOODLE.fullmatch(name) or _CANVAS_NUMBERS.search(name) for name in names)
    if from_platform or "submissions" in top or (in_zip and len(names) > 1):
        return top
    return None


def _is_one_submission(entries: list[Entry], course: Course) -> bool:
    own = {path for k in course.katas.values() for path in (k.file, f"exercises/{k.file}")}
    if any(entry.path in own for entry in entries):
        return True
    tops = {entry.parts[0] for entry in entries}
    return tops <= {f"{name}.py" for name in course.katas} and bool(tops)


def _by_sender(entries: list[Entry], canvas_ids: Collection[str]) -> Download:
    download = Download()
    for entry in sorted(entries, key=lambda entry: entry.parts):
        top, *below = entry.parts
        is_loose = not below and entry.kind != "folder"
        if moodle := _MOODLE.fullmatch(top):
            name, number, file = moodle.groups()
            # The group of those who are in no group has no number.
            sender = Sender(f"{name}_{number}" if number else name, name, "moodle", number or "")
            below = [file, *below] if file else below
        elif is_loose and (canvas := _canvas(top, canvas_ids)):
            sender, file = canvas
            below = [file]
        elif is_loose and top.lower().endswith(_WHOLE_SUBMISSIONS):
            name = top.rpartition(".")[0]
            sender = Sender(name, name)
            below = [top]
        elif is_loose or top == "..":
            if top != _SCORES:
                notice = msg("{file} is not a learner's folder, and was left out.", file=entry.path)
                download.notices.append(notice)
            continue
        else:
            sender = Sender(top, top)
        download.add(sender, entry._replace(parts=tuple(below)))
    return download


def _canvas(file: str, known_ids: Collection[str]) -> tuple[Sender, str] | None:
    """Returns the sender and the file's own name, if this is a name from a Canvas download.

    That is `NAME[_LATE]_USERID_FILEID_FILENAME`, where the two names may hold numbers as well.
    """
    if anonymous := _CANVAS_ANONYMOUS.fullmatch(file):
        late, code, name = anonymous.groups()
        return Sender(f"anon_{code}", f"anon_{code}", late=bool(late)), name
    splits = list(_CANVAS_NUMBERS.finditer(file))
    if not splits:
        return None

    def likelihood(split: re.Match[str]) -> tuple[bool, int]:
        """Ranks a user id that is on the roster first, and then ids with many digits."""
        user_id = split[1]
        file_id = split[2] or user_id
        return user_id in known_ids, min(len(user_id), len(file_id))

    best = max(splits, key=likelihood)
    number, _, own_name, page_name = best.groups()
    before = file[: best.start()]
    name = before.removesuffix("_LATE")
    sender = Sender(f"{name}_{number}", name, "canvas", number, late=name != before)
    return sender, own_name or page_name


def _read_lateness(path: Path, download: Download) -> None:
    """Notes who was late, by Classroom 50's list of every attempt, which has the newest first."""
    try:
        table = read_table(path, ["username", "late"])
    except UsageError as error:
        download.notices.append(msg("Lateness is not known: {why}", why=error.message))
        return
    late = {
        table.cell(row, "username").casefold(): folded(table.cell(row, "late"))
        for row in reversed(table.rows)
    }
    for student, logins in possible_logins(download.senders).items():
        said = next((late[login] for login in logins if login in late), "")
        if said:
            is_late = said in ("true", "yes", "1")
            download.senders[student] = download.senders[student]._replace(late=is_late)


def possible_logins(folders: Collection[str]) -> dict[str, list[str]]:
    """Returns the logins that each clone may be named after, as in `ASSIGNMENT-LOGIN`.

    Only words that all the folders begin with are cut off.
    """
    words = {folder: folder.casefold().split("-") for folder in folders}
    shared = 0
    for column in zip(*(split[:-1] for split in words.values()), strict=False):
        if len(set(column)) > 1:
            break
        shared += 1
    return {
        folder: ["-".join(split[cut:]) for cut in range(shared + 1)]
        for folder, split in words.items()
    }
