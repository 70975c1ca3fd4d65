"""Turns each marked definition in `mistakes.py` and `right_answers.py` into a whole answer file."""

import ast
import copy
import inspect
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any, NamedTuple

from mlkata.authoring import Edit, Label, label_of
from mlkata.grading.key import course_code
from mlkata.model.course import Course, Kata
from mlkata.worker.inside import loader

_Definition = ast.FunctionDef | ast.ClassDef
_binding = RLock()


class Variant(NamedTuple):
    """A right or wrong answer that comes with a kata, as a whole file."""

    name: str
    label: Label
    text: str


@contextmanager
def solutions_bound(course: Course, kata: Kata, text: str | None = None) -> Iterator[None]:
    """Inside a `with` block, makes `exercises` the solutions, with `text` as this kata's."""
    sources = {
        other.module: (str(other.solution), other.solution.read_text(encoding="utf-8-sig"))
        for other in course.with_earlier([kata])
    }
    if text is not None:
        sources[kata.module] = (f"<variant of {kata.name}>", text)
    with _binding, loader.bound(sources):
        yield


def wrong_answers(course: Course, kata: Kata) -> list[Variant]:
    return _variants(course, kata, "mistakes")


def right_answers(course: Course, kata: Kata) -> list[Variant]:
    return _variants(course, kata, "right_answers")


def _variants(course: Course, kata: Kata, file_stem: str) -> list[Variant]:
    path = kata.folder / f"{file_stem}.py"
    if not path.exists():
        return []
    with solutions_bound(course, kata):
        module = course_code.load(kata, file_stem)
    tree = ast.parse(path.read_text(encoding="utf-8-sig"))
    solution = kata.solution.read_text(encoding="utf-8-sig")
    variants = []
    for name, marked in vars(module).items():
        label = label_of(marked)
        if isinstance(label, Label):
            variants.append(Variant(name, label, _text(kata, marked, tree, solution)))
    return variants


def _text(kata: Kata, marked: Any, tree: ast.Module, solution: str) -> str:
    """Returns the file that a marked definition stands for: itself, an edit, or its text."""
    if inspect.isclass(marked) or inspect.signature(marked).parameters:
        return _standalone(kata, marked.__name__, tree, solution)
    given = marked()
    if not isinstance(given, Edit):
        return textwrap.dedent(given).lstrip("\n")
    for old, new in given.replacements.items():
        count = solution.count(old)
        if count != 1:
            raise ValueError(
                f"{marked.__name__}: {old!r} is in the solution {count} times, not once"
            )
        solution = solution.replace(old, new)
    return solution


def _standalone(kata: Kata, name: str, tree: ast.Module, solution: str) -> str:
    """Returns the definition under the kata's own name, after all that it uses."""
    nodes = copy.deepcopy(_needed_by(name, tree))
    body: list[ast.stmt] = []
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module == kata.module:
            body += ast.parse(solution).body
            continue
        if isinstance(node, _Definition):
            node.decorator_list = [d for d in node.decorator_list if not _is_label(d)]
        body.append(node)
    module = ast.Module(body, [])
    renamed = {kata.defines[0]: "_unchanged", name: kata.defines[0]}
    for part in ast.walk(module):
        if isinstance(part, ast.Name):
            part.id = renamed.get(part.id, part.id)
        elif isinstance(part, _Definition) and part in body:
            part.name = renamed.get(part.name, part.name)
    return ast.unparse(module) + "\n"


def _is_label(decorator: ast.expr) -> bool:
    return ast.unparse(decorator).partition("(")[0] in ("mistake", "caught", "right")


def _needed_by(name: str, tree: ast.Module) -> list[ast.stmt]:
    """Returns the top-level statements that define this name, and all that those use."""
    statements = [n for n in tree.body if getattr(n, "module", None) != "mlkata.authoring"]
    bound = {statement: _bound_by(statement) for statement in statements}
    chosen: set[ast.stmt] = set()
    waiting = [name]
    while waiting:
        wanted = waiting.pop()
        for statement in statements:
            if statement not in chosen and wanted in bound[statement]:
                chosen.add(statement)
                waiting += [node.id for node in ast.walk(statement) if isinstance(node, ast.Name)]
    return [node for node in statements if node in chosen]


def _bound_by(node: ast.stmt) -> set[str]:
    """Returns the names that a statement defines."""
    if isinstance(node, _Definition):
        return {node.name}
    if isinstance(node, ast.Import | ast.ImportFrom):
        return {alias.asname or alias.name.partition(".")[0] for alias in node.names}
    names = (n for n in ast.walk(node) if isinstance(n, ast.Name))
    return {n.id for n in names if isinstance(n.ctx, ast.Store)}
