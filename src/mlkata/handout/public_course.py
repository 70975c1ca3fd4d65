"""The side of a kata that anyone may see: enough to grade an answer, and none of its solution."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from mlkata.course import Course, Kata
from mlkata.errors import KataError, UngradableError
from mlkata.files import write_atomically
from mlkata.key.store import KeyStore
from mlkata.messages import msg
from mlkata.stubs import source_stub

Files = dict[str, bytes]
"""Contents by relative path, with `/` between folders."""


def public_course(course: Course, katas: Iterable[Kata], keys: KeyStore) -> Files:
    """A course folder for these katas and the earlier ones that they use, on the seed of `keys`.

    Whoever can read a key knows the expected results, so keep one from a secret seed private.
    """
    files: Files = {}
    for kata in course.with_earlier(katas):
        for path in _public_paths(course, kata):
            files[_inside_course(course, path)] = path.read_bytes()
        folder = kata.folder.relative_to(kata.root).as_posix()
        files[f"{folder}/key.json"] = _key(kata, keys)
        files[f"{folder}/stub.py"] = source_stub(kata).encode()
    return files


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        write_atomically(folder / name, content, durable=False)


def _key(kata: Kata, keys: KeyStore) -> bytes:
    try:
        return keys.get(kata).encode()
    except KataError:
        raise
    except Exception as error:  # a kata's own code may raise anything
        message = msg(
            "The cases of {kata} cannot be prepared ({error}). See kata verify {kata}.",
            kata=kata.name,
            error=f"{type(error).__name__}: {error}",
        )
        raise UngradableError(message) from error


def _public_paths(course: Course, kata: Kata) -> Iterator[Path]:
    track = kata.folder.parent.relative_to(kata.root)
    titles = [root / track / "track.toml" for root in course.roots]
    own = [kata.folder / name for name in ("kata.toml", f"test_{kata.name}.py", "driver.py")]
    return filter(Path.is_file, [*titles, kata.folder.parent / "checks.py", *own])


def _inside_course(course: Course, path: Path) -> str:
    nearest = max(filter(path.is_relative_to, course.roots), key=lambda root: len(root.parts))
    return path.relative_to(nearest).as_posix()
