"""Small changes to a file's text, as the grader sends them to a worker."""

from collections.abc import Sequence
from typing import NamedTuple

Patch = tuple[int, int, str]
"""Where a piece starts and ends, in bytes of UTF-8 as Python counts columns, and its new text."""


class Copies(NamedTuple):
    """One edited copy of a file or, with `choices`, many that differ in a single expression.

    The only patch is then that expression as it stands, and each choice is another text for it.
    Those are compiled together, which is most of what trying an edit costs.
    """

    patches: Sequence[Patch]
    choices: Sequence[str] = ()


def patched(text: str, patches: Sequence[Patch]) -> str:
    """Returns the text with these pieces replaced. They must not overlap."""
    content = text.encode()
    for start, end, new in sorted(patches, reverse=True):
        content = content[:start] + new.encode() + content[end:]
    return content.decode()
