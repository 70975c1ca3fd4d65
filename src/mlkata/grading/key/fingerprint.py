"""Fingerprints of all that a key or a verdict depends on, apart from the seed and the answer."""

import os
import sys
from collections.abc import Iterable
from functools import cache

import mlkata
from mlkata.grading.key.dependencies import Dependencies
from mlkata.model.course import Kata
from mlkata.support.cache import digest

# All else in the package counts, so that a new folder is never forgotten.
_NOT_THE_GRADER = (
    *("bundled", "locales", "__pycache__"),
    *("commands", "teacher", "platforms", "learner", "submissions", "output"),
)
# What a library is installed as, where that is not its own name, and what it computes with.
_INSTALLED_AS = {"sklearn": ("scikit_learn", "scipy"), "lightgbm": ("lightgbm", "scipy")}


def kata_fingerprint(kata: Kata, dependencies: Dependencies) -> str:
    """Returns a hash that changes whenever a verdict on this kata might."""
    return digest(
        _grader_fingerprint(),
        kata.grading_settings,
        *library_versions(dependencies.libraries),
        *dependencies.files.values(),
    )


def library_versions(libraries: Iterable[str]) -> list[str]:
    """Returns Python's version, and that of each installed library with one of these names."""
    installed = _installed_versions()
    found = set()
    for library in libraries:
        for name in _INSTALLED_AS.get(library, [library]):
            if name in installed:
                found.add(f"{name}-{installed[name]}")
    return [f"python-{sys.version.split()[0]}", *sorted(found)]


@cache
def _installed_versions() -> dict[str, str]:
    """Reads folder names, as importlib.metadata alone would take a tenth of a check's time."""
    versions: dict[str, str] = {}
    for folder in filter(os.path.isdir, sys.path):
        for entry in os.listdir(folder):
            if entry.endswith(".dist-info"):
                name, _, version = entry.removesuffix(".dist-info").partition("-")
                versions.setdefault(name.lower(), version)
    return versions


@cache
def _grader_fingerprint() -> str:
    contents = []
    for folder, subfolders, names in os.walk(mlkata.__path__[0]):
        subfolders[:] = sorted(name for name in subfolders if name not in _NOT_THE_GRADER)
        for name in sorted(names):
            if name.endswith(".py"):
                with open(os.path.join(folder, name), "rb") as file:
                    contents.append(file.read())
    return digest(*contents)
