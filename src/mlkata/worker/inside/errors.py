"""An error in an answer, as the plain data that a worker sends."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

from mlkata.worker.inside.failing_step import failing_step
from mlkata.worker.inside.frames import own_frames
from mlkata.worker.inside.guards import RuleBroken
from mlkata.worker.inside.operands import HARNESS
from mlkata.worker.protocol import Job, Stop


def describe(error: BaseException, job: Job) -> dict[str, Any]:
    """Returns an error as plain data, with the answer's own lines only, innermost last."""
    modules = {path: module for module, (path, _) in job.sources.items()}
    frames = own_frames(error, modules)
    places = [[modules[frame.path], frame.line] for frame in frames]
    step = None
    kind = type(error).__name__
    if isinstance(error, RuleBroken):
        kind = error.rule.kind
        text = error.detail
    elif isinstance(error, SyntaxError) and error.filename in modules:
        kind = Stop.SYNTAX.kind
        text = error.msg
        places = [[modules[error.filename], error.lineno or 1]]
    elif isinstance(error, MemoryError):
        kind = "MemoryError"  # NumPy raises a subclass with a name of its own
        text = ""
    else:
        text = _without_harness(str(error)[:1000], job)[:300]
        if frames and job.purpose != "try_edits":  # nobody reads why an edit crashed
            _, source = job.sources[modules[frames[-1].path]]
            with suppress(Exception):  # the error is still told, in more general words
                step = failing_step(error, frames[-1].trace, source)
    described = {"kind": kind, "text": text, "places": places[-20:], "step": step}
    if type(error).__module__ in HARNESS:
        described["public_kind"] = _public_kind(error)
    return described


def _without_harness(text: str, job: Job) -> str:
    """Returns an error's first line, without addresses and names that no stub mentions."""
    text = text.strip().partition("\n")[0]
    text = re.sub(r" \([^()]*\.(py|so|pyd)\)$", "", text)  # where a library is installed
    text = re.sub(r" at 0x[0-9a-fA-F]+|(\w+\.)+<locals>\.|mlkata_spies\.", "", text)
    for name in _model_classes(job.driver) + _model_classes(job.spies):
        text = re.sub(rf"\b{name}\b", "model", text)
    return text


@lru_cache(maxsize=2)
def _model_classes(course_code: str) -> list[str]:
    """Returns the names of the classes in a course's file that can be fitted."""
    names = []
    for definition in f"\n{course_code}".split("\nclass ")[1:]:
        if "    def fit(" in definition:
            names.append(re.split(r"\W", definition)[0])
    return names


def _public_kind(error: BaseException) -> str:
    """Returns the name of the error's class, or of its base if the course's own files define it."""
    return next(kind.__name__ for kind in type(error).__mro__ if kind.__module__ not in HARNESS)
