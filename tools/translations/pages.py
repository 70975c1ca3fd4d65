"""A translated page ends with a stamp of the English that it was made from."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from mlkata.messages import SOURCE_LANGUAGE
from mlkata.support.cache import digest
from mlkata.support.files import write_atomically
from tools.translations import ROOT

DOCS = ROOT / "docs"
_FOR_DEVELOPERS = ("manual/architecture.md",)  # the site shows these in English
_STAMP = re.compile(r"\n*<!-- translated from (\w+) -->\n*\Z")
_FENCE = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
_SPAN = re.compile(r"`[^`\n]+`")
_FORMULA = re.compile(r"\$\$.+?\$\$|\$[^$\n]+\$", re.DOTALL)
_SAME_IN_PROSE = {
    "anchors": re.compile(r"\{ *#[\w-]+ *\}"),
    "links": re.compile(r"\]\(([^)]+)\)"),
    "figures": re.compile(r"<!-- (picture|play: \w+)"),
    "decimal numbers": re.compile(r"\d+\.\d+"),
}


def page_faults(language: str) -> Iterator[str]:
    english, translated = (_pages(DOCS / code) for code in (SOURCE_LANGUAGE, language))
    for page in sorted(english.keys() | translated.keys()):
        if page not in english:
            yield f"docs/{language}/{page}: there is no English page"
        elif page not in _FOR_DEVELOPERS:
            faults = text_faults(english[page], translated.get(page))
            yield from (f"docs/{language}/{page}: {fault}" for fault in faults)


def text_faults(english: str, translated: str | None) -> Iterator[str]:
    if translated is None:
        yield "not translated"
        return
    stamped = _STAMP.search(translated)
    if not stamped or stamped[1] != _fingerprint(english):
        yield "outdated: bring it in line with the English page, then stamp it"
    theirs = _invariants(translated)
    for name, ours in _invariants(english).items():
        if differing := [*(ours - theirs[name]), *(theirs[name] - ours)]:
            yield f"the {name} differ: {differing[0][:60]!r}"


def stamp(page: Path) -> None:
    _, *below = page.resolve().relative_to(DOCS).parts
    english = DOCS.joinpath(SOURCE_LANGUAGE, *below).read_text(encoding="utf-8")
    text = _STAMP.sub("", page.read_text(encoding="utf-8")).rstrip()
    write_atomically(page, f"{text}\n\n<!-- translated from {_fingerprint(english)} -->\n")


def _fingerprint(english: str) -> str:
    return digest(english)[:12]


def _pages(folder: Path) -> dict[str, str]:
    paths = folder.rglob("*.md")
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def _invariants(text: str) -> dict[str, Counter[str]]:
    prose = _SPAN.sub("", _FENCE.sub("", text))
    found = {
        "code blocks": [re.sub(r" *# .*", "", block) for block in _FENCE.findall(text)],
        "formulas": [" ".join(formula.split()) for formula in _FORMULA.findall(prose)],
    }
    found |= {name: same.findall(_FORMULA.sub("", prose)) for name, same in _SAME_IN_PROSE.items()}
    return {name: Counter(items) for name, items in found.items()}
