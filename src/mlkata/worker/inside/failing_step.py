"""The expression that an error came from, with its operands' types and shapes, as plain data."""

import ast
import builtins
from collections import ChainMap
from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import FrameType, TracebackType
from typing import Any

import numpy as np

from mlkata.worker.inside.crash_site import File, Site, file_of, site_of, tested
from mlkata.worker.inside.operands import operand
from mlkata.worker.inside.peeking import UNKNOWN, peek

_MOST_OPERANDS = 6
_LIKENESS = 0.75


def failing_step(error: BaseException, trace: TracebackType, text: str) -> dict[str, Any] | None:
    """Returns the fields of the grader's `Step`. `trace` is in the file that has this text."""
    file = file_of(text)
    frame = trace.tb_frame
    needs_truth = "truth value" in str(error)
    site = site_of(file, frame.f_code, trace.tb_lasti, needs_truth)
    if site is None:
        return None
    unreadable: dict[str, Any] = dict.fromkeys(site.unreadable, UNKNOWN)
    names = ChainMap(unreadable, dict(frame.f_locals), frame.f_globals, vars(builtins))
    is_raised_here = trace.tb_next is None

    if needs_truth and isinstance(site.node, ast.Compare) and site.role == "operator":
        # Since Python 3.13, one instruction compares and then tests the outcome.
        if type(peek(site.node, names)) is np.ndarray:
            site = tested(file, site.node) or site
    elif isinstance(site.node, ast.Call) and is_raised_here and "not callable" in str(error):
        function = peek(site.node.func, names)
        if function is UNKNOWN or not callable(function):  # or else it was given what it calls
            role = "call" if function is UNKNOWN and site.node.keywords else "callee"
            site = Site(role, site.node, [site.node.func])

    operands = []
    for node in site.operands[:_MOST_OPERANDS]:
        operands.append(operand(file.code_of(node), peek(node, names)))
    step = {"role": site.role, "code": file.code_of(site.node), "operands": operands}
    return step | _missing_name(file, site, frame, names)


def _missing_name(
    file: File, site: Site, frame: FrameType, names: Mapping[str, Any]
) -> dict[str, Any]:
    """Returns the name that was not found, and what the learner may have meant by it."""
    if site.role == "name" and isinstance(site.node, ast.Name):
        return {"name": site.node.id, "meant": _meant_variable(file, site.node, frame)}
    if site.role == "attribute" and isinstance(site.node, ast.Attribute):
        name = site.node.attr
        meant = _closest(name, _attributes(peek(site.node.value, names)))
        return {"name": name, "meant": meant, "is_set_elsewhere": _sets_attribute(file, name)}
    return {}


def _meant_variable(file: File, node: ast.Name, frame: FrameType) -> str:
    name = node.id
    if name in _attributes(frame.f_locals.get("self", UNKNOWN)):
        return f"self.{name}"
    parent = file.parents[node]
    is_called = isinstance(parent, ast.Call) and parent.func is node
    # A variable such as `size` or `gradient` has nothing to do with NumPy's function of that name.
    may_be_numpys = is_called or name in ("pi", "inf", "nan")
    if may_be_numpys and name in vars(np) and frame.f_globals.get("np") is np:
        return f"np.{name}"
    pythons = vars(builtins) if is_called else ("True", "False", "None")
    return _closest(name, [*frame.f_locals, *frame.f_globals, *pythons])


def _attributes(owner: Any) -> list[str]:
    """Returns what `dir` would, with no call of a method that the answer may have written."""
    if owner is UNKNOWN:
        return []
    found: list[str] = []
    for kind in type(owner).__mro__:
        found += vars(kind)
    if type(owner).__dictoffset__:
        found += object.__getattribute__(owner, "__dict__")
    return found


@lru_cache(maxsize=64)
def _sets_attribute(file: File, name: str) -> bool:
    for node in file.parents:
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            is_update = isinstance(file.parents[node], ast.AugAssign)
            if node.attr == name and not is_update:
                return True
    return False


def _closest(name: str, known: Iterable[str]) -> str:
    public = {other for other in known if other.isidentifier() and not other.startswith("_")}
    return _closest_of(name, frozenset(public - {name}))


@lru_cache(maxsize=64)
def _closest_of(name: str, known: frozenset[str]) -> str:
    from difflib import get_close_matches  # few answers need it, and every worker would load it

    for other in sorted(known):
        if other.lower() == name.lower():
            return other
    return "".join(get_close_matches(name, known, n=1, cutoff=_LIKENESS))
