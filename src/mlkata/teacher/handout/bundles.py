"""Where a platform's bundle may go, and what must be kept from the one that it replaces."""

import secrets
import zlib
from pathlib import Path

from mlkata.messages import msg
from mlkata.model.errors import UsageError
from mlkata.platforms.gradescope import SECRET_SEED
from mlkata.support.files import Files
from mlkata.teacher.handout.assignment import GRADER
from mlkata.teacher.handout.storage import Folder, Zip, is_zip

_CLASSROOM50_BYTES = 10 * 2**20


class Classroom50:
    """A folder that may take Classroom 50's bundle: a new one, or an earlier bundle's."""

    def __init__(self, path: Path, handout: Path) -> None:
        self._folder = Folder(path)
        if _is_within(path, handout) or _is_within(handout, path) or is_zip(path):
            raise UsageError(msg("--classroom50 takes a folder of its own, outside the handout."))
        if not self._folder.is_empty() and not self._folder.grader_names():
            raise _in_the_way(path)
        if (path / "exercises").exists():
            raise _in_the_way(path)

    def require_fit(self, files: Files) -> None:
        """Refuses a bundle that is too large for Classroom 50."""
        if len(zlib.compress(b"".join(files.values()))) > _CLASSROOM50_BYTES:
            raise UsageError(msg("Classroom 50 takes at most 10 MiB. Choose fewer katas."))

    def write(self, files: Files) -> None:
        self._folder.change(files, self._folder.grader_names() - files.keys())


class Gradescope:
    """A zip that may take Gradescope's bundle. Its `seed` is that of the bundle it replaces."""

    def __init__(self, path: Path, public: list[Path]) -> None:
        if not is_zip(path):
            raise UsageError(msg("--gradescope takes the name of a zip, ending in .zip."))
        # Other handouts and bundles, and Classroom 50's own repository, are public too.
        above = path.resolve().parents
        marked = any((p / GRADER).is_dir() or p.name == "autograders" for p in above)
        if marked or any(_is_within(path, folder) for folder in public):
            raise UsageError(
                msg("The Gradescope bundle is secret. Keep it out of what learners can read.")
            )
        self.seed = secrets.randbits(63)
        if path.exists():
            stored = Zip(path).read(SECRET_SEED)
            if stored is None:
                raise _in_the_way(path)
            self.seed = int(stored)


def _is_within(path: Path, folder: Path) -> bool:
    """Tells whether a path is in a folder, ignoring letter case as Windows and macOS do."""
    return Path(str(path.resolve()).lower()).is_relative_to(str(folder.resolve()).lower())


def _in_the_way(path: Path) -> UsageError:
    return UsageError(msg("{file} exists and is not a bundle. Choose a new name.", file=str(path)))
