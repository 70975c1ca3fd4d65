"""Adds to a built page all that neither engine knows about, so that both give the same site."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown import markdown
from markupsafe import Markup

from mlkata.messages import translated
from mlkata.model.course import Course, Kata
from mlkata.model.stubs import stub
from mlkata.model.theory import FIGURE_MARK, PICTURE_MARK
from website import SHARED, BuildError, figures, labels, maths, runtime
from website.book import Language
from website.pictures import Picture

_COURSE_MAP = re.compile(r"<!--\s*course map\s*-->")
_END_OF_HEADER = re.compile(r'(<header class="md-header.*?)(</nav>)', re.DOTALL)
_INDENTATION = re.compile(r"\n\s+")
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass(frozen=True)
class Edition:
    """The site in one language, which must be the language in use."""

    course: Course
    katas: Sequence[Kata]
    language: Language
    languages: Sequence[Language]
    pictures: Mapping[str, Mapping[str, Picture]]


def finish(html: str, address: str, kata: Kata | None, edition: Edition, home: str = "") -> str:
    """Returns a built page with its maths, pictures, figures, editor and header added.

    `home` is the way to the language's home page, for a page that is shown at any address.
    """
    home = home or "../" * address.count("/") or "./"
    root = home + "../" * edition.language.folder.count("/")
    parts: Any = _TEMPLATES.get_template("parts.html").make_module(
        {"home": home, "root": root, "shared": f"{root}{SHARED}/", "text": labels.in_markup()}
    )
    data: dict[str, Any] = {"home": home, "labels": labels.search()}

    def picture(found: re.Match[str]) -> str:
        if kata is None:
            raise BuildError("Only a kata's page can have a picture.")
        return str(parts.picture(kata.name, edition.pictures[kata.name], _inline(found[1])))

    def figure(found: re.Match[str]) -> str:
        own = figures.labels_of(edition.course, found[1])
        data["labels"] |= own
        return str(parts.figure(found[1], own["title"], own["guide"]))

    frame, article, rest = html.partition("<article")
    html = _INDENTATION.sub("\n", frame) + article + rest  # much of the navigation's weight
    html = PICTURE_MARK.sub(picture, html)
    html = FIGURE_MARK.sub(figure, html)
    html = _COURSE_MAP.sub(lambda found: str(parts.course_map(_tracks(edition))), html)
    html = maths.typeset(html)
    if kata and runtime.runs_in_browser(edition.course, kata):
        data["kata"] = _kata_data(kata, edition)
        data["labels"] |= labels.panel()
        html = _before("</article>", parts.panel(kata, stub(kata)), html)
    elif kata:
        html = _before("</article>", parts.terminal_only(), html)
    others = [other for other in edition.languages if other != edition.language]
    header = str(parts.header(others, address))
    html = _END_OF_HEADER.sub(lambda found: found[1] + header + found[2], html, count=1)
    return _before("</head>", parts.head(data, has_maths='class="katex"' in html), html)


def _before(tag: str, addition: str, html: str) -> str:
    return html.replace(tag, str(addition) + tag, 1)


def _inline(caption: str) -> Markup:
    """Returns a caption's Markdown as HTML, without a paragraph around it."""
    settings = {"pymdownx.arithmatex": {"generic": True}}
    html = markdown(caption, extensions=list(settings), extension_configs=settings)
    return Markup(html.removeprefix("<p>").removesuffix("</p>"))


def _tracks(edition: Edition) -> dict[str, list[tuple[Kata, str]]]:
    tracks: dict[str, list[tuple[Kata, str]]] = {}
    for kata in edition.katas:
        title = translated(edition.course.tracks[kata.track].title)
        tracks.setdefault(title, []).append((kata, translated(kata.title)))
    return tracks


def _kata_data(kata: Kata, edition: Edition) -> dict[str, Any]:
    return {
        "name": kata.name,
        "seed": runtime.SEED,
        "hints": [translated(hint) for hint in kata.hints],
        "paths": {other.name: other.file.removesuffix(".py") for other in edition.katas},
    }
