"""The one rule for what a kata depends on. Every cache, and a regrade's record, goes by it.

A kata depends on its cases, mistakes, driver and checks, on its solution and those that it uses,
and on all that these reach: course files that they import, data that they read, and libraries.
Its title, hints, page, experiment and other right answers change no verdict, and are left out.
"""

import os
import re
from collections.abc import Iterator
from fnmatch import fnmatch
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mlkata.model.course import CHECKS, TRANSLATIONS, Course, Kata, built_in_root

# Patterns, since parsing every file would take longer than grading. They may find too much.
_FROM_IMPORT = re.compile(r"^[ \t]*from +(\.*)([\w.]*) +import +(\([^)]*|.*)", re.MULTILINE)
_PLAIN_IMPORT = re.compile(r"^[ \t]*import +(.*)", re.MULTILINE)
_SIGNS_OF_READING = (
    *("__file__", "find_spec", "sys.path"),
    *("open(", "Path(", "files(", ".read_", "txt(", "load("),
)
_STRING = re.compile(r"""(?=(?:"([^"\n]{1,200})"|'([^'\n]{1,200})'))""")
_NOT_DATA = (".py", ".pyc", ".md", "~", "kata.toml", "track.toml", "survivors.toml")
_SPIES = "spies.py"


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
    folder = kata.folder
    waiting = [folder / name for name in own_names]
    waiting += [earlier.solution for earlier in course.with_earlier([kata])]
    waiting += also
    files: dict[Path, bytes] = {}
    libraries = {"numpy", *kata.libraries}
    for path in waiting:  # the list grows as files name others
        if path in files or not path.is_file():
            continue
        files[path] = path.read_bytes().replace(b"\r\n", b"\n")
        if b"spy(" in files[path] and (spies := spies_file(course, kata)):
            waiting.append(spies)
        if path.suffix != ".py":
            continue
        mentions = _mentions(files[path])
        libraries.update(mentions.libraries)
        for level, module in mentions.relative_imports:
            waiting += _module_files(path.parents[level - 1], module)
        if mentions.strings is not None:
            # It may also put a folder on the import path, or read data from inside a library.
            modules = [f"{name}.py" for name in mentions.libraries]
            waiting += _files_to_read(kata, path, [*mentions.strings, *modules])
            libraries.update(mentions.strings)
    return Dependencies(files, libraries)


def spies_file(course: Course, kata: Kata) -> Path | None:
    """Returns the `spies.py` that is nearest to a kata: in its folder, its track or a course."""
    roots = [kata.root, *reversed(course.roots), built_in_root()]
    for folder in (kata.folder, kata.folder.parent, *(root / CHECKS for root in roots)):
        if (folder / _SPIES).is_file():
            return folder / _SPIES
    return None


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
    if not any(sign in text for sign in _SIGNS_OF_READING):
        return _Mentions(relative_imports, libraries, None)
    strings = [double or single for double, single in _STRING.findall(text)]
    return _Mentions(relative_imports, libraries, strings)


def _module_files(folder: Path, module: str) -> Iterator[Path]:
    """Yields each file that importing the module from this folder runs."""
    place = str(folder)  # this runs for every name that is imported, and a Path is slow
    files = [os.path.join(place, "__init__.py")]
    for name in filter(None, module.split(".")):
        place = os.path.join(place, name)
        files += [f"{place}.py", os.path.join(place, "__init__.py")]
    yield from (Path(file) for file in files if os.path.isfile(file))


def _files_to_read(kata: Kata, reader: Path, strings: list[str]) -> Iterator[Path]:
    """Yields the data beside a file that reads files, and whatever its strings name.

    A path may be put together from several strings, so names are followed one folder at a time,
    from each folder above the file, from the one beside the course, and from the current one.
    """
    yield from _data_below(reader.parent, deep=reader.parent == kata.folder)
    yield from (
        Path(string) for string in strings if os.path.isabs(string) and os.path.isfile(string)
    )
    names = {name for string in strings for name in re.split(r"[/\\]", string)}
    patterns = [name for name in names if re.fullmatch(r"[\w-]*\*[\w-]*\.\w+", name)]
    above = [folder for folder in reader.parents if folder.is_relative_to(kata.root)]
    starts = [*above, kata.root.parent, Path.cwd()]
    folders = list(dict.fromkeys(starts))
    for folder in folders:  # the list grows as named folders are found
        takes_patterns = folder in above or folder not in starts
        for name in _names_in(folder):
            fits_pattern = takes_patterns and any(fnmatch(name, pattern) for pattern in patterns)
            if name not in names and not fits_pattern:
                continue
            path = folder / name
            if not path.is_dir():
                yield path
            elif path not in folders and not path.is_symlink():
                folders.append(path)
                if path.is_relative_to(kata.root):
                    yield from _data_below(path, deep=True)


def _data_below(folder: Path, *, deep: bool) -> Iterator[Path]:
    for name in _names_in(folder):
        path = folder / name
        if not path.is_dir():
            if not name.endswith(_NOT_DATA):
                yield path
        elif deep and not path.is_symlink() and name not in ("__pycache__", TRANSLATIONS):
            yield from _data_below(path, deep=True)


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except OSError:
        return []
