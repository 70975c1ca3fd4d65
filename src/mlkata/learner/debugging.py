"""One case, run in this process with no limits and no guards, so that debuggers work."""

import traceback
from bdb import BdbQuit
from collections.abc import Mapping
from importlib import import_module

from mlkata import course_code
from mlkata.course import Kata
from mlkata.formats.text import wrapped
from mlkata.key.model import StoredCase
from mlkata.messages import tr
from mlkata.sources import Source
from mlkata.terminal import fit, printable
from mlkata.worker import loader
from mlkata.worker.calls import Caller

_MOST_LINES = 12


def run_case(kata: Kata, case: StoredCase, sources: Mapping[str, Source]) -> bool:
    """Prints what the call returned or where it stopped, and returns whether it came to its end."""
    caller = Caller(course_code.driver_source(kata))
    arguments = caller.arguments(case.request)
    try:
        with loader.bound({name: (source.path, source.text) for name, source in sources.items()}):
            answer = import_module(kata.module)
            result = caller.call(answer, kata.defines[0], case.request, arguments)
            shown = repr(result).split("\n")
    except BdbQuit:
        return False
    except BaseException as error:  # Ctrl-C too: it shows where an endless loop was
        print("", *_own_traceback(error, sources), sep="\n")
        return False
    shown[_MOST_LINES:] = ["..."] * (len(shown) > _MOST_LINES)
    for number, line in enumerate(shown):
        print(fit(f"    {'' if number else tr('yours'):<11}{line}"))
    return True


def _own_traceback(error: BaseException, sources: Mapping[str, Source]) -> list[str]:
    own = {source.path for source in sources.values()}
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in own]
    *places, last = [*traceback.format_list(frames), *traceback.format_exception_only(error)]
    return [*map(printable, "".join(places).splitlines()), *wrapped(last, most=8, indent="")]
