"""Advice on imports: one that a kata does not allow, and one that is left out."""

import ast
from dataclasses import replace

from mlkata.grading.judge.crash_facts import filled
from mlkata.grading.judge.crash_names import IMPORT_MISSING
from mlkata.grading.judge.failure import Failure
from mlkata.messages import Message, msg
from mlkata.model.course import Course, Kata
from mlkata.model.sources import Source

_FOR_PLOTS = ("matplotlib", "seaborn", "plotly", "pylab")
# SciPy's small helpers, which are no kata's work.
_IN_PLACE_OF = {
    "comb": "math.comb",
    "factorial": "math.factorial",
    "gammaln": "math.lgamma",
    "inv": "np.linalg.inv",
    "solve": "np.linalg.solve",
    "norm": "np.linalg.norm",
}
_HOMES_OF_HELPERS = ("scipy.special", "scipy.linalg", "scipy.misc")


def advice_on_import(library: str, kata: Kata, source: Source) -> Message:
    """Returns what to do without this library."""
    if library in (*kata.uses, kata.track):
        return msg("Import an earlier kata as: from exercises.TRACK.KATA import name")
    if library in _FOR_PLOTS:
        return msg("The checks need no plot. Draw yours in another file.")
    allowed = ", ".join(["numpy", *kata.libraries])
    advice = msg("Use only {allowed} and the standard library.", allowed=allowed)
    helper = _helper_used(source) if library == "scipy" else None
    if helper:
        other = _IN_PLACE_OF[helper]
        return msg("For {name} there is {other}. {more}", name=helper, other=other, more=advice)
    return advice


def with_import_of_kata(failure: Failure, course: Course, kata: Kata) -> Failure:
    """Adds the import as advice, if the name that is not defined is an earlier kata's."""
    crash = failure.result.crash if failure.result else None
    if crash is None or crash.kind != "NameError" or crash.step.meant.startswith("self."):
        return failure
    name = crash.step.name
    for earlier in course.with_earlier([kata]):
        if earlier != kata and name in earlier.defines:
            line = f"from {earlier.module} import {name}"
            return replace(failure, advice=filled(IMPORT_MISSING, line=line))
    return failure


def _helper_used(source: Source) -> str | None:
    for node in ast.walk(ast.Module(source.statements, [])):
        names = []
        if isinstance(node, ast.ImportFrom) and node.module in _HOMES_OF_HELPERS:
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.Attribute):
            owner = ast.unparse(node.value)
            if owner in _HOMES_OF_HELPERS or owner == "special":
                names = [node.attr]
        for name in names:
            if name in _IN_PLACE_OF:
                return name
    return None
