"""Every English text that a learner or a teacher is shown, by catalogue."""

import ast
from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment
from jinja2.ext import extract_from_ast

from mlkata import course_code
from mlkata.authoring import Situation
from mlkata.course import CHECKS, Course, Kata
from mlkata.judge import common
from mlkata.judge.verdict import checks_of, label
from mlkata.key.variants import solutions_bound, wrong_answers
from mlkata.stubs import docstrings, source_stub
from tools.translations import ROOT

TOOL = "tool"


def english_texts() -> dict[str, dict[str, str]]:
    """{catalogue: {text: where it is used}}. A text belongs to the first catalogue that uses it."""
    course = Course([ROOT])
    found = {TOOL: [*_marked(ROOT / "src" / "mlkata"), *_marked(ROOT / "website")]}
    found[TOOL] += [(label(check).id, "check") for check in common.CHECKS]
    for track in course.tracks.values():
        katas = course.select([track.name])
        found[track.name] = [(track.title, track.name), *_marked(ROOT / CHECKS / track.name)]
        found[track.name] += [entry for kata in katas for entry in _kata_texts(course, kata)]
    texts: dict[str, dict[str, str]] = {name: {} for name in found}
    for name, entries in found.items():
        for text, place in entries:
            if not any(text in taken for taken in texts.values()):
                texts[name][text] = place
    return texts


def _marked(folder: Path) -> Iterator[tuple[str, str]]:
    """The first argument of each call of `msg` or `tr`. Babel's own reader loses nested calls."""
    for path in sorted(folder.rglob("*.py")):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        for call in sorted((n for n in nodes if isinstance(n, ast.Call)), key=lambda n: n.lineno):
            match call:
                case ast.Call(ast.Name("msg" | "tr"), [ast.Constant(str(text))]):
                    yield text, path.relative_to(folder).as_posix()
                case ast.Call(ast.Name("msg" | "tr")):
                    raise ValueError(f"{path}:{call.lineno}: the text must be a literal")
    for path in sorted(folder.rglob("*.html")):
        template = Environment().parse(path.read_text(encoding="utf-8"))
        for _, _, found in extract_from_ast(template, ["tr"], babel_style=False):
            first = found[0] if isinstance(found, tuple) else found
            yield str(first), path.relative_to(folder).as_posix()


def _kata_texts(course: Course, kata: Kata) -> Iterator[tuple[str, str]]:
    with solutions_bound(course, kata):
        marked = vars(course_code.load(kata, "cases")).values()
    labels = [getattr(function, "kata_label", None) for function in marked]
    mistakes = [variant.label for variant in wrong_answers(course, kata)]
    by_role = {
        "title": [kata.title],
        "docstring": [text for _, text in docstrings(source_stub(kata))],
        "hint": kata.hints,
        "check": [label(check).id for check in checks_of(kata)],
        "situation": [each.message for each in labels if isinstance(each, Situation)],
        "mistake": [text for each in mistakes for text in (each.message, each.advice) if text],
    }
    return ((text, f"{kata.name}/{role}") for role, texts in by_role.items() for text in texts)
