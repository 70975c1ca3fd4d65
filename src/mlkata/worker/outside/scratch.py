"""A job's own folder: how full it may get, and its removal whatever an answer left in it."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress

MAX_BYTES = 100 * 2**20
MAX_FILES = 1000


@contextmanager
def scratch_folder(parent: str | None = None) -> Iterator[str]:
    """Gives a new folder to a `with` block, and then removes it."""
    folder = tempfile.mkdtemp(prefix="mlkata-", dir=parent)
    try:
        yield folder
    finally:
        try:
            os.rmdir(folder)  # most answers write nothing
        except OSError:
            if sys.platform != "win32":  # where a junction would pass for a folder of its own
                with suppress(OSError):
                    _flatten(folder)
            shutil.rmtree(folder, ignore_errors=True)


def is_overfull(scratch: str) -> bool:
    """Tells whether a scratch folder holds too many bytes or files."""
    size = 0
    files = 0
    folders = [scratch]
    for folder in folders:  # the list grows as subfolders are found
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    size += entry.stat(follow_symlinks=False).st_size
                    files += 1
                    if size > MAX_BYTES or files > MAX_FILES:
                        return True
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
        except FileNotFoundError:  # the answer has just removed it
            continue
        except OSError:  # too deep or locked: what cannot be measured is not let through
            return sys.platform != "win32"
    return False


def _flatten(scratch: str) -> None:
    """Moves every folder to the top, as `rmtree` runs out of stack on a deep tree."""
    folders = [] if os.path.islink(scratch) else [scratch]
    for folder in folders:
        for entry in list(os.scandir(folder)):
            if entry.is_dir(follow_symlinks=False):
                folders.append(os.path.join(scratch, os.urandom(8).hex()))
                os.chmod(entry.path, 0o700)
                os.rename(entry.path, folders[-1])
