"""The files that a confined answer may read: Python and its libraries, less what gives away."""

import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import mlkata

_SYSTEM = (
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/usr/share/zoneinfo",
    "/etc/ld.so.cache",
    "/dev/urandom",
    "/sys/devices/system/cpu",
    "/nix/store",
    "/opt/homebrew/Cellar",
    "/usr/local/Cellar",
)
_COURSE_IN_A_WHEEL = "mlkata/bundled"


class Reach(NamedTuple):
    """Everything below `roots` except `holes`. All are real paths, with no links in them."""

    roots: list[str]
    holes: list[str]

    def pieces(self) -> Iterator[tuple[str, bool]]:
        """Yields the same reach without holes: each path, and whether all below it may be read."""
        above = {str(parent) for hole in self.holes for parent in Path(hole).parents}
        waiting = list(self.roots)
        while waiting:
            path = waiting.pop()
            if path in self.holes:
                continue
            is_whole = path not in above
            yield path, is_whole
            if not is_whole:
                waiting += [entry.path for entry in os.scandir(path) if not entry.is_symlink()]


def library_reach(
    hidden: Iterable[Path], extra: Iterable[Path] = (), secret_libraries: Iterable[str] = ()
) -> Reach:
    """Returns what an answer may read: the libraries and `extra`, without what is hidden or secret.

    A library inside a hidden folder stays in reach, as a `.venv` inside a clone must.
    """
    packages = _real(_package_folders())
    searched = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    roots = packages | _real(
        [
            *_SYSTEM,
            *extra,
            *filter(os.path.isabs, searched),
            *mlkata.__path__,
            sysconfig.get_path("stdlib"),
            Path(sys.base_prefix, "lib"),
            Path(sys.base_exec_prefix, sys.platlibdir),
        ]
    )
    other_pythons: list[Path] = []
    for root in roots:
        other_pythons += Path(root).glob("python3*/*-packages")
        other_pythons += Path(root).glob("*-packages")
    secret = [_COURSE_IN_A_WHEEL, *secret_libraries]
    revealing = [Path(folder, name) for folder in packages for name in secret]
    closed = _real([*hidden, *revealing]) | (_real(other_pythons) - packages)
    roots -= closed
    holes = [path for path in closed if any(Path(path).is_relative_to(root) for root in roots)]
    return Reach(sorted(roots), sorted(holes))


def _package_folders() -> Iterator[Path]:
    """Yields the folders of packages. The rest of the import path may be the teacher's own."""
    yield from (Path(entry) for entry in sys.path if entry.endswith("-packages"))
    numpy = find_spec("numpy")
    if numpy and numpy.origin:
        yield Path(numpy.origin).parents[1]


def _real(paths: Iterable[str | Path]) -> set[str]:
    return {os.path.realpath(path) for path in paths if os.path.exists(path)}
