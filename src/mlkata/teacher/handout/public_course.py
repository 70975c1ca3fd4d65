"""The side of a kata that anyone may see: enough to grade an answer, and none of its solution."""

from collections.abc import Iterable
from pathlib import Path

from mlkata.grading.key.dependencies import spies_file
from mlkata.grading.key.store import KeyStore
from mlkata.grading.walkthrough import pools
from mlkata.messages import msg
from mlkata.model.course import CHECKS, Course, Kata
from mlkata.model.errors import KataError, UngradableError
from mlkata.model.stubs import source_stub
from mlkata.support.files import Files, below
from mlkata.teacher.handout.public_translations import public_translations


def public_course(course: Course, katas: Iterable[Kata], keys: KeyStore) -> Files:
    """Returns a course folder for these katas and those that they use, on the seed of `keys`.

    Whoever can read a key knows the expected results, so keep one from a secret seed private.
    """
    tracks: dict[str, Files] = {}
    for kata in course.with_earlier(katas):
        track = tracks.setdefault(kata.track, {})
        titles = [root / CHECKS / kata.track / "track.toml" for root in course.roots]
        track |= _present([*titles, kata.folder.parent / "checks.py"])
        track |= below(kata.name, _kata_files(course, kata, keys))
    files: Files = {}
    for name, track in tracks.items():
        track |= public_translations(course, name, track)
        files |= below((CHECKS / name).as_posix(), track)
    return files


def number_pools(course: Course, katas: Iterable[Kata], keys: KeyStore) -> Files:
    """Returns the files that let `kata explain` tick values in such a course folder."""
    files: Files = {}
    for kata in course.with_earlier(katas):
        name = (CHECKS / kata.track / kata.name / pools.FILE).as_posix()
        files[name] = pools.Pools(course, kata, keys.get(kata)).encode()
    return files


def _kata_files(course: Course, kata: Kata, keys: KeyStore) -> Files:
    files = _present(
        kata.folder / name for name in ("kata.toml", f"test_{kata.name}.py", "driver.py")
    )
    files["key.json"] = _key(kata, keys)
    files["stub.py"] = source_stub(kata).encode()
    spies = spies_file(course, kata)
    if spies and b'"spy"' in files["key.json"]:
        files[spies.name] = spies.read_bytes()
    return files


def _present(paths: Iterable[Path]) -> Files:
    """Returns those of these files that exist, by their names. A later one wins."""
    return {path.name: path.read_bytes() for path in paths if path.is_file()}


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
