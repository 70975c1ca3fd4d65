"""Evaluates a kata's cases, reference, second judge and known mistakes into a key."""

import inspect
import warnings
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from itertools import islice
from types import ModuleType
from typing import Any

import numpy as np

from mlkata import course_code
from mlkata.authoring import FROM_REFERENCE, Case, Group, Situation
from mlkata.course import Course, Kata
from mlkata.judge.answer import Result
from mlkata.judge.known import right_in_value
from mlkata.judge.values import canonical, conform, count_numbers, outline, split
from mlkata.key.model import FORMAT, Key
from mlkata.key.variants import solutions_bound, wrong_answers
from mlkata.plain import pack, unpack
from mlkata.worker.calls import Caller

_ATTEMPTS = 3
_TWINS = 4
_DEFAULT_FLOOR = 1e-12


class JudgesDisagreeError(Exception):
    """The reference and the second judge differ on a case, so nobody can be graded on it."""


@dataclass(eq=False)
class _Draft:
    group: str
    label: Group
    fixed: bool
    case: Case
    expected: Any = None
    reference: Any = None

    @property
    def request(self) -> list[Any]:
        return [self.label.via, pack(self.case.args)]

    @property
    def size(self) -> tuple[int, int, bool]:
        counts = sum(abs(arg) for arg in self.case.args.values() if isinstance(arg, int))
        return count_numbers([self.case.args, self.expected]), counts, not self.fixed


def build_key(course: Course, kata: Kata, seed: int) -> Key:
    """Draws again if the judges disagree, as on a freak tie; `kata verify` reports every redraw."""
    with solutions_bound(course, kata), warnings.catch_warnings(action="ignore"):
        attempt = 0
        while True:
            try:
                stored = _without_mistakes(kata, seed, attempt)
                break
            except JudgesDisagreeError:
                if (attempt := attempt + 1) == _ATTEMPTS:
                    raise
        return _with_mistakes(course, kata, stored)


def _without_mistakes(kata: Kata, seed: int, attempt: int) -> dict[str, Any]:
    module, reference = course_code.load(kata, "cases"), import_module(kata.module)
    caller = Caller(course_code.driver_source(kata))

    def draw(name: str, stream: int = 0, most: int | None = None) -> list[_Draft]:
        rng = np.random.default_rng([seed, zlib.crc32(name.encode()), attempt, stream])
        drafts = list(islice(_drafts(name, getattr(module, name), rng), most))
        for draft in drafts:
            seen = caller.observe(reference, kata.defines[0], draft.request)
            draft.expected = _agreed(draft, canonical(unpack(seen["value"])))
            draft.reference = seen
        return drafts

    drafts = [draft for name in _marked(module, Group) for draft in draw(name)]
    general = [draft for draft in drafts if draft.label.compare and not draft.fixed]
    others = draw(general[0].group, stream=1, most=3 * _TWINS) if general else []
    twins = [pair for pair in zip(general, others, strict=False) if _are_twins(*pair)][-_TWINS:]
    drafts = sorted([*drafts, *(other for _, other in twins)], key=lambda draft: draft.size)
    repeats = [(drafts.index(draft), len(drafts)) for draft in general[-1:]]
    drafts += general[-1:]
    situations = _marked(module, Situation)
    stored = {
        "format": FORMAT,
        "seed": seed,
        "redraws": attempt,
        "parts": list(kata.parts),
        "cases": [_stored(draft, kata, module, situations) for draft in drafts],
        "calls": _calls(caller.driver, drafts),
        "situations": {name: vars(label) for name, label in situations.items()},
        "twins": [[drafts.index(a), drafts.index(b)] for a, b in twins],
        "repeats": repeats,
        "mistakes": [],
    }
    for case, draft in zip(Key(stored).cases, drafts, strict=True):
        if case.compare and not Result(case, draft.reference).is_right:
            raise JudgesDisagreeError(f"the reference fails a case of the group {case.group}")
    return stored


