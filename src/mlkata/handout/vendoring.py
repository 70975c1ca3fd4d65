"""The part of mlkata that a learner's commands need, and the libraries that it runs on."""

import re
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from mlkata.course import Kata, built_in_root
from mlkata.errors import missing_library
from mlkata.handout.public_course import Files

_PACKAGE = Path(__file__).parents[1]
_LIBRARIES = ("filelock", "numpy", "psutil")
_LEFT_OUT = (
    "author/",
    "authoring.py",
    "bundled/",  # the course inside a wheel, with its solutions
    "classroom/",
    "confine/",
    "handout/",
    "key/build.py",
    "key/variants.py",
    "learner/comparison.py",
    "learner/install.py",
    "pytest_plugin.py",
    "show/",
    "tables.py",
    *(
        f"commands/{name}.py"
        for name in ("assign", "grade", "init", "new", "show", "solution", "verify")
    ),
)
_NEEDED_ANYWAY = (
    *(
        f"classroom/{name}.py"
        for name in ("__init__", "candidates", "entries", "notebooks", "places", "search")
    ),
    *(f"confine/{name}.py" for name in ("__init__", "kernel", "offline", "seccomp")),
)


def grader_files() -> Files:
    paths = [*_PACKAGE.rglob("*.py"), *_PACKAGE.glob("locales/**/*.mo")]
    names = sorted(path.relative_to(_PACKAGE).as_posix() for path in paths)
    return {
        f"mlkata/{name}": (_PACKAGE / name).read_bytes()
        for name in names
        if name in _NEEDED_ANYWAY or not name.startswith(_LEFT_OUT)
    }


def requirements(katas: Iterable[Kata]) -> bytes:
    """Pinned as the course pins them, or else as they are installed here."""
    allowed = {library for kata in katas for library in (*kata.libraries, *kata.preload)}
    constraints = (built_in_root() / "constraints.txt").read_text(encoding="utf-8").splitlines()
    lines: list[str] = []
    for name in sorted(_with_dependencies([*_LIBRARIES, *_distributions(allowed)])):
        pinned = [line for line in constraints if line.startswith(f"{name}==")]
        lines += pinned or [f"{name}=={metadata.version(name)}"]
    return "".join(f"{line}\n" for line in lines).encode()


def _distributions(modules: set[str]) -> list[str]:
    libraries = {module.partition(".")[0] for module in modules} - {"numpy"}
    providers = metadata.packages_distributions() if libraries else {}
    for library in libraries - providers.keys():
        raise missing_library(library, "ModuleNotFoundError")
    return [providers[library][0] for library in libraries]


def _with_dependencies(waiting: list[str]) -> set[str]:
    found: set[str] = set()
    while waiting:
        name = re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", waiting.pop())[0]).lower()
        installed = None if name in found else next(iter(metadata.distributions(name=name)), None)
        if installed:  # what only another system needs is left to its installer
            found.add(name)
            waiting += [line for line in installed.requires or () if "extra ==" not in line]
    return found
