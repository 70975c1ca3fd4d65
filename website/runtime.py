"""What the in-page grader downloads: the grader itself, the public checks, and a key per kata."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from mlkata.grading.key.store import KeyStore
from mlkata.grading.walkthrough import pools
from mlkata.model.course import Course, Kata
from mlkata.support.cache import Cache
from mlkata.support.files import Files
from mlkata.support.zips import write_zip
from mlkata.teacher.handout.public_course import number_pools, public_course
from mlkata.teacher.handout.vendoring import modules_named_in, vendored
from website import CACHE

SEED = 8_675_209  # its keys are public, so it is not a seed that a teacher would pick for a regrade


def runs_in_browser(course: Course, kata: Kata) -> bool:
    """Tells whether a kata and those it builds on need only NumPy, and may have public keys."""
    return all(k.handout and not k.libraries and not k.preload for k in course.with_earlier([kata]))


def write(folder: Path, course: Course, katas: Sequence[Kata]) -> None:
    """Writes the grader and the keys as zips, which all unpack into one folder in the browser."""
    keys = KeyStore(course, SEED, Cache(CACHE / "keys"))
    in_browser = [kata for kata in katas if runs_in_browser(course, kata)]
    public = public_course(course, in_browser, keys)
    numbers = number_pools(course, in_browser, keys)
    for name in [name for name in public if name.endswith("/key.json")]:
        key = PurePosixPath(name)
        pool = str(key.with_name(pools.FILE))
        files = {name: public.pop(name), pool: numbers[pool]}
        write_zip(folder / "keys" / f"{key.parent.name}.zip", files)
    write_zip(folder / "grader.zip", public | _code())


def _code() -> Files:
    entry = Path(__file__).with_name("browser") / "page_grader.py"
    code = entry.read_bytes()
    return vendored(modules_named_in(code)) | {entry.name: code}