def _with_mistakes(course: Course, kata: Kata, stored: dict[str, Any]) -> Key:
    cases = Key(stored).cases
    for _, label, text in wrong_answers(course, kata):
        if label.message is None:
            continue
        caller = Caller(course_code.driver_source(kata))
        outcomes: list[dict[str, Any] | None] = [None] * len(cases)
        with solutions_bound(course, kata, text):
            answer = import_module(kata.module)
            for case in (case for case in cases if case.compare):
                try:
                    seen = {"value": caller.observe(answer, kata.defines[0], case.request)["value"]}
                except Exception as error:
                    seen = {"error": {"kind": type(error).__name__, "text": "", "places": []}}
                outcomes[case.index] = None if right_in_value(Result(case, seen)) else seen
        stored["mistakes"].append([label.id, label.message, label.advice, label.read, outcomes])
    return Key(stored)


def _marked(module: ModuleType, kind: type[Any]) -> dict[str, Any]:
    functions = {name: f for name, f in vars(module).items() if inspect.isfunction(f)}
    labels = {name: getattr(function, "kata_label", None) for name, function in functions.items()}
    return {name: label for name, label in labels.items() if isinstance(label, kind)}


def _drafts(name: str, function: Any, rng: np.random.Generator) -> Iterator[_Draft]:
    fixed = not inspect.signature(function).parameters
    for case in function() if fixed else function(rng):
        yield _Draft(
            name, function.kata_label, fixed, case if isinstance(case, Case) else Case(case)
        )


def _agreed(draft: _Draft, from_reference: Any) -> Any:
    """The second judge's result, if there is one, in the types that the reference uses."""
    if draft.case.expected is FROM_REFERENCE:
        return from_reference
    try:
        return conform(unpack(pack(draft.case.expected)), from_reference)
    except ValueError as error:
        raise JudgesDisagreeError(f"the shapes differ in the group {draft.group}") from error


def _are_twins(one: _Draft, other: _Draft) -> bool:
    """Alike in shape and unlike in result: an answer that ignores values gives both the same."""
    alike = one.group == other.group and outline(one.case.args) == outline(other.case.args)
    return alike and pack(one.expected) != pack(other.expected)


def _stored(
    draft: _Draft, kata: Kata, module: ModuleType, situations: dict[str, Situation]
) -> dict[str, Any]:
    known = draft.case.args | {"expected": draft.expected}
    return {
        "group": draft.group,
        "via": draft.label.via,
        "compare": draft.label.compare,
        "fixed": draft.fixed,
        "args": pack(draft.case.args),
        "facts": pack(draft.case.facts),
        "expected": pack(draft.expected),
        "floor": pack(_floors(draft, kata, draft.label.floor or getattr(module, "floor", None))),
        "situations": [name for name in situations if _ask(getattr(module, name), known)],
    }


def _floors(draft: _Draft, kata: Kata, floor: Callable[..., Any] | None) -> dict[str, Any]:
    parts = split(draft.expected, list(kata.parts))
    given = _ask(floor, draft.case.args | {"expected": draft.expected}) if floor else None
    if given is None:
        sizes = {n: np.abs(v[np.isfinite(v)]).max(initial=0) for n, v in parts.items()}
        return {name: _DEFAULT_FLOOR * size for name, size in sizes.items()}
    if isinstance(given, tuple):
        given = dict(zip(parts, given, strict=True))
    by_part = given if isinstance(given, dict) else dict.fromkeys(parts, given)
    return {name: np.ravel(by_part[name]).astype(float) for name in parts}


def _ask(function: Callable[..., Any], known: dict[str, Any]) -> Any:
    """Calls a function with the arguments that it names, or gives None if the case lacks one."""
    wanted = inspect.signature(function).parameters
    return (
        function(**{name: known[name] for name in wanted})
        if wanted.keys() <= known.keys()
        else None
    )


def _calls(driver: ModuleType, drafts: list[_Draft]) -> dict[str, str]:
    """The first line of a driver function's docstring shows the learner how their code is used."""
    used = {draft.label.via for draft in drafts if draft.label.via}
    docstrings = {via: inspect.getdoc(getattr(driver, via)) for via in sorted(used)}
    return {via: text.splitlines()[0] for via, text in docstrings.items() if text}
