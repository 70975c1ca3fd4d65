"""An error in an answer, as the plain data that a worker sends."""

from typing import Any

from mlkata.worker.inside.frames import own_frames
from mlkata.worker.inside.guards import RuleBroken
from mlkata.worker.protocol import Job, Stop


def describe(error: BaseException, job: Job) -> dict[str, Any]:
    """Returns an error as plain data, with the answer's own lines only, innermost last."""
    modules = {path: module for module, (path, _) in job.sources.items()}
    places = [[modules[frame.path], frame.line] for frame in own_frames(error, modules)]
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
        text = str(error)[:300]
    return {"kind": kind, "text": text, "places": places[-20:]}
