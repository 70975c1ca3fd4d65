"""Every English text that a learner or a teacher is shown, by the folder of its catalogue."""

import ast
from collections.abc import Iterable, Iterator
from pathlib import Path

import website
from mlkata.authoring import Situation, label_of
from mlkata.grading.judge import common
from mlkata.grading.judge.judgement import checks_of, label
from mlkata.grading.key import course_code
from mlkata.grading.key.variants import solutions_bound, wrong_answers
from mlkata.messages import LOCALES
from mlkata.model.course import CHECKS, TRANSLATIONS, Course, Kata
from mlkata.model.stubs import docstrings, source_stub
from tools.translations import ROOT
from website import figures

Texts = dict[Path, dict[str, str]]
"""For each folder of catalogues: its texts, and where each is used."""


def english_texts(private: Path | None = None) -> Texts:
    """Returns the texts of mlkata, its site and its course, or else those of a private course.

    A track has all the texts that mlkata itself lacks, so that it can be handed out alone.
    """
    own = [*_marked(ROOT / "src" / "mlkata"), *((label(c).id, "check") for c in common.CHECKS)]
    engine = _first_uses(own, {})
    texts: Texts = {}
    if private is None:
        texts[LOCALES] = engine
        texts[website.LOCALES] = _first_uses(_marked(ROOT / "website"), engine)
    root = (private or ROOT).resolve()
    course = Course([ROOT, root])
    for track in course.tracks:
        folder = root / CHECKS / track
        if folder.is_dir():
            texts[folder / TRANSLATIONS] = _first_uses(_track_texts(course, folder), engine)
    return texts


def _first_uses(uses: Iterable[tuple[str, str]], elsewhere: dict[str, str]) -> dict[str, str]:
    places: dict[str, str] = {}
    for text, place in uses:
        if text not in elsewhere:
            places.setdefault(text, place)
    return places


def _marked(folder: Path) -> Iterator[tuple[str, str]]:
    """Yields the text of each call of `msg` or `tr`. Babel's own reader loses nested calls."""
    for path in sorted(folder.rglob("*.py")):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8-sig")))
        for call in sorted((n for n in nodes if isinstance(n, ast.Call)), key=lambda n: n.lineno):
            match call:
                case ast.Call(ast.Name("msg" | "tr"), [ast.Constant(str(text))]):
                    yield text, path.relative_to(folder).as_posix()
                case ast.Call(ast.Name("msg" | "tr")):
                    raise ValueError(f"{path}:{call.lineno}: the text must be a literal")


def _track_texts(course: Course, folder: Path) -> Iterator[tuple[str, str]]:
    if (folder / "track.toml").exists():
        yield course.tracks[folder.name].title, folder.name
    yield from _marked(folder)
    for kata in course.katas.values():
        if kata.folder.parent == folder:
            yield from _kata_texts(course, kata)
    for path in sorted((folder / figures.FOLDER).glob("*.toml")):
        for text in figures.english_labels(path).values():
            yield text, f"{figures.FOLDER}/{path.name}"


def _kata_texts(course: Course, kata: Kata) -> Iterator[tuple[str, str]]:
    with solutions_bound(course, kata):
        labels = [label_of(value) for value in vars(course_code.load(kata, "cases")).values()]
    mistakes = [variant.label for variant in wrong_answers(course, kata)]
    by_role = {
        "title": [kata.title],
        "docstring": [text for _, text in docstrings(source_stub(kata))],
        "hint": kata.hints,
        "check": [label(check).id for check in checks_of(kata)],
        "situation": [each.message for each in labels if isinstance(each, Situation)],
        "mistake": [text for each in mistakes for text in (each.message, each.advice) if text],
    }
    for role, texts in by_role.items():
        for text in texts:
            yield text, f"{kata.name}/{role}"
