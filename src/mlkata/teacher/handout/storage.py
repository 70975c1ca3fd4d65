"""Where a handout or a bundle is kept: a folder, or a zip."""

import zipfile
from pathlib import Path
from typing import Protocol

from mlkata.messages import msg
from mlkata.model.errors import UsageError
from mlkata.support.files import Files, write_files
from mlkata.support.zips import write_zip
from mlkata.teacher.handout.assignment import GRADER


class Storage(Protocol):
    path: Path

    def is_empty(self) -> bool: ...

    def read(self, name: str) -> bytes | None: ...

    def grader_names(self) -> set[str]:
        """Returns the paths of the files in `.grader/`."""

    def change(self, files: Files, removed: set[str]) -> None: ...


def storage_at(path: Path) -> Storage:
    return Zip(path, path.stem) if is_zip(path) else Folder(path)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


class Folder:
    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            raise UsageError(msg("{folder} is not a folder.", folder=str(path)))
        self.path = path

    def is_empty(self) -> bool:
        return not any(self.path.glob("*"))

    def read(self, name: str) -> bytes | None:
        return (self.path / name).read_bytes() if (self.path / name).is_file() else None

    def grader_names(self) -> set[str]:
        paths = (path for path in self.path.glob(f"{GRADER}/**/*") if path.is_file())
        return {p.relative_to(self.path).as_posix() for p in paths if p.suffix != ".pyc"}

    def change(self, files: Files, removed: set[str]) -> None:
        root = self.path.resolve()
        for name in (*files, *removed):  # the folder may be a learner's clone
            if (root / name).resolve() != root / name:
                raise UsageError(
                    msg("{file} is behind a link. Nothing was changed.", file=str(self.path / name))
                )
        for name in removed:
            (root / name).unlink()
        write_files(root, files)


class Zip:
    """A zip. If `top` is given, all is in one folder: the zip's own, or else that one."""

    def __init__(self, path: Path, top: str = "") -> None:
        self.path = path
        try:
            with zipfile.ZipFile(path) as archive:
                members = (member for member in archive.infolist() if not member.is_dir())
                self._files = {member.filename: archive.read(member) for member in members}
        except FileNotFoundError:
            self._files = {}
        except zipfile.BadZipFile as error:
            message = msg("{file} cannot be read: {error}", file=str(path), error=str(error))
            raise UsageError(message) from error
        self._prefix = ""
        if top:
            tops = [name.partition(f"{GRADER}/")[0] for name in self._files if f"{GRADER}/" in name]
            self._prefix = min(tops, key=len, default=f"{top}/")

    def is_empty(self) -> bool:
        return not self.path.exists()

    def read(self, name: str) -> bytes | None:
        return self._files.get(self._prefix + name)

    def grader_names(self) -> set[str]:
        names = (name for name in self._files if name.startswith(f"{self._prefix}{GRADER}/"))
        return {name.removeprefix(self._prefix) for name in names}

    def change(self, files: Files, removed: set[str]) -> None:
        for name in removed:
            del self._files[self._prefix + name]
        self._files |= {self._prefix + name: content for name, content in files.items()}
        write_zip(self.path, self._files)
