"""The theory that goes with an assignment, as Markdown that reads well without the site."""

import posixpath
import re
from collections.abc import Collection, Sequence

from mlkata.model.course import Course, Kata
from mlkata.model.theory import find_page, readable
from mlkata.support.files import Files

_READ = re.compile(rb"[\"'](\w+/\w+)#[\w-]*[\"']")
_LINK = re.compile(r"\[([^\[\]]+)\]\(([\w./-]+\.md)(#[\w-]*)?\)")
_PICTURE = re.compile(r"^> .*`kata show .*\n+", re.MULTILINE)  # a handout cannot draw it


def theory_pages(course: Course, katas: Sequence[Kata], public: Files) -> Files:
    """Returns these katas' pages, and any other that their checks and keys send a learner to."""
    links = {kata.link() for kata in katas}
    for content in public.values():
        links.update(f"{page.decode()}.md" for page in _READ.findall(content))
    paths = {}
    for link in sorted(links):
        if found := find_page(course.roots, link):
            name, path = found
            paths[name] = path
    return {name: _standalone(name, readable(path), paths).encode() for name, path in paths.items()}


def _standalone(name: str, text: str, shipped: Collection[str]) -> str:
    """Returns a page without its pictures, and without links to pages that are not shipped."""

    def link_or_words(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(name), link[2]))
        return link[0] if target in shipped else link[1]

    return _PICTURE.sub("", _LINK.sub(link_or_words, text))
