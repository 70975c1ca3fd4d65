"""Writes files so that a crash leaves the old one or the new one, never half of either."""

import os
from collections.abc import Mapping
from pathlib import Path

Files = dict[str, bytes]
"""Contents by relative path, with `/` between folders."""


def write_atomically(path: Path, content: str | bytes, *, durable: bool = True) -> None:
    """Writes one file. Pass `durable=False` for one that can be made again after a power cut."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes files that can be made again, by their paths below a folder."""
    for name, content in files.items():
        write_atomically(folder / name, content, durable=False)


def below(folder: str, files: Files) -> Files:
    """Returns the same files, moved into a folder."""
    return {f"{folder}/{name}": content for name, content in files.items()}
