"""A language's `.po` files, one for the tool and one for each track, and the `.mo` made of them."""

import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po

from mlkata.files import write_atomically
from mlkata.messages import DOMAIN, LOCALES, SOURCE_LANGUAGE
from mlkata.terminal import WIDTH

Texts = dict[str, dict[str, str]]
_FIELD = re.compile(r"\{\w+(?::[^{}]*)?\}")
_EXAMPLE = re.compile(r"^>>> .*?(?=\n\n|\Z)", re.MULTILINE | re.DOTALL)


def translated_languages() -> list[str]:
    return sorted({path.parent.name for path in LOCALES.glob("*/*.po")})


def translations(language: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for path in sorted((LOCALES / language).glob("*.po")):
        with path.open("rb") as file:
            entries = [entry for entry in read_po(file, abort_invalid=True) if entry.id]
        found |= {str(e.id): str(e.string) for e in entries if e.string and not e.fuzzy}
    return found


def update(language: str, texts: Texts) -> None:
    """New and changed texts get an empty translation, and unused ones are dropped."""
    known = translations(language)
    for name, places in texts.items():
        catalogue = _empty(language)
        for text, place in places.items():
            catalogue.add(text, known.get(text, ""), auto_comments=[place]).flags.clear()
        output = io.BytesIO()
        write_po(output, catalogue, width=100)
        write_atomically(LOCALES / language / f"{name}.po", output.getvalue())
    compile_catalogues(language)


def compile_catalogues(language: str) -> None:
    catalogue, output = _empty(language), io.BytesIO()
    for text, translation in translations(language).items():
        catalogue.add(text, translation)
    write_mo(output, catalogue)
    write_atomically(_compiled(language), output.getvalue())


def catalogue_faults(language: str, texts: Texts) -> Iterator[str]:
    known = translations(language)
    for name, places in texts.items():
        for text, place in places.items():
            for fault in text_faults(text, known.get(text), language, place):
                yield f"{language}/{name}.po: {fault}: {text[:60]!r}"
    for text in known.keys() - {text for places in texts.values() for text in places}:
        yield f"{language}: no longer used: {text[:60]!r}"
    with _compiled(language).open("rb") as file:
        if {entry.id: entry.string for entry in read_mo(file) if entry.id} != known:
            yield f"{language}: {DOMAIN}.mo is not compiled from the .po files"


def text_faults(text: str, translation: str | None, language: str, place: str) -> Iterator[str]:
    if translation is None:
        yield "not translated"
        return
    if sorted(_FIELD.findall(text)) != sorted(_FIELD.findall(translation)):
        yield "the {fields} differ"
    if place.endswith("/docstring"):
        if _EXAMPLE.findall(text) != _EXAMPLE.findall(translation):
            yield "the example differs"
        if text.count(f"docs/{SOURCE_LANGUAGE}/") != translation.count(f"docs/{language}/"):
            yield f"the theory is not under docs/{language}/"
        if max(map(len, translation.splitlines())) > max(WIDTH - 4, *map(len, text.splitlines())):
            yield "a line is too long"


def _empty(language: str) -> Catalog:
    catalogue = Catalog(
        language,
        header_comment="",
        project=DOMAIN,
        version="1",
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )
    # Fixed, or every update would change every file.
    catalogue.creation_date = catalogue.revision_date = datetime(2027, 1, 1, tzinfo=UTC)
    return catalogue


def _compiled(language: str) -> Path:
    return LOCALES / language / "LC_MESSAGES" / f"{DOMAIN}.mo"
