"""A language's `.po` files: one for mlkata, one for the site, and one in each track."""

import io
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from mlkata.messages import LOCALES, SOURCE_LANGUAGE
from mlkata.output.terminal import WIDTH
from mlkata.support.catalogues import catalogue_languages, fields_of
from mlkata.support.files import write_atomically
from tools.translations.extract import Texts

_EXAMPLE = re.compile(r"^>>> .*?(?=\n\n|\Z)", re.MULTILINE | re.DOTALL)


def translated_languages() -> list[str]:
    return catalogue_languages(LOCALES)


def translations(language: str, folders: Iterable[Path]) -> dict[str, str]:
    """Returns the finished translations in these folders, faulty ones too."""
    found: dict[str, str] = {}
    for path in (folder / f"{language}.po" for folder in folders):
        if path.exists():
            with path.open("rb") as file:
                entries = [entry for entry in read_po(file, abort_invalid=True) if entry.id]
            found |= {str(e.id): str(e.string) for e in entries if e.string and not e.fuzzy}
    return found


def update(language: str, texts: Texts) -> None:
    """Gives new and changed texts an empty translation, and drops unused ones."""
    anywhere = translations(language, texts)  # a text may have moved to another catalogue
    for folder, places in texts.items():
        known = anywhere | translations(language, [folder])
        catalogue = _empty(language)
        for text, place in places.items():
            catalogue.add(text, known.get(text, ""), auto_comments=[place]).flags.clear()
        output = io.BytesIO()
        write_po(output, catalogue, width=100)
        write_atomically(folder / f"{language}.po", output.getvalue())


def catalogue_faults(language: str, texts: Texts) -> Iterator[str]:
    for folder, places in texts.items():
        file = folder / f"{language}.po"
        known = translations(language, [folder])
        for text, place in places.items():
            for fault in text_faults(text, known.get(text), language, place):
                yield f"{file}: {fault}: {text[:60]!r}"
        for text in known.keys() - places.keys():
            yield f"{file}: no longer used: {text[:60]!r}"


def text_faults(text: str, translation: str | None, language: str, place: str) -> Iterator[str]:
    if translation is None:
        yield "not translated"
        return
    if fields_of(text) != fields_of(translation):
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
        project="mlkata",
        version="1",
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )
    # Fixed, or every update would change every file.
    catalogue.creation_date = catalogue.revision_date = datetime(2027, 1, 1, tzinfo=UTC)
    return catalogue
