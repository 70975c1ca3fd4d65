"""One case, run in this process with no limits and no guards, so that debuggers work."""

import traceback
from bdb import BdbQuit
from collections.abc import Mapping
from importlib import import_module

from mlkata.grading.key import course_code
from mlkata.grading.key.contents import StoredCase
from mlkata.messages import tr
from mlkata.model.course import Course, Kata
from mlkata.model.sources import Source, paths_and_texts
from mlkata.output.terminal import printable, wrapped
from mlkata.output.text import labelled
from mlkata.worker.inside import loader
from mlkata.worker.inside.frames import own_frames

_MOST_LINES = 12


def run_case(course: Course, kata: Kata, case: StoredCase, sources: Mapping[str, Source]) -> bool:
    """Prints what the call returned or where it stopped, and returns whether it came to its end."""
    caller = course_code.caller_for(course, kata)
    arguments = caller.arguments(case.request)
    try:
        with loader.bound(paths_and_texts(sources)):
            module = import_module(kata.module)
            result = caller.call(module, kata.defines[0], case.request, arguments)
            shown = repr(result).split("\n")
    except BdbQuit:
        return False
    except BaseException as error:  # Ctrl-C too: it shows where an endless loop was
        print("", *_own_traceback(error, sources), sep="\n")
        return False
    if len(shown) > _MOST_LINES:
        shown = [*shown[:_MOST_LINES], "..."]
    for number, line in enumerate(shown):
        print(labelled(tr("yours") if number == 0 else "", line))
    return True


def _own_traceback(error: BaseException, sources: Mapping[str, Source]) -> list[str]:
    pieces = []
    for frame in own_frames(error, [source.path for source in sources.values()]):
        pieces += traceback.format_tb(frame.trace, limit=1)
    pieces += traceback.format_exception_only(error)
    last = pieces.pop()
    lines = [printable(line) for line in "".join(pieces).splitlines()]
    return [*lines, *wrapped(last, most=8, indent="")]
