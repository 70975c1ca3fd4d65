"""Importing a kata's hidden side. Each course is a package, so relative imports work in it."""

import sys
from collections.abc import Mapping
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType

from mlkata.grading.key.dependencies import spies_file
from mlkata.model.course import CHECKS, Course, Kata
from mlkata.support.cache import digest
from mlkata.worker.inside.calls import Caller

_last_seen: dict[Path, bytes] = {}


def load(kata: Kata, file_stem: str) -> ModuleType:
    """Imports one of the files in a kata's folder."""
    package = _package(kata)
    if package not in sys.modules:
        module = ModuleType(package)
        module.__path__ = [str(kata.root / CHECKS)]
        sys.modules.setdefault(package, module)
    return import_module(f"{package}.{kata.track}.{kata.name}.{file_stem}")


def driver_source(kata: Kata) -> str:
    """Returns the text of the kata's `driver.py`, if it has one."""
    path = kata.folder / "driver.py"
    return path.read_text(encoding="utf-8-sig") if path.exists() else ""


def spies_source(course: Course, kata: Kata) -> str:
    """Returns the text of the module that makes this kata's toy models, if there is one."""
    path = spies_file(course, kata)
    return path.read_text(encoding="utf-8-sig") if path else ""


def caller_for(course: Course, kata: Kata) -> Caller:
    """Returns what calls this kata's answers in this process, as a worker would."""
    return Caller(driver_source(kata), spies_source(course, kata))


def forget_if_changed(kata: Kata, files: Mapping[Path, bytes]) -> None:
    """Has the kata's course imported afresh if one of these files changed since the last call."""
    has_changed = any(_last_seen.get(path, content) != content for path, content in files.items())
    _last_seen.update(files)
    if has_changed:
        invalidate_caches()
        for name in list(sys.modules):
            if name.startswith(_package(kata)):
                del sys.modules[name]


def _package(kata: Kata) -> str:
    return f"mlkata_course_{digest(str(kata.root))[:8]}"
