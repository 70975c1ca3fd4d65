"""Reads the record of an earlier run, and migrates one in format 1."""

from pathlib import Path
from typing import Any

from mlkata.messages import Message, msg
from mlkata.model.course import CHECKS, Course, Kata, built_in_root
from mlkata.model.errors import UsageError
from mlkata.model.report import CheckResult, Example, Place, Problem, Verdict
from mlkata.model.stored import read_stored
from mlkata.support.cache import Cache, digest
from mlkata.teacher.regrade import record
from mlkata.teacher.regrade.marking.key_names import key_name, key_seal
from mlkata.teacher.regrade.marking.shown_values import without_texts
from mlkata.teacher.regrade.people.downloads import Sender
from mlkata.teacher.regrade.record import NO_ANSWER, Change, Corrected, Finding, Graded, Record


def read_record(out: Path, course: Course) -> Record | None:
    """Returns the record in this `--out` folder, or None if there was no run yet."""
    path = out / record.FILE
    if not path.exists():
        return None
    damaged = UsageError(
        msg("{file} is damaged. Restore it, or choose another --out.", file=str(path))
    )
    data = read_stored(path, record.FORMAT)
    if data is None:
        raise damaged
    try:
        if data.pop("format") != 1:
            return Record.from_data(data)
        migrated = _from_format_1(data)
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise damaged from error
    _rename_keys(migrated, course, Cache(out / record.KEYS))
    return migrated


def _from_format_1(data: dict[str, Any]) -> Record:
    """Migrates format 1, which stored values by position, and kept no answer for a correction."""
    migrated = Record(**data)
    migrated.graded = {student: _graded(*fields) for student, fields in data["graded"].items()}
    migrated.changes = [Change(*fields) for fields in data["changes"]]
    for student, graded in migrated.graded.items():
        migrated.answers[student] = {kata: found.answer for kata, found in graded.findings.items()}
    for student, marks in data["marks"].items():
        migrated.exported[student] = [sum(points or 0 for points in marks.values())]
    migrated.corrected = []
    for student, kata in data["corrected"]:
        answer = migrated.answers.get(student, {}).get(kata, NO_ANSWER)
        points = data["marks"][student][kata]
        worth = migrated.points[kata]
        migrated.corrected.append(Corrected(student, kata, points, None, answer, worth))
    return migrated


def _graded(sender: Any, hash: str, files: Any, notes: Any, findings: Any) -> Graded:
    found = {}
    for kata, (verdicts, ungraded) in findings.items():
        read = [name for label in verdicts for name in label.split(" + ") if name in files]
        found[kata] = Finding(
            {label: _verdict(*fields) for label, fields in verdicts.items()},
            Message.from_json(ungraded) if ungraded else None,
            record.answer_hash(files[name] for name in read),
        )
    return Graded(Sender(*sender), hash, files, [Message.from_json(note) for note in notes], found)


def _verdict(name: str, track: str, status: Any, checks: Any, problem: Any, most: int) -> Verdict:
    results = [CheckResult(id, Message.from_json(label), said) for id, label, said in checks]
    if problem is None:
        return Verdict(name, track, status, results, None, most)
    mistake, message, advice, read, example, places, _, blames = problem
    migrated = Problem(
        mistake,
        Message.from_json(message),
        Message.from_json(advice) if advice else None,
        read,
        Example(*example) if example else None,
        [Place(file, line, code) for file, line, code in places if code],  # others were made up
        blames=blames,
    )
    return Verdict(name, track, "failed", results, without_texts(migrated), most)


def _rename_keys(migrated: Record, course: Course, saved: Cache) -> None:
    """Gives each saved key its present name, if its kata's files are still the same."""
    for name, old_name in migrated.keys.items():
        kata = course.katas.get(name)
        if kata is None or old_name != _key_name_in_format_1(course, kata, migrated.seed):
            continue
        migrated.keys[name] = key_name(course, kata, migrated.seed)
        if key := saved.get(old_name, old_name):
            saved.put(migrated.keys[name], key_seal(course, kata, migrated.seed), key)


def _key_name_in_format_1(course: Course, kata: Kata, seed: int) -> str:
    folders = (kata.folder, kata.folder.parent, kata.folder.parent.parent)
    paths = sorted((path for folder in folders for path in folder.glob("*.py")), key=Path.as_posix)
    paths = [
        path for path in paths if path != built_in_root() / CHECKS / "spies.py"
    ]  # a newer file
    paths.append(kata.folder / "kata.toml")
    paths += [earlier.solution for earlier in course.with_earlier([kata])]
    texts = [path.read_text(encoding="utf-8-sig") for path in paths if path.exists()]
    return f"{kata.name}-{digest('0.1.0', str(seed), *texts)[:16]}"
