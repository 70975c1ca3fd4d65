"""Decides whether a file that was handed out may be replaced: only if nobody has edited it."""

from collections.abc import Collection
from typing import Literal

from mlkata.support.cache import digest

_MARK_LENGTH = 16

FileState = Literal["missing", "current", "unedited", "edited", "edited_and_outdated"]


def mark_of(content: bytes) -> str:
    """Returns a short hash to know this content by. Git's change of line ends is no edit."""
    return digest(content.replace(b"\r\n", b"\n"))[:_MARK_LENGTH]


def state_of(present: bytes | None, newest: bytes, handed_out: Collection[str]) -> FileState:
    """Compares a file with its newest version, and with the marks of those that were handed out."""
    if present is None:
        return "missing"
    if mark_of(present) == mark_of(newest):
        return "current"
    marks = {mark[:_MARK_LENGTH] for mark in handed_out}  # a workspace may hold whole hashes
    if mark_of(present) in marks:
        return "unedited"
    return "edited" if mark_of(newest) in marks else "edited_and_outdated"
