"""An answer as text: its file and the kata files that it imports. Nothing here runs it."""

import ast
import codecs
import warnings
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from mlkata.messages import msg
from mlkata.model.course import Course, Kata
from mlkata.model.errors import UngradableError

MAX_BYTES = 200_000


@dataclass(frozen=True)
class Source:
    """One answer file. `path` becomes its `__file__`, and is never opened."""

    content: bytes
    path: str = field(default="answer.py", compare=False)

    @cached_property
    def text(self) -> str:
        # Windows PowerShell's `>` writes UTF-16. A stray byte can only be in a comment or string.
        wide = self.content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return self.content.decode("utf-16" if wide else "utf-8-sig", errors="replace")

    @property
    def too_large(self) -> bool:
        return len(self.content) > MAX_BYTES

    @cached_property
    def tree(self) -> ast.Module | None:
        """The file's syntax tree, or None if it is too large or has a syntax error."""
        try:
            with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
                return None if self.too_large else ast.parse(self.text)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None

    @property
    def statements(self) -> list[ast.stmt]:
        """The file's top-level statements, or none if it has a syntax error."""
        return self.tree.body if self.tree else []

    @cached_property
    def lines(self) -> list[str]:
        """The lines as Python counts them. `splitlines` would also split at a form feed."""
        return self.text.replace("\r\n", "\n").replace("\r", "\n").split("\n")

    def line(self, number: int) -> str:
        """Returns a line without its indentation, or nothing if the file has no such line."""
        if not 0 < number <= len(self.lines):
            return ""
        return self.lines[number - 1].strip()


AnswerReader = Callable[[Kata], Source | None]
"""Gives a kata's answer from wherever answers are kept: a folder, an archive, a page's editors."""


def kata_file(kata: Kata, content: bytes) -> Source:
    """Returns an answer that was handed in, under the path that it has in a workspace."""
    return Source(content, f"exercises/{kata.file}")


def paths_and_texts(sources: Mapping[str, Source]) -> dict[str, tuple[str, str]]:
    """Returns these files in the form that a worker loads them from."""
    return {module: (source.path, source.text) for module, source in sources.items()}


def folder_answers(folder: Path) -> AnswerReader:
    """Returns a reader of a folder that is laid out like `exercises/`."""

    def read(kata: Kata) -> Source | None:
        path = folder / kata.file
        try:
            if not path.is_file():
                return None
            with path.open("rb") as file:
                return Source(file.read(MAX_BYTES + 1), str(path.absolute()))
        except FileNotFoundError:  # an editor is halfway through saving by rename
            return None
        except OSError as error:
            message = msg("{file} cannot be read: {error}", file=str(path), error=str(error))
            raise UngradableError(message) from error

    return read


def text_answers(texts: Mapping[str, str], otherwise: AnswerReader | None = None) -> AnswerReader:
    """Returns a reader of these texts, by kata name. Other katas are read by `otherwise`."""

    def read(kata: Kata) -> Source | None:
        if kata.name in texts:
            return Source(texts[kata.name].encode(), kata.file)
        return otherwise(kata) if otherwise else None

    return read


def solutions(kata: Kata) -> Source | None:
    """Reads a kata's reference solution, as an `AnswerReader` does."""
    return folder_answers(kata.root / "solutions")(kata)


def gather(course: Course, kata: Kata, answers: AnswerReader) -> dict[str, Source]:
    """Returns the answer and every kata file that it imports, directly or not, by module name."""
    found: dict[str, Source] = {}
    waiting = [kata]
    while waiting:
        current = waiting.pop()
        if current.module in found:
            continue
        source = answers(current)
        if source is not None:
            found[current.module] = source
            waiting += imported_katas(course, current, source)
    return found


def imported_katas(
    course: Course, kata: Kata, source: Source, *, only_used: bool = False
) -> list[Kata]:
    """Returns the other katas that this answer imports, or only those whose names it then uses."""
    may_import = "exercises." in source.text or "from ." in source.text
    if not may_import:
        return []
    modules = _imported_by(source, kata.module, only_used)
    return [other for other in course.katas.values() if other.module in modules and other != kata]


@lru_cache(maxsize=500)  # one command asks about the same file many times
def _imported_by(source: Source, importer: str, only_used: bool) -> set[str]:
    tree = source.tree or ast.Module([], [])
    imports = list(imported_modules(tree, importer))
    if not only_used:
        return {module for module, _ in imports}
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    return {module for module, bound in imports if bound in used or bound == "*"}


def imported_modules(tree: ast.Module, importer: str) -> Iterator[tuple[str, str]]:
    """Yields each module that a file may import, and the name that it binds, or `*` if unknown."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield alias.name, alias.asname or alias.name.partition(".")[0]
        elif isinstance(node, ast.ImportFrom):
            parts = importer.split(".")[: -node.level] if node.level else []
            if node.module:
                parts.append(node.module)
            module = ".".join(parts)
            for alias in node.names:
                yield module, alias.asname or alias.name
                yield f"{module}.{alias.name}", alias.asname or alias.name
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value, "*"  # it may be given to importlib.import_module
