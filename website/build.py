"""The whole build: one run of the engine for each language, then the files that they share."""

import json
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from mlkata import messages
from mlkata.model.course import Course, Kata
from mlkata.model.theory import PICTURE_MARK
from mlkata.support.files import Files, write_files
from website import (
    SHARED,
    BuildError,
    additions,
    book,
    engines,
    figures,
    publishing,
    runtime,
    search,
    vendor,
)
from website.pictures import pictures


class Options(NamedTuple):
    """How to build. With `only`, the site is a draft of those katas or tracks, with loose links."""

    only: Sequence[str] = ()
    engine: str = "material"
    url: str | None = None


def build(course: Course, out: Path, options: Options) -> None:
    """Builds the site, and only then puts it in the place of the earlier one in `out`."""
    publishing.require_ours(out)
    katas = course.with_earlier(course.select(options.only))
    spoken = messages.language()
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        shutil.copytree(Path(__file__).with_name("static"), site / SHARED)
        write_files(site / SHARED / figures.FOLDER, figures.scripts(course))
        shutil.copytree(vendor.folder(), site / SHARED / "vendor")
        try:
            for each in book.languages(course):
                messages.use_language(each.code)
                built = _edition(course, katas, each, Path(scratch, each.code), options)
                shutil.copytree(built, site / each.folder, dirs_exist_ok=True)
        finally:
            messages.use_language(spoken)
        runtime.write(site / SHARED, course, katas)
        publishing.replace(out, site)


def _edition(
    course: Course, katas: Sequence[Kata], language: book.Language, project: Path, options: Options
) -> Path:
    """Builds the site in one language, and returns its folder."""
    sources = book.sources(course, katas, language)
    write_files(project / "docs", sources)
    nav = book.navigation(course, katas, sources)
    built = engines.render(project, options.engine, language, nav, options.url, not options.only)
    pictured = [kata for kata in katas if PICTURE_MARK.search(sources[kata.link()].decode())]
    drawn = pictures(course, pictured, messages.language())
    edition = additions.Edition(course, katas, language, book.languages(course), drawn)
    files = _finished_pages(built, [name for name in sources if name.endswith(".md")], edition)
    home = f"{urlsplit(options.url or '').path.rstrip('/')}/{language.folder}"
    lost = (built / "404.html").read_text(encoding="utf-8")
    files["404.html"] = additions.finish(lost, "", None, edition, home).encode()
    for name, layouts in drawn.items():
        files |= {f"pictures/{name}-{layout}.webp": p.webp for layout, p in layouts.items()}
    write_files(built, files)
    return built


def _finished_pages(built: Path, sources: Sequence[str], edition: additions.Edition) -> Files:
    katas = {kata.link(): kata for kata in edition.katas}
    files: Files = {}
    sections: list[dict[str, str]] = []
    for source in sources:
        address = book.address(source)
        html = (built / address / "index.html").read_text(encoding="utf-8")
        try:
            finished = additions.finish(html, address, katas.get(source), edition)
        except BuildError as error:
            raise BuildError(f"docs/{edition.language.code}/{source}: {error}") from error
        files[f"{address}index.html"] = finished.encode()
        sections += search.sections(html, address)
    return files | {"sections.json": json.dumps(sections, ensure_ascii=False).encode()}
