"""Going back to a stub without ever losing the answer."""

from pathlib import Path

from mlkata.model.course import Kata
from mlkata.model.stubs import stub
from mlkata.model.workspace import Workspace
from mlkata.support.files import write_atomically


def reset(workspace: Workspace, kata: Kata) -> Path | None:
    """Puts the stub back, and returns the backup of the answer if there was one to keep."""
    answer = workspace.exercises / kata.file
    fresh = stub(kata).encode()
    backup = None
    with workspace.locked():
        if answer.exists():
            content = answer.read_bytes()
            if content == fresh:
                return None
            backup = _unused_name(workspace.records / "backups", kata)
            write_atomically(backup, content)  # on disk before the answer is touched
        write_atomically(answer, fresh)
    return backup


def _unused_name(folder: Path, kata: Kata) -> Path:
    number = 1
    while (folder / f"{kata.name}.{number}.py").exists():
        number += 1
    return folder / f"{kata.name}.{number}.py"
