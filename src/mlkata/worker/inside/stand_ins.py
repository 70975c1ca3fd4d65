"""Stands in for the calls whose results depend on the machine, in an answer's own files only.

These are memory that was never set, a clock that seeds a generator, the order of objects in a set,
and what only a newer NumPy has. The file is compiled with each mention of one passed through a
method of `StandIns`. Libraries are left as they are.
"""

import ast
import inspect
import os
import re
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import lru_cache, partial
from types import CodeType
from typing import Any

import numpy as np

from mlkata.worker.inside import numpy_versions
from mlkata.worker.protocol import UNSET

NAME = "__stand_ins__"
_UNSET_BYTE = 123
# A larger array is new memory from the system, which holds zeros, and is slow to fill.
_MOST_BYTES_FILLED = 64 * 2**20

_MAKERS = ("empty", "empty_like")
_CLOCKS = ("time", "perf_counter", "monotonic", "process_time")
_NANOSECOND_CLOCKS = tuple(f"{name}_ns" for name in _CLOCKS)
_ALWAYS = (*_MAKERS, *numpy_versions.NEWER_FUNCTIONS)
_WHEN_SEEDING = (*_CLOCKS, *_NANOSECOND_CLOCKS, "now", "getpid")
_MENTIONS_ALWAYS = re.compile(
    rf"\b({'|'.join(_ALWAYS)})\b|ndarray\s*\(|\b(where|{numpy_versions.NEWER_OPTION})\s*="
)
_MENTIONS_CLOCK = re.compile(r"import.*\b(time|datetime|os)\b|from\s+(time|datetime|os)\b")
_MENTIONS_SEEDING = re.compile(r"seed|default_rng|Random|Generator\(", re.IGNORECASE)
_FIRST_SECOND = 1_700_000_000
_TICK = 0.0137


@lru_cache(maxsize=20)  # each edited copy of an answer loads the same earlier katas
def compiled(text: str, path: str) -> CodeType:
    """Compiles an answer's file. Its module needs a `StandIns` under `NAME`."""
    names = set(_ALWAYS)
    seeds_from_clock = _MENTIONS_CLOCK.search(text) and _MENTIONS_SEEDING.search(text)
    if seeds_from_clock:
        names.update(_WHEN_SEEDING)
    elif not _MENTIONS_ALWAYS.search(text) and not _may_put_objects_in_sets(text):
        return compile(text, path, "exec", dont_inherit=True)
    tree = _Rewriter(names).visit(ast.parse(text, path))
    code: CodeType = compile(tree, path, "exec", dont_inherit=True)
    return code


def _may_put_objects_in_sets(text: str) -> bool:
    return "class " in text and any(sign in text for sign in ("set(", "{", "hash("))


class StandIns:
    """Each method is given what a file names, and returns the same thing or its stand-in."""

    def __init__(self) -> None:
        self._ticks = 0
        self._hashed: dict[int, tuple[int, object]] = {}

    def named(self, value: Any) -> Any:
        numpy_versions.refuse_newer_function(value)
        if value is np.empty or value is np.empty_like:
            return partial(_made_and_filled, value)
        if value is os.getpid:
            return lambda: 4321
        if any(value is getattr(time, name) for name in _CLOCKS):
            return self._seconds
        if any(value is getattr(time, name) for name in _NANOSECOND_CLOCKS):
            return lambda: int(self._seconds() * 1e9)
        if getattr(value, "__self__", None) is datetime:
            return lambda tz=None: datetime(1970, 1, 1, tzinfo=tz) + timedelta(0, self._seconds())
        return value

    def called_as_array(self, function: Any) -> Any:
        return _new_array if function is np.ndarray else function

    def called_with_where(self, function: Any) -> Any:
        return partial(_with_the_rest_filled, function) if type(function) is np.ufunc else function

    def called_with_newer_option(self, function: Any) -> Any:
        numpy_versions.refuse_newer_option(function)
        return function

    def defined_as_class(self, defined: Any) -> Any:
        """Hashes a class's objects by a count, where Python would use their addresses."""

        def hash_by_count(instance: object) -> int:
            # The object is kept, so that no other gets its address.
            count, _ = self._hashed.setdefault(id(instance), (len(self._hashed), instance))
            return count

        if inspect.isclass(defined) and defined.__hash__ is object.__hash__:
            type.__setattr__(defined, "__hash__", hash_by_count)
        return defined

    def _seconds(self) -> float:
        self._ticks += 1
        return _FIRST_SECOND + _TICK * self._ticks


class _Rewriter(ast.NodeTransformer):
    def __init__(self, names: set[str]) -> None:
        self._names = names

    def visit_alias(self, node: ast.alias) -> ast.AST:
        if node.name in self._names and node.asname:
            self._names.add(node.asname)
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id in self._names and isinstance(node.ctx, ast.Load):
            return _passed_through("named", node)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if node.attr in self._names and isinstance(node.ctx, ast.Load):
            return _passed_through("named", node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        keywords = [keyword.arg for keyword in node.keywords]
        match node.func:
            case ast.Attribute(attr="ndarray") | ast.Name(id="ndarray"):
                node.func = _passed_through("called_as_array", node.func)
        if "where" in keywords:
            node.func = _passed_through("called_with_where", node.func)
        if numpy_versions.NEWER_OPTION in keywords:
            node.func = _passed_through("called_with_newer_option", node.func)
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.generic_visit(node)
        node.decorator_list.insert(0, _method("defined_as_class", node))
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        node.body = [self.visit(statement) for statement in node.body]  # a pattern holds no call
        return node


def _passed_through(method: str, node: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(_method(method, node), [node], []), node)


def _method(name: str, place: ast.AST) -> ast.expr:
    owner = ast.copy_location(ast.Name(NAME, ast.Load()), place)
    return ast.copy_location(ast.Attribute(owner, name, ast.Load()), place)


def _fill(array: Any, where: Any = True) -> None:
    is_numeric = isinstance(array, np.ndarray) and array.dtype.kind in "biufc"
    if is_numeric and 0 < array.nbytes <= _MOST_BYTES_FILLED:
        unset = _UNSET_BYTE if array.itemsize == 1 else UNSET
        np.copyto(array, np.array(unset), casting="unsafe", where=where)


def _made_and_filled(make: Callable[..., Any], *args: Any, **options: Any) -> Any:
    array = make(*args, **options)
    _fill(array)
    return array


def _new_array(*args: Any, **options: Any) -> Any:
    array = np.ndarray(*args, **options)
    if array.flags.owndata:  # and so is no view of a buffer that was given
        _fill(array)
    return array


def _with_the_rest_filled(ufunc: np.ufunc, *args: Any, **options: Any) -> Any:
    """Calls a function such as np.divide, which sets only part of a new array under `where=`."""
    result = ufunc(*args, **options)
    if options.get("out") is not None or len(args) > ufunc.nin:
        return result
    is_unset = np.logical_not(options["where"])
    if isinstance(result, np.generic):
        single = np.array(result)
        _fill(single, is_unset)
        return single[()]
    for array in result if isinstance(result, tuple) else [result]:
        _fill(array, is_unset)
    return result
