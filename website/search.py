"""What `static/search.js` searches: the text of each section of each page."""

import re
from collections.abc import Iterator

from markupsafe import Markup

from website import maths

_ARTICLE = re.compile(r"<article.*?</article>", re.DOTALL)
_HEADING = re.compile(r'<h[1-3] id="([^"]*)"[^>]*>(.*?)</h[1-3]>', re.DOTALL)
_PERMALINK = re.compile(r'<a class="headerlink".*?</a>')


def sections(page: str, address: str) -> Iterator[dict[str, str]]:
    article = _PERMALINK.sub("", maths.as_symbols("".join(_ARTICLE.findall(page))))
    parts = [Markup(part).striptags() for part in _HEADING.split(article)[1:]]
    for start in range(0, len(parts), 3):
        anchor, heading, text = parts[start : start + 3]
        place = {"url": f"{address}#{anchor}", "heading": heading}
        yield {"title": parts[1], "text": text} | (
            place if start else {"url": address, "heading": ""}
        )
