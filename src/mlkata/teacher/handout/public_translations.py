"""The translations that go out with some of a track's katas.

A track's catalogue also has the tasks of its other katas, which may be a coming exam's.
"""

import ast
import inspect
import json
import tomllib
from collections.abc import Iterator

from mlkata.model.course import CHECKS, TRANSLATIONS, Course
from mlkata.support.catalogues import catalogue_languages, encode_catalogue, read_catalogue
from mlkata.support.files import Files


def public_translations(course: Course, track: str, public: Files) -> Files:
    """Returns a track's built catalogues, with only the texts that are in its `public` files."""
    used = {text for name, content in public.items() for text in _texts_in(name, content)}
    catalogues: dict[str, dict[str, str]] = {}
    for root in course.roots:
        folder = root / CHECKS / track / TRANSLATIONS
        for code in catalogue_languages(folder):
            kept = catalogues.setdefault(code, {})
            for text, translation in read_catalogue(folder, code).items():
                if text in used:
                    kept[text] = translation
    return {f"{TRANSLATIONS}/{code}.json": encode_catalogue(c) for code, c in catalogues.items()}


def _texts_in(name: str, content: bytes) -> Iterator[str]:
    if name.endswith(".json"):
        yield from _strings_in(json.loads(content))
    elif name.endswith(".toml"):
        yield from _strings_in(tomllib.loads(content.decode("utf-8-sig")))
    else:
        for node in ast.walk(ast.parse(content)):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                # As a sentence, as a stub's docstring, and as a check's label.
                yield node.value
                yield inspect.cleandoc(node.value)
                yield node.value.strip().partition("\n")[0]


def _strings_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, list):
        for item in data:
            yield from _strings_in(item)
    elif isinstance(data, dict):
        yield from _strings_in(list(data.values()))
