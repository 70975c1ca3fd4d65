"""KaTeX, run while building, so that a reader's browser needs no script for formulas."""

import html
import re
from functools import cache
from typing import Any

import quickjs

from website import BuildError, vendor

_FORMULA = re.compile(r'<(span|div) class="arithmatex">\s*\\[(\[](.*?)\\[)\]]\s*</\1>', re.DOTALL)
_MATHML = re.compile(r"<math.*?(?=<annotation)", re.DOTALL)


def typeset(page: str) -> str:
    def replace(found: re.Match[str]) -> str:
        return f'<{found[1]} class="maths">{_render(found[2], found[1] == "div")}</{found[1]}>'

    return _FORMULA.sub(replace, page)


def as_symbols(page: str) -> str:
    """For search: the bare symbols of each inline formula, and no display formulas."""

    def replace(found: re.Match[str]) -> str:
        return "" if found[1] == "div" else "".join(_MATHML.findall(_render(found[2], False)))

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
