"""KaTeX, run while building, so that a reader's browser needs no script for formulas."""

import html
import re
from functools import cache
from typing import Any

import quickjs

from website import BuildError, vendor

_FORMULA = re.compile(
    r'(?P<before>\(?)<(?P<tag>span|div) class="arithmatex">\s*\\[(\[](?P<tex>.*?)\\[)\]]\s*'
    r"</(?P=tag)>(?P<after>[.,:;?!)]*)",
    re.DOTALL,
)
_MATHML = re.compile(r"<math.*?(?=<annotation)", re.DOTALL)


def typeset(page: str) -> str:
    """Returns a page with its formulas set. No line breaks between one and its punctuation."""

    def replace(found: re.Match[str]) -> str:
        before, tag, tex, after = found.groups()
        return f'<{tag} class="maths">{before}{_render(tex, tag == "div")}{after}</{tag}>'

    return _FORMULA.sub(replace, page)


def as_symbols(page: str) -> str:
    """Returns a page for search: with the bare symbols of inline formulas, and no display ones."""

    def replace(found: re.Match[str]) -> str:
        before, tag, tex, after = found.groups()
        symbols = [] if tag == "div" else _MATHML.findall(_render(tex, False))
        return "".join([before, *symbols, after])

    return _FORMULA.sub(replace, page)


@cache
def _katex() -> Any:
    context = quickjs.Context()
    context.eval((vendor.folder() / "katex" / "katex.js").read_text(encoding="utf-8"))
    return context.eval(
        "(tex, displayMode) => katex.renderToString(tex, {displayMode, strict: false})"
    )


@cache
def _render(escaped: str, display: bool) -> str:
    try:
        return str(_katex()(html.unescape(escaped), display))
    except quickjs.JSException as error:
        raise BuildError(f"{html.unescape(escaped)}: {str(error).splitlines()[0]}") from error
