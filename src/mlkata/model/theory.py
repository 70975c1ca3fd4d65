"""Finds the theory's pages in the reader's language, and makes them readable without the site."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from mlkata.messages import SOURCE_LANGUAGE, language, tr
from mlkata.model.course import Course

MANUAL = "manual/learner.md"
PICTURE_MARK = re.compile(r"<!--\s*picture:\s*(.*?)\s*-->", re.DOTALL)
FIGURE_MARK = re.compile(r"<!--\s*play:\s*(.*?)\s*-->")
_HEADING_WITH_ANCHOR = re.compile(r"^(#+ .*?) *\{ *#([\w-]+) *\}$", re.MULTILINE)


def docs_folders(roots: Sequence[Path], code: str) -> list[Path]:
    """Returns where to look for a page, in order: a later root first, and English last in each."""
    folders = []
    for root in reversed(roots):
        folders += [root / "docs" / code, root / "docs" / SOURCE_LANGUAGE]
    return list(dict.fromkeys(folders))


def find_page(roots: Sequence[Path], page: str) -> tuple[str, Path] | None:
    """Returns a page's path from its root, such as `docs/en/TRACK/KATA.md`, and its file."""
    for folder in docs_folders(roots, language()):
        if (folder / page).is_file():
            return f"docs/{folder.name}/{page}", folder / page
    return None


def all_pages(roots: Sequence[Path], code: str) -> dict[str, Path]:
    """Returns every page and picture, by its path below a language's folder."""
    found: dict[str, Path] = {}
    for folder in docs_folders(roots, code):
        for path in folder.rglob("[!.]*"):
            if path.is_file():
                found.setdefault(path.relative_to(folder).as_posix(), path)
    return found


def theory(course: Course) -> Iterator[tuple[str, bytes]]:
    """Yields each track's files and the learner's manual, by their paths in a workspace.

    The other manuals stay behind: the author's quotes solutions and checks.
    """
    for name, path in sorted(all_pages(course.roots, language()).items()):
        if name == MANUAL or name.partition("/")[0] in course.tracks:
            content = readable(path).encode() if path.suffix == ".md" else path.read_bytes()
            yield f"docs/{language()}/{name}", content


def readable(page: Path) -> str:
    """Returns a page as plain Markdown, without the marks that only the site understands."""

    def picture(mark: re.Match[str]) -> str:
        command = f"`kata show {page.stem}`"
        how = tr("Once the kata is written, {command} draws this picture.", command=command)
        caption = " ".join(mark[1].split())
        return f"> {how} *{caption}*"

    def figure(mark: re.Match[str]) -> str:
        return "> " + tr("The course's website has an interactive figure here.")

    text = page.read_text(encoding="utf-8-sig")
    text = PICTURE_MARK.sub(picture, text)
    text = FIGURE_MARK.sub(figure, text)
    return _HEADING_WITH_ANCHOR.sub(r'<a id="\2"></a>\n\n\1', text)
