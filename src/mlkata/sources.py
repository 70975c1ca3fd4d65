"""An answer as text: its file and the kata files that it imports. Nothing here runs it."""

import ast
import codecs
import warnings
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from mlkata.course import Course, Kata
from mlkata.errors import UngradableError
from mlkata.messages import msg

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
        try:
            with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
                return None if self.too_large else ast.parse(self.text)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None

    def line(self, number: int) -> str:
        lines = self.text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        return lines[number - 1].strip() if 0 < number <= len(lines) else ""


Answers = Callable[[Kata], Source | None]
"""Wherever answers are kept: a folder, an archive, a page's editors."""


def folder_answers(folder: Path) -> Answers:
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


def text_answers(texts: Mapping[str, str], otherwise: Answers = lambda kata: None) -> Answers:
    """Answers given as text, by kata name."""

    def read(kata: Kata) -> Source | None:
        if kata.name in texts:
            return Source(texts[kata.name].encode(), kata.file)
        return otherwise(kata)

    return read


def solutions(kata: Kata) -> Source | None:
    return folder_answers(kata.root / "solutions")(kata)


def gather(course: Course, kata: Kata, answers: Answers) -> dict[str, Source]:
    """The answer and every kata file that it imports, directly or not, by module name."""
    found: dict[str, Source] = {}
    waiting = [kata]
    while waiting:
        current = waiting.pop()
        if current.module not in found and (source := answers(current)) is not None:
            found[current.module] = source
            waiting += imported_katas(course, current, source)
    return found


def imported_katas(
    course: Course, kata: Kata, source: Source, *, only_used: bool = False
) -> list[Kata]:
    if ("exercises." not in source.text and "from ." not in source.text) or source.tree is None:
        return []
    nodes = list(ast.walk(source.tree))
    used = {node.id for node in nodes if isinstance(node, ast.Name)} | {"*"}
    modules = {
        module
        for node in nodes
        for module, bound in _imports(node, kata.module)
        if not only_used or bound in used
    }
    return [other for other in course.katas.values() if other.module in modules and other != kata]


def _imports(node: ast.AST, importer: str) -> Iterator[tuple[str, str]]:
    """Each module that a node may import, and the name that it binds."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield alias.name, alias.asname or alias.name.partition(".")[0]
    elif isinstance(node, ast.ImportFrom):
        package = importer.split(".")[: -node.level] if node.level else []
        module = ".".join(filter(None, [*package, node.module]))
        for alias in node.names:
            yield module, alias.asname or alias.name
            yield f"{module}.{alias.name}", alias.asname or alias.name
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value, "*"  # importlib.import_module("exercises...")
