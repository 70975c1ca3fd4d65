"""The sentence for whatever ended a whole run: a limit, a broken rule, or an error at the top."""

import ast
from difflib import get_close_matches

from mlkata.grading import faults
from mlkata.grading.judge.failure import Failure
from mlkata.grading.key.result import Crash
from mlkata.messages import Message, msg
from mlkata.model.course import Kata
from mlkata.model.sources import Source

_LIBRARIES_THAT_SOLVE = ("sklearn", "scipy", "lightgbm", "xgboost", "statsmodels", "torch")


def stopped(stop: Crash, kata: Kata, source: Source, memory_mb: int) -> Failure:
    """Returns the failure for a run that this has ended."""
    fault = faults.fault_of_kind(stop.kind)
    if fault is None:
        message = msg("Running your file raised {error}", error=stop.as_text)
        return Failure(None, message, places=stop.places)
    message = fault.message
    advice = fault.advice
    match fault:
        case faults.SYNTAX_ERROR:
            message = fault.saying(text=stop.text)
        case faults.MISSING_FUNCTION:
            message = fault.saying(name=stop.text)
            advice = _renamed(stop.text, source) or advice
        case faults.FORBIDDEN_IMPORT:
            message = _forbidden(stop.text)
            advice = _allowed(stop.text, kata)
        case faults.REPLACES_LIBRARY:
            message = fault.saying(name=stop.text)
        case faults.TIMEOUT:
            message = fault.saying(seconds=f"{kata.seconds:g}")
        case faults.MEMORY:
            message = fault.saying(mb=memory_mb)
    return Failure(fault.id, message, advice=advice, places=stop.places)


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


def _forbidden(library: str) -> Message:
    name = "scikit-learn (sklearn)" if library == "sklearn" else library
    if library in _LIBRARIES_THAT_SOLVE:
        return msg("Your code imports {name}, which would do the kata for you.", name=name)
    return faults.FORBIDDEN_IMPORT.saying(name=name)


def _allowed(library: str, kata: Kata) -> Message:
    if library in (*kata.uses, kata.track):
        return msg("Import an earlier kata as: from exercises.TRACK.KATA import name")
    allowed = ", ".join(["numpy", *kata.libraries])
    return msg("Use only {allowed} and the standard library.", allowed=allowed)
