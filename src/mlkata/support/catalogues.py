"""Reads a folder of translations.

People edit `CODE.po`. It is built into JSON on first use, and cached like Python's own bytecode.
A handout and the site carry only that JSON, as `CODE.json`.
"""

import json
import re
from pathlib import Path

from mlkata.support.cache import Cache, digest

_FIELD = re.compile(r"\{\w+(?::[^{}]*)?\}")


def catalogue_languages(folder: Path) -> list[str]:
    """Returns the codes of the languages that this folder has."""
    paths = [*folder.glob("*.po"), *folder.glob("*.json")]
    return sorted({path.stem for path in paths})


def read_catalogue(folder: Path, code: str) -> dict[str, str]:
    """Returns this language's translations by their English text. There may be none."""
    source = folder / f"{code}.po"
    built = folder / f"{code}.json"
    if source.is_file():
        content = _built_from(source)
    elif built.is_file():
        content = built.read_bytes()
    else:
        return {}
    texts: dict[str, str] = json.loads(content)
    return texts


def encode_catalogue(texts: dict[str, str]) -> bytes:
    """Returns the content of a built catalogue."""
    return json.dumps(texts, ensure_ascii=False, indent=0).encode()


def fields_of(text: str) -> list[str]:
    """Returns the `{fields}` of a sentence, in alphabetical order."""
    return sorted(_FIELD.findall(text))


def _built_from(source: Path) -> bytes:
    content = source.read_bytes()
    cache = Cache(source.parent / "__pycache__")
    fingerprint = digest(content)
    built = cache.get(source.name, fingerprint)
    if built is None:
        import polib  # slow to import, and a handout does without it

        texts = {}
        for entry in polib.pofile(content.decode("utf-8-sig")).translated_entries():
            if fields_of(entry.msgstr) == fields_of(entry.msgid):  # or it could not be filled in
                texts[entry.msgid] = entry.msgstr
        built = encode_catalogue(texts)
        cache.put(source.name, fingerprint, built)
    return built
