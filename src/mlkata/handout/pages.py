"""The theory that goes with an assignment, as Markdown that reads well without the site."""

import posixpath
import re
from collections.abc import Collection, Sequence
from pathlib import Path

from mlkata.course import Course, Kata
from mlkata.handout.public_course import Files
from mlkata.learner.pages import readable
from mlkata.messages import SOURCE_LANGUAGE, language

_READ = re.compile(rb"[\"'](\w+/\w+)#[\w-]*[\"']")
_LINK = re.compile(r"\[([^\[\]]+)\]\(([\w./-]+\.md)(#[\w-]*)?\)")
_PICTURE = re.compile(r"^> .*`kata show .*\n+", re.MULTILINE)  # a handout cannot draw it


def theory_pages(course: Course, katas: Sequence[Kata], public: Files) -> Files:
    """These katas' pages, and any other page that their checks and keys send a learner to."""
    links = {kata.link() for kata in katas}
    links |= {f"{page.decode()}.md" for file in public.values() for page in _READ.findall(file)}
    found = dict(filter(None, (find_page(course, link) for link in sorted(links))))
    return {name: _standalone(name, readable(path), found).encode() for name, path in found.items()}


def find_page(course: Course, link: str) -> tuple[str, Path] | None:
    """The page's place in a handout, and its file."""
    for root in reversed(course.roots):
        for code in (language(), SOURCE_LANGUAGE):
            if (root / (name := f"docs/{code}/{link}")).is_file():
                return name, root / name
    return None


def _standalone(name: str, text: str, shipped: Collection[str]) -> str:
    def link_or_words(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(name), link[2]))
        return link[0] if target in shipped else link[1]

    return _PICTURE.sub("", _LINK.sub(link_or_words, text))
