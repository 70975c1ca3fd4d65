"""A folder or a zip as one flat list. Nothing is unpacked to disk, and no link is followed."""

import os
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, Literal, NamedTuple

READ_ERRORS = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error)
_MAX_DEPTH = 40
_CLUTTER = {
    *("__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__", "node_modules"),
    *("site-packages", ".git", ".venv", ".grader", ".cache", ".mypy_cache", ".ruff_cache"),
}
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others unpack all at once


class Entry(NamedTuple):
    """A file or a folder, by the parts of its path.

    A `refused` one is a link, a device, a path that leads outside, or a rare kind of compression.
    """

    parts: tuple[str, ...]
    kind: Literal["file", "folder", "refused"]
    open: Callable[[], IO[bytes]]

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    def read(self, most: int) -> bytes:
        """Returns up to `most` bytes and one more, which shows that the file is larger."""
        with self.open() as file:
            return file.read(most + 1)


def folder_entries(root: Path, leave_out: Path) -> Iterator[Entry]:
    """Yields all that is below a folder, but for clutter and the folder `leave_out`."""
    waiting: list[tuple[str, tuple[str, ...]]] = [(str(root.resolve()), ())]
    left_out = str(leave_out.resolve())
    while waiting:
        folder, above = waiting.pop()
        try:
            children = list(os.scandir(folder))
        except OSError:
            if not above:
                raise
            yield Entry((*above, "*"), "refused", partial(_open, folder))
            continue
        for child in children:
            if _is_clutter(child.name) or child.path == left_out:
                continue
            parts = (*above, _as_text(child.name))
            opener = partial(_open, child.path)
            if child.is_dir(follow_symlinks=False):
                waiting.append((child.path, parts))
                yield Entry(parts, "folder", opener)
            else:
                is_file = child.is_file(follow_symlinks=False)
                yield Entry(parts, "file" if is_file else "refused", opener)


def zip_entries(archive: zipfile.ZipFile) -> Iterator[Entry]:
    """Yields all that is in a zip, but for clutter."""
    for member in archive.infolist():
        name = _as_text(member.filename).replace("\\", "/")
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if not parts or any(map(_is_clutter, parts)):
            continue
        opener = partial(archive.open, member)
        leads_outside = ".." in parts or name.startswith("/")
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        is_odd = member.compress_type not in _BOUNDED_METHODS or len(parts) > _MAX_DEPTH
        if leads_outside or is_link or is_odd:
            yield Entry(parts[:_MAX_DEPTH], "refused", opener)
        else:
            yield Entry(parts, "folder" if name.endswith("/") else "file", opener)


def unpacked_size(archive: zipfile.ZipFile) -> int:
    return sum(member.file_size for member in archive.infolist())


def _open(path: str) -> IO[bytes]:
    return open(path, "rb")


def _is_clutter(name: str) -> bool:
    return name.startswith("._") or name in _CLUTTER


def _as_text(name: str) -> str:
    return unicodedata.normalize("NFC", name.encode(errors="backslashreplace").decode())
