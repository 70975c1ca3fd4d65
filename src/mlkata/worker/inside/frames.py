"""Picks the learner's own lines out of an error's traceback."""

from collections.abc import Collection
from types import TracebackType
from typing import NamedTuple


class Frame(NamedTuple):
    path: str
    line: int
    trace: TracebackType


def own_frames(error: BaseException, paths: Collection[str]) -> list[Frame]:
    """Returns the frames that are in one of these files, innermost last."""
    frames = []
    trace = error.__traceback__
    while trace:
        path = trace.tb_frame.f_code.co_filename
        if path in paths:
            frames.append(Frame(path, trace.tb_lineno, trace))
        trace = trace.tb_next
    return frames
