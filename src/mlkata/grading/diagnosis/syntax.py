"""Plain words for a syntax error, above all in code that was pasted from a notebook or a page."""

import re
import unicodedata

from mlkata.messages import Message, msg

_ODD_CHARACTER = re.compile(r"invalid (?:non-printable )?character .*U\+([0-9A-F]{4,5})")
_NOTEBOOK_COMMAND = re.compile(r"%%?[a-z]{2,}|![a-z]{2,}|(pip|conda) install")
_REMOVE_LINE = msg("Delete that line.")
_CHECK_INDENT = msg("Indent each block by four spaces more than the line that opens it.")

# By the start of Python's own words.
_BY_TEXT = {
    "expected an indented block": (msg("a block has no indented line"), _CHECK_INDENT),
    "unexpected indent": (msg("this line is indented too far"), _CHECK_INDENT),
    "unindent does not match": (msg("this line is not in line with any above it"), _CHECK_INDENT),
    "inconsistent use of tabs": (msg("tabs and spaces are mixed in the indents"), _CHECK_INDENT),
    "'return' outside function": (msg("this return is not inside a function"), _CHECK_INDENT),
    "invalid decimal literal": (
        msg("a number runs into a name"),
        msg("A product needs *, as in 2 * x, and a name cannot start with a digit."),
    ),
}


def syntax_words(text: str, line: str) -> tuple[Message, Message] | None:
    """Returns what is wrong with a line, and advice, if there are plainer words than `text`."""
    if odd := _ODD_CHARACTER.match(text):
        return _odd_character(chr(int(odd[1], 16)))
    if _NOTEBOOK_COMMAND.match(line):
        return msg("this line is a command for a notebook or a terminal, not Python"), _REMOVE_LINE
    if line.startswith("```"):
        return msg("this line is Markdown, not Python"), _REMOVE_LINE
    if line.startswith(">>>"):
        return msg("this line starts with Python's prompt"), msg("Leave out the >>>.")
    for start, words in _BY_TEXT.items():
        if text.startswith(start):
            return words
    return None


def _odd_character(character: str) -> tuple[Message, Message]:
    if unicodedata.category(character) in ("Zs", "Cf"):
        what = msg("this line has a no-break space, or another character that you cannot see")
        return what, msg("It comes with pasted text. Type the line again, with its indent.")
    if unicodedata.category(character) in ("Pi", "Pf"):
        what = msg("this line has a curly quotation mark")
        return what, msg("It comes with pasted text. Type a straight one: ' or \".")
    what = msg("this line has a sign that Python does not know")
    return what, msg("It may come with pasted text. Use the keyboard's own signs, such as - * **.")
