"""The one rule for what a kata depends on. Every cache, and a regrade's record, goes by it.

A kata depends on its cases, mistakes, driver and checks, on its solution and those that it uses,
and on all that these reach: course files that they import, data that they read, and libraries.
Its title, hints, page, experiment and other right answers change no verdict, and are left out.
"""

import os
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mlkata.course import CHECKS, Course, Kata

# Patterns, since parsing every file would take longer than grading. They may find too much.
_FROM_IMPORT = re.compile(r"^[ \t]*from +(\.*)([\w.]*) +import +(\([^)]*|.*)", re.MULTILINE)
_PLAIN_IMPORT = re.compile(r"^[ \t]*import +(.*)", re.MULTILINE)
_READS_FILES = re.compile(r"__file__|find_spec|\b(open|Path|files|read_\w+|\w*txt|load)\(")
_STRING = re.compile(r"""(?=["']([\w./\\: -]{1,200})["'])""")
_NOT_DATA = (".py", ".pyc", ".md", "~", "kata.toml", "track.toml", "survivors.toml")


class Dependencies(NamedTuple):
    """Each file's content, with plain line ends, and the names of the libraries."""

    files: dict[Path, bytes]
    libraries: set[str]


class _Mentions(NamedTuple):
    """What one Python file names. `strings` is None if it reads no file."""

    relative_imports: list[tuple[int, str]]
    libraries: list[str]
    strings: list[str] | None


def dependencies_of(course: Course, kata: Kata, *also: Path) -> Dependencies:
    """Returns what the kata's verdicts depend on, and what the files in `also` do."""
    own_names = ("key.json", "cases.py", "mistakes.py", "driver.py", f"test_{kata.name}.py")
    waiting = [kata.folder / name for name in own_names]
    waiting += [earlier.solution for earlier in course.with_earlier([kata])]
    waiting += also
    files: dict[Path, bytes] = {}
    libraries = {"numpy", *kata.libraries}
    for path in waiting:  # the list grows as files name others
        if path in files or not path.is_file():
            continue
        files[path] = path.read_bytes().replace(b"\r\n", b"\n")
        if path.suffix != ".py":
            continue
        mentions = _mentions(files[path])
        libraries.update(mentions.libraries)
        for level, module in mentions.relative_imports:
            waiting += _module_files(path.parents[level - 1], module)
        if mentions.strings is not None:
            waiting += _data_files(kata, path, mentions.strings)
            libraries.update(mentions.strings)  # data may come from inside a library
    return Dependencies(files, libraries)


@lru_cache(maxsize=1000)
def _mentions(content: bytes) -> _Mentions:
    text = content.decode("utf-8-sig", errors="replace")
    relative_imports = []
    libraries = []
    for dots, module, names in _FROM_IMPORT.findall(text):
        if not dots:
            libraries.append(module.partition(".")[0])
            continue
        relative_imports.append((len(dots), module))
        for name in re.findall(r"\w+", names):  # each may be a module itself
            relative_imports.append((len(dots), f"{module}.{name}"))
    for names in _PLAIN_IMPORT.findall(text):
        libraries += re.findall(r"(?:^|,) *(\w+)", names)
    strings = _STRING.findall(text) if _READS_FILES.search(text) else None
    return _Mentions(relative_imports, libraries, strings)


def _module_files(folder: Path, module: str) -> Iterator[Path]:
    """Yields each file that importing the module from this folder may run."""
    yield folder / "__init__.py"
    for name in filter(None, module.split(".")):
        yield folder / f"{name}.py"
        folder /= name
        if not folder.is_dir():
            return
        yield folder / "__init__.py"


def _data_files(kata: Kata, reader: Path, strings: list[str]) -> Iterator[Path]:
    """Yields the data beside a file that reads files, and whatever its strings lead to."""
    yield from _data_in(reader.parent)
    starts = [folder for folder in reader.parents if folder.is_relative_to(kata.root)]
    for start in (*starts, Path()):
        present = {"..", ".", *os.listdir(start)}
        for string in dict.fromkeys(strings):
            if os.path.isabs(string) or re.split(r"[/\\]", string)[0] in present:
                yield from _named_data(kata, Path(os.path.abspath(start / string)))


def _named_data(kata: Kata, path: Path) -> Iterator[Path]:
    if os.path.isfile(path):
        yield path
        return
    # A word in a string may happen to name a track, or a folder that holds the whole course.
    is_data_folder = path.is_relative_to(kata.root) and not (kata.root / CHECKS).is_relative_to(
        path
    )
    if is_data_folder:
        for folder, subfolders, _ in os.walk(path):
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            yield from _data_in(Path(folder))


def _data_in(folder: Path) -> Iterator[Path]:
    for name in sorted(os.listdir(folder)):
        if not name.startswith(".") and not name.endswith(_NOT_DATA):
            yield folder / name
