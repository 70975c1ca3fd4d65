"""The Markdown pages of one language, and the order in which they are read."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from babel import Locale, UnknownLocaleError

from mlkata.messages import SOURCE_LANGUAGE, tr, translated
from mlkata.model.course import Course, Kata
from mlkata.model.theory import all_pages
from mlkata.support.files import Files

HOME = "index.md"
_MANUAL = ("learner", "teacher", "regrade", "author", "commands", "grading", "speed")
Navigation = list[dict[str, str | list[str]]]


@dataclass(frozen=True)
class Language:
    code: str

    @property
    def folder(self) -> str:
        """Where its pages are, from the site's root."""
        return "" if self.code == SOURCE_LANGUAGE else f"{self.code}/"

    @property
    def own_name(self) -> str:
        return str(Locale.parse(self.code.replace("-", "_")).display_name)


def languages(course: Course) -> list[Language]:
    """Returns English, and a language for each folder of `docs/` that is named by a code."""
    folders = {path.name for root in course.roots for path in root.glob("docs/*") if path.is_dir()}
    others = sorted(filter(_is_language, folders - {SOURCE_LANGUAGE}))
    return [Language(code) for code in (SOURCE_LANGUAGE, *others)]


def _is_language(code: str) -> bool:
    try:
        return bool(Language(code).own_name)
    except (UnknownLocaleError, ValueError):
        return False


def sources(course: Course, katas: Sequence[Kata], language: Language) -> Files:
    """Returns the pages and pictures of these katas, and all that belong to no kata.

    English stands in for a missing translation, and a title for a kata that has no page.
    """
    files = {kata.link(): f"# {translated(kata.title)}\n".encode() for kata in katas}
    left_out = {kata.link() for kata in course.katas.values()} - set(files)
    for name, path in all_pages(course.roots, language.code).items():
        if name not in left_out:
            files[name] = path.read_bytes()
    return files


def navigation(course: Course, katas: Sequence[Kata], files: Files) -> Navigation:
    """Returns the tracks in teaching order, then the manual, which takes every other page."""
    rest = {name for name in files if name.endswith(".md")} - {HOME, *(k.link() for k in katas)}
    sections: Navigation = [{tr("Welcome"): HOME}]
    for track in course.tracks.values():
        extras = sorted(name for name in rest if name.startswith(f"{track.name}/"))
        rest -= set(extras)
        pages = [kata.link() for kata in katas if kata.track == track.name] + extras
        if pages:
            sections.append({translated(track.title): pages})
    first = [f"manual/{stem}.md" for stem in _MANUAL if f"manual/{stem}.md" in rest]
    return [*sections, {tr("Manual"): first + sorted(rest - set(first))}]


def address(source: str) -> str:
    """Returns where a Markdown file's page is, from the home page of its language."""
    path = Path(source)
    folder = path.parent if path.stem in ("index", "README") else path.with_suffix("")
    return "".join(f"{part}/" for part in folder.parts)
