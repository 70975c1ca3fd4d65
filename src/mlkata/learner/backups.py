"""Going back to a stub without ever losing the answer."""

from itertools import count
from pathlib import Path

from mlkata.course import Kata
from mlkata.files import write_atomically
from mlkata.stubs import stub
from mlkata.workspace import Workspace


def reset(workspace: Workspace, kata: Kata) -> Path | None:
    """Returns the backup, which is on disk before the answer is touched, if one was needed."""
    answer, fresh = workspace.exercises / kata.file, stub(kata).encode()
    with workspace.locked():
        content = answer.read_bytes() if answer.exists() else None
        if content == fresh:
            return None
        backup = None
        if content is not None:
            folder = workspace.records / "backups"
            numbered = (folder / f"{kata.name}.{number}.py" for number in count(1))
            backup = next(path for path in numbered if not path.exists())
            write_atomically(backup, content)
        write_atomically(answer, fresh)
    return backup
