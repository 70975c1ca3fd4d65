"""The list of libraries that a handout installs."""

import re
from collections.abc import Iterable
from importlib import metadata

from mlkata.model.course import Kata, built_in_root
from mlkata.model.errors import missing_library

_FOR_THE_GRADER = ("filelock", "numpy", "psutil")


def requirements(katas: Iterable[Kata]) -> bytes:
    """Returns a requirements file, pinned as the course pins, or else as is installed here."""
    allowed = {library for kata in katas for library in (*kata.libraries, *kata.preload)}
    constraints = (built_in_root() / "constraints.txt").read_text(encoding="utf-8").splitlines()
    lines: list[str] = []
    for name in sorted(_with_dependencies([*_FOR_THE_GRADER, *_distributions(allowed)])):
        pinned = [line for line in constraints if line.startswith(f"{name}==")]
        lines += pinned or [f"{name}=={metadata.version(name)}"]
    return "".join(f"{line}\n" for line in lines).encode()


def _distributions(modules: set[str]) -> list[str]:
    """Returns the names under which pip knows these modules."""
    libraries = {module.partition(".")[0] for module in modules} - {"numpy"}
    providers = metadata.packages_distributions() if libraries else {}  # this is slow
    names = []
    for library in libraries:
        if library not in providers:
            raise missing_library(library, "ModuleNotFoundError")
        names.append(providers[library][0])
    return names


def _with_dependencies(waiting: list[str]) -> set[str]:
    found: set[str] = set()
    while waiting:
        name = _name_in(waiting.pop())
        if name in found:
            continue
        installed = next(iter(metadata.distributions(name=name)), None)
        if installed:  # what only another system needs is left to its installer
            found.add(name)
            waiting += [line for line in installed.requires or () if "extra ==" not in line]
    return found


def _name_in(requirement: str) -> str:
    """Returns `python-dateutil` for `Python_DateUtil>=2.8`."""
    name = re.split(r"[^\w.-]", requirement)[0]
    return re.sub(r"[-_.]+", "-", name).lower()
