"""The sentence for whatever ended a whole run: a limit, a broken rule, or an error at the top."""

import ast
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from mlkata.grading import faults
from mlkata.grading.diagnosis.imports import advice_on_import
from mlkata.grading.diagnosis.syntax import syntax_words
from mlkata.grading.judge.crash_names import IMPORT_MISSING
from mlkata.grading.judge.crashes import in_plain_words
from mlkata.grading.judge.failure import Failure
from mlkata.grading.key.result import Crash
from mlkata.messages import Message, msg
from mlkata.model.course import Kata
from mlkata.model.sources import Source


def stopped(stop: Crash, kata: Kata, sources: Mapping[str, Source], memory_mb: int) -> Failure:
    """Returns the failure for a run that this has ended."""
    source = sources[kata.module]
    stopped_in = sources.get(stop.places[-1][0], source) if stop.places else source
    places = stop.places
    fault = faults.fault_of_kind(stop.kind)
    if fault is None:
        return _raised_on_loading(stop, kata, source)
    message = fault.message
    advice = fault.advice
    match fault:
        case faults.SYNTAX_ERROR:
            message, advice = _syntax_error(stop, stopped_in)
        case faults.MISSING_FUNCTION:
            message = fault.saying(name=stop.text)
            advice = _renamed(stop.text, source) or advice
        case faults.FORBIDDEN_IMPORT:
            name = "scikit-learn (sklearn)" if stop.text == "sklearn" else stop.text
            message = fault.saying(name=name)
            advice = advice_on_import(stop.text, kata, stopped_in)
        case faults.READS_INPUT if stop.text == "pdb":
            message = msg("Your code starts the debugger, pdb, and nobody is there to type.")
            advice = msg("Delete that line, or use breakpoint(), which only kata debug stops at.")
            places = _at_set_trace(stop, stopped_in)
        case faults.REPLACES_LIBRARY:
            message = fault.saying(name=stop.text)
        case faults.TIMEOUT:
            message = fault.saying(seconds=f"{kata.seconds:g}")
        case faults.MEMORY:
            message = fault.saying(mb=memory_mb)
    return Failure(fault.id, message, advice=advice, places=places)


def _renamed(missing: str, source: Source) -> Message | None:
    """Asks about the definition that is most like the missing one, if the file has any."""
    others = []
    for node in source.statements:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name != missing:
            others.append(node.name)
    if not others:
        return None
    closest = get_close_matches(missing, others, n=1, cutoff=0.3) or others
    return msg("Did you rename it to {other}? Keep the stub's name.", other=closest[0][:60])


def _raised_on_loading(stop: Crash, kata: Kata, source: Source) -> Failure:
    """Returns the failure for an exception that came before the first call of the answer."""
    message, advice = in_plain_words(stop)
    module, line = stop.places[0] if stop.places else ("", 0)
    # A missing import is the thing to mend, wherever it shows.
    lacks_import = advice is not None and advice.id == IMPORT_MISSING.id
    if module == kata.module and _may_be_a_trial(source, line) and not lacks_import:
        advice = msg(
            "Line {line} runs when your file is loaded, before any check. If it only tries out "
            'your code, move it under if __name__ == "__main__":',
            line=line,
        )
    return Failure(None, message, advice=advice, places=stop.places)


def _may_be_a_trial(source: Source, line: int) -> bool:
    """Tells whether this line is in a top-level statement that is no definition and no import."""
    needed = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom
    for statement in source.statements:
        if statement.lineno <= line <= (statement.end_lineno or 0):
            return not isinstance(statement, needed)
    return False


def _syntax_error(stop: Crash, source: Source) -> tuple[Message, Message | None]:
    line = source.line(stop.places[-1][1]) if stop.places else ""
    words = syntax_words(stop.text, line)
    if words is None:
        return faults.SYNTAX_ERROR.saying(text=stop.text), None
    what, advice = words
    text = msg("{what}. Python says: {text}", what=what, text=stop.text)
    return faults.SYNTAX_ERROR.saying(text=text), advice


def _at_set_trace(stop: Crash, source: Source) -> Sequence[tuple[str, int]]:
    """Returns the line that starts the debugger, which may stop only at the line after it."""
    for module, last in stop.places[-1:]:
        for line in range(min(last, len(source.lines)), 0, -1):
            if "set_trace(" in source.line(line).partition("#")[0]:
                return [(module, line)]
    return stop.places
