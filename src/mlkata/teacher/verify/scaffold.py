"""Writes a small kata that already grades, for an author to turn into their own."""

import keyword
import re
from collections.abc import Iterator
from pathlib import Path
from string import Template

from mlkata.messages import msg
from mlkata.model.course import CHECKS, Course, Kata
from mlkata.model.errors import UsageError
from mlkata.model.stubs import source_stub
from mlkata.support.files import write_atomically

_TEMPLATES = Path(__file__).with_name("template")
_NAME = "[a-z][a-z0-9_]{0,39}"


def write_kata(course: Course, root: Path, place: str) -> list[Path]:
    """Writes the kata `TRACK/KATA` into the course folder `root`, and returns its files."""
    kata = _new_kata(course, root, place)
    files = dict(_files(kata, new_track=kata.track not in course.tracks))
    exercise = root / "exercises" / kata.file
    for path in (*files, exercise):
        if path.exists():
            raise UsageError(msg("{file} exists already. Nothing was written.", file=str(path)))
    for path, text in files.items():
        write_atomically(path, text)
    write_atomically(exercise, source_stub(kata))
    return [*files, exercise]


def filled_template(name: str, kata: Kata) -> str:
    """Returns the text that `kata new` writes into one of this kata's files."""
    template = Template((_TEMPLATES / f"{name}.txt").read_text(encoding="utf-8"))
    return template.substitute(vars(kata))


def _new_kata(course: Course, root: Path, place: str) -> Kata:
    match = re.fullmatch(rf"({_NAME})[/\\]({_NAME})", place)
    if not match or any(map(keyword.iskeyword, match.groups())):
        raise UsageError(msg("Name it as TRACK/KATA, in lower-case letters, digits and _."))
    track, name = match.groups()
    if name in (*course.katas, *course.tracks, track) or track in course.katas:
        raise UsageError(
            msg(
                "{name} clashes with a kata or a track of the course. Choose another name.",
                name=place,
            )
        )
    last = max((kata.order for kata in course.katas.values() if kata.track == track), default=0)
    return Kata(root, track, name, name.replace("_", " ").capitalize(), [name], last + 10)


def _files(kata: Kata, *, new_track: bool) -> Iterator[tuple[Path, str]]:
    templates = {
        "solution": kata.solution,
        "page": kata.page(),
        "cases": kata.folder / "cases.py",
        "checks": kata.folder / f"test_{kata.name}.py",
        "mistakes": kata.folder / "mistakes.py",
        "right_answers": kata.folder / "right_answers.py",
        "settings": kata.folder / "kata.toml",  # last, since it makes the kata exist
    }
    for name, path in templates.items():
        yield path, filled_template(name, kata)
    if new_track:
        title = kata.track.replace("_", " ").capitalize()
        yield kata.root / CHECKS / kata.track / "track.toml", f'title = "{title}"\norder = 1000\n'
