"""Puts a built site into its folder. It replaces and deletes only files that a build wrote."""

import shutil
from contextlib import suppress
from pathlib import Path

from website import SHARED, BuildError

LIST = f"{SHARED}/files.txt"
# What a host or a repository adds to a site, and what may be there before the first build.
_OF_THE_HOST = (".git", ".nojekyll", "CNAME", ".DS_Store")


def require_ours(out: Path) -> None:
    """Refuses a folder that holds anything but an earlier build and what was added to that."""
    if not out.exists() or (out / SHARED / "grader.zip").is_file():
        return
    if out.is_file() or any(path.name not in _OF_THE_HOST for path in out.iterdir()):
        raise BuildError(f"{out} holds something other than a built site. Choose another --out.")


def replace(out: Path, site: Path) -> None:
    """Copies the site into `out`, and removes the files that only the earlier build had."""
    files = [path for path in site.rglob("*") if path.is_file() and path.suffix != ".map"]
    names = {path.relative_to(site).as_posix() for path in files}
    earlier = (out / LIST).read_text(encoding="utf-8").splitlines() if (out / LIST).exists() else []
    shutil.copytree(site, out, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.map"))
    for name in set(earlier) - names:
        _remove(out.resolve(), (out / name).resolve())
    (out / LIST).write_text("\n".join(sorted(names)) + "\n", encoding="utf-8")


def _remove(out: Path, file: Path) -> None:
    if not file.is_relative_to(out) or not file.is_file():
        return
    file.unlink()
    with suppress(OSError):  # the first folder that is not empty ends it
        for folder in file.parents:
            folder.rmdir()
