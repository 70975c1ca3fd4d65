"""What the in-page grader downloads: the grader itself, the public checks, and a key per kata."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

import mlkata
from mlkata.cache import Cache
from mlkata.course import Course, Kata
from mlkata.handout.public_course import Files, public_course
from mlkata.key.store import KeyStore
from mlkata.zips import write_zip
from website import CACHE

SEED = 8_675_209  # its keys are public, so it is not a seed that a teacher would pick for a regrade


def runs_in_browser(course: Course, kata: Kata) -> bool:
    """It needs only NumPy, and its key may be public. So do the katas that it builds on."""
    return all(k.handout and not k.libraries and not k.preload for k in course.with_earlier([kata]))


def write(folder: Path, course: Course, katas: Sequence[Kata]) -> None:
    """Every archive unpacks into the one folder from which `browser/page_grader.py` runs."""
    keys = KeyStore(course, SEED, Cache(CACHE / "keys"))
    public = public_course(course, [k for k in katas if runs_in_browser(course, k)], keys)
    for name in [name for name in public if name.endswith("/key.json")]:
        kata = PurePosixPath(name).parent.name
        write_zip(folder / "keys" / f"{kata}.zip", {name: public.pop(name)})
    write_zip(folder / "grader.zip", public | _code())


def _code() -> Files:
    package = Path(mlkata.__file__).parent
    paths = [*package.rglob("*.py"), *package.glob("locales/**/*.[mp]o")]
    code = {path.relative_to(package.parent).as_posix(): path.read_bytes() for path in paths}
    code = {name: text for name, text in code.items() if not name.startswith("mlkata/bundled/")}
    entry = Path(__file__).with_name("browser") / "page_grader.py"
    return code | {entry.name: entry.read_bytes()}
