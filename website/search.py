"""What `static/search.js` searches: the text of each section of each page."""

import re
from collections.abc import Iterator

from markupsafe import Markup

from website import maths

_ARTICLE = re.compile(r"<article.*?</article>", re.DOTALL)
_HEADING = re.compile(r'<h[1-3] id="([^"]*)"[^>]*>(.*?)</h[1-3]>', re.DOTALL)
_PERMALINK = re.compile(r'<a class="headerlink".*?</a>')


def sections(page: str, address: str) -> Iterator[dict[str, str]]:
    """Yields each section of a built page. The first has the page's own address and no heading."""
    article = maths.as_symbols("".join(_ARTICLE.findall(page)))
    article = _PERMALINK.sub("", article)
    # After what stands above the title, the pieces come in threes: anchor, heading and text.
    _, *pieces = [Markup(piece).striptags() for piece in _HEADING.split(article)]
    for start in range(0, len(pieces), 3):
        anchor, heading, text = pieces[start : start + 3]
        section = {"title": pieces[1], "text": text, "url": address, "heading": ""}
        if start > 0:
            section |= {"url": f"{address}#{anchor}", "heading": heading}
        yield section
