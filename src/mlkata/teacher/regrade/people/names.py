"""Comparing people's names, which every platform spells in a way of its own."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from mlkata.model.tables import folded

# Letters whose accent Unicode does not count as one.
_STROKES = str.maketrans("đłøħ", "dloh")
_LEFT_OUT_BY_MOODLE = re.compile(r"""[&<>"`|':\\/]""")


def tidy(text: str) -> str:
    """Returns the text with single spaces, and each accent in one form."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def caseless(text: str) -> str:
    return unicodedata.normalize("NFKC", tidy(text)).casefold()


def as_moodle_folder(group: str) -> str:
    """Returns what is left of a group's name in a Moodle download, in one letter case."""
    return caseless(_LEFT_OUT_BY_MOODLE.sub("", group).replace("_", " "))


def squashed(name: str) -> set[str]:
    """Returns the ways in which a download may write this name: in any order, with no spaces."""
    words = [folded(word) for word in re.split(r"[\s,]+", name)]
    spellings = set()
    for first in range(len(words)):
        joined = "".join(words[first:] + words[:first])
        spellings |= {joined, _without_accents(joined), joined.encode("ascii", "ignore").decode()}
    return spellings - {""}


def agree(in_download: str, on_roster: str) -> bool:
    """Tells whether these can be one person's name."""
    written = folded(in_download)
    return not squashed(on_roster).isdisjoint([written, _without_accents(written)])


def index(labels: Iterable[Sequence[str]], form: Callable[[str], str]) -> dict[str, list[int]]:
    """Returns, for each label in this form, the places of those who have it."""
    places: dict[str, list[int]] = {}
    for place, own in enumerate(labels):
        for label in set(map(form, own)) - {""}:
            places.setdefault(label, []).append(place)
    return places


def _without_accents(text: str) -> str:
    apart = unicodedata.normalize("NFD", text.translate(_STROKES))
    return "".join(letter for letter in apart if not unicodedata.combining(letter))
