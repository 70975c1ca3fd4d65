"""The theory as files to read in an editor, away from the site."""

import re
from collections.abc import Iterator
from pathlib import Path

from mlkata.course import Course
from mlkata.messages import SOURCE_LANGUAGE, language, tr

MANUAL = "manual/learner.md"


def theory(course: Course) -> Iterator[tuple[str, bytes]]:
    """Each track's files and the learner's manual, by their paths in a workspace.

    The other manuals stay behind: the author's quotes solutions and checks.
    """
    found: dict[str, Path] = {}
    for root in course.roots:
        for code in (SOURCE_LANGUAGE, language()):
            docs = root / "docs" / code
            files = [path for track in course.tracks for path in (docs / track).rglob("*")]
            for path in filter(Path.is_file, [*files, docs / MANUAL]):
                found[path.relative_to(docs).as_posix()] = path
    for name, path in sorted(found.items()):
        is_page = path.suffix == ".md"
        content = readable(path).encode() if is_page else path.read_bytes()
        yield f"docs/{language()}/{name}", content


def readable(page: Path) -> str:
    """Plain Markdown in place of the marks that only the site understands."""

    def picture(match: re.Match[str]) -> str:
        command = f"`kata show {page.stem}`"
        how = tr("Once the kata is written, {command} draws this picture.", command=command)
        return f"> {how} *{' '.join(match[1].split())}*"

    text = page.read_text(encoding="utf-8-sig")
    text = re.sub(r"(?s)<!-- picture: (.*?) -->", picture, text)
    figure = tr("The course's website has an interactive figure here.")
    text = re.sub(r"<!-- play: .*? -->", lambda match: f"> {figure}", text)
    return re.sub(r"(?m)^(#+ .*?) *\{ *#([\w-]+) *\}$", r'<a id="\2"></a>\n\n\1', text)
