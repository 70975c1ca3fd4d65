"""Evaluates a kata's cases, reference, second opinions and known mistakes into a key."""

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

from mlkata.authoring import FROM_REFERENCE, Case, Group, Situation, label_of
from mlkata.grading.key import course_code
from mlkata.grading.key.contents import FORMAT, Key, KnownMistake, StoredCase
from mlkata.grading.key.result import Result
from mlkata.grading.key.variants import solutions_bound, wrong_answers
from mlkata.grading.values import canonical, conform, count_numbers, outline, split
from mlkata.model.course import Course, Kata
from mlkata.worker.inside.calls import Caller
from mlkata.worker.plain import pack, unpack

_ATTEMPTS = 3
_TWINS = 4
_DEFAULT_FLOOR = 1e-12


class OpinionsDifferError(Exception):
    """The reference and the second opinion differ on a case, so nobody can be graded on it."""


@dataclass(eq=False)
class _Draft:
    """A case on its way into the key. `reference` is what a worker would send for the solution."""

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
    def known(self) -> dict[str, Any]:
        """What a floor or a situation may ask for, by name."""
        return self.case.args | {"expected": self.expected}

    @property
    def size(self) -> tuple[int, int, bool]:
        """Orders cases by their numbers, then by counts such as epochs, then fixed ones first."""
        counts = sum(abs(arg) for arg in self.case.args.values() if isinstance(arg, int))
        return count_numbers([self.case.args, self.expected]), counts, not self.fixed


def build_key(course: Course, kata: Kata, seed: int) -> Key:
    """Returns the kata's key on this seed.

    It draws again if the opinions differ, as on a freak tie. `kata verify` reports every redraw.
    """
    with solutions_bound(course, kata), warnings.catch_warnings(action="ignore"):
        for attempt in range(_ATTEMPTS):
            try:
                stored = _Drawing(course, kata, seed, attempt).stored()
                break
            except OpinionsDifferError:
                if attempt == _ATTEMPTS - 1:
                    raise
        cases = Key(stored).cases
        stored["mistakes"] = [mistake._asdict() for mistake in _known_mistakes(course, kata, cases)]
        return Key(stored)


class _Drawing:
    """One attempt to draw all of a kata's cases."""

    def __init__(self, course: Course, kata: Kata, seed: int, attempt: int) -> None:
        self._kata = kata
        self._seed = seed
        self._attempt = attempt
        self._cases_module = course_code.load(kata, "cases")
        self._situations = _marked(self._cases_module, Situation)
        self._reference = import_module(kata.module)
        self._caller = course_code.caller_for(course, kata)

    def stored(self) -> dict[str, Any]:
        """Returns the key as data, with no known mistakes yet."""
        drafts = []
        for group in _marked(self._cases_module, Group):
            drafts += self._draw(group)
        general = [draft for draft in drafts if draft.label.compare and not draft.fixed]
        twins = self._twins(general)
        drafts += [other for _, other in twins]
        drafts.sort(key=lambda draft: draft.size)
        repeats = []
        if general:  # one case is run again at the end, to catch a result that changes
            repeats.append([drafts.index(general[-1]), len(drafts)])
            drafts.append(general[-1])
        stored = {
            "format": FORMAT,
            "seed": self._seed,
            "redraws": self._attempt,
            "parts": list(self._kata.parts),
            "cases": [self._stored_case(draft) for draft in drafts],
            "calls": _calls(self._caller.driver, drafts),
            "situations": {name: vars(label) for name, label in self._situations.items()},
            "twins": [[drafts.index(one), drafts.index(other)] for one, other in twins],
            "repeats": repeats,
            "mistakes": [],
        }
        for case, draft in zip(Key(stored).cases, drafts, strict=True):
            if case.compare and not Result(case, draft.reference).is_right:
                raise OpinionsDifferError(f"the reference fails a case of the group {case.group}")
        return stored

    def _draw(self, group: str, stream: int = 0, most: int | None = None) -> list[_Draft]:
        # Each group has a generator of its own, so that editing one leaves the others' cases alone.
        rng = np.random.default_rng([self._seed, zlib.crc32(group.encode()), self._attempt, stream])
        drafts = list(islice(_drafts(group, getattr(self._cases_module, group), rng), most))
        for draft in drafts:
            seen = self._caller.observe(self._reference, self._kata.defines[0], draft.request)
            draft.expected = _agreed(draft, canonical(unpack(seen["value"])))
            draft.reference = seen
        return drafts

    def _twins(self, general: list[_Draft]) -> list[tuple[_Draft, _Draft]]:
        """Draws the first general group again, and pairs cases that differ only in their values."""
        if not general:
            return []
        others = self._draw(general[0].group, stream=1, most=3 * _TWINS)
        pairs = zip(general, others, strict=False)
        return [(one, other) for one, other in pairs if _are_twins(one, other)][-_TWINS:]

    def _stored_case(self, draft: _Draft) -> dict[str, Any]:
        floor = draft.label.floor or getattr(self._cases_module, "floor", None)
        situations = []
        for name in self._situations:
            if _ask(getattr(self._cases_module, name), draft.known):
                situations.append(name)
        return {
            "group": draft.group,
            "via": draft.label.via,
            "compare": draft.label.compare,
            "fixed": draft.fixed,
            "args": pack(draft.case.args),
            "facts": pack(draft.case.facts),
            "expected": pack(draft.expected),
            "floor": pack(_floors(draft, self._kata, floor)),
            "situations": situations,
        }


def _known_mistakes(course: Course, kata: Kata, cases: list[StoredCase]) -> Iterator[KnownMistake]:
    for _, label, text in wrong_answers(course, kata):
        if label.id is None or label.message is None:  # only `kata verify` grades a @caught one
            continue
        caller = course_code.caller_for(course, kata)
        with solutions_bound(course, kata, text):
            module = import_module(kata.module)
            outcomes = [_outcome_if_wrong(caller, module, kata, case) for case in cases]
        yield KnownMistake(label.id, label.message, label.advice, label.read, outcomes)


def _outcome_if_wrong(
    caller: Caller, module: ModuleType, kata: Kata, case: StoredCase
) -> dict[str, Any] | None:
    if not case.compare:
        return None
    try:
        seen = {"value": caller.observe(module, kata.defines[0], case.request)["value"]}
    except Exception as error:
        seen = {"error": {"kind": type(error).__name__, "text": "", "places": []}}
    return None if Result(case, seen).has_right_values else seen


def _marked(module: ModuleType, kind: type[Any]) -> dict[str, Any]:
    """Returns the labels of this kind in a module, by their functions' names."""
    labels = {name: label_of(value) for name, value in vars(module).items()}
    return {name: label for name, label in labels.items() if isinstance(label, kind)}


def _drafts(group: str, function: Any, rng: np.random.Generator) -> Iterator[_Draft]:
    label = label_of(function)
    assert isinstance(label, Group)
    fixed = not inspect.signature(function).parameters
    given = function() if fixed else function(rng)
    for case in given:
        yield _Draft(group, label, fixed, case if isinstance(case, Case) else Case(case))


def _agreed(draft: _Draft, from_reference: Any) -> Any:
    """Returns the second opinion, if there is one, in the types that the reference uses."""
    if draft.case.expected is FROM_REFERENCE:
        return from_reference
    try:
        return conform(unpack(pack(draft.case.expected)), from_reference)
    except ValueError as error:
        raise OpinionsDifferError(f"the shapes differ in the group {draft.group}") from error


def _are_twins(one: _Draft, other: _Draft) -> bool:
    """Tells whether two cases are alike in shape and unlike in result."""
    alike = one.group == other.group and outline(one.case.args) == outline(other.case.args)
    return alike and pack(one.expected) != pack(other.expected)


def _floors(draft: _Draft, kata: Kata, floor: Callable[..., Any] | None) -> dict[str, Any]:
    """Returns the absolute tolerance of each part of a case's result."""
    parts = split(draft.expected, list(kata.parts))
    given = _ask(floor, draft.known) if floor else None
    floors = {}
    if isinstance(given, tuple):
        given = dict(zip(parts, given, strict=True))
    for name, numbers in parts.items():
        if given is None:
            floors[name] = _DEFAULT_FLOOR * np.abs(numbers[np.isfinite(numbers)]).max(initial=0)
        elif isinstance(given, dict):
            floors[name] = np.ravel(given[name]).astype(float)
        else:
            floors[name] = np.ravel(given).astype(float)
    return floors


def _ask(function: Callable[..., Any], known: dict[str, Any]) -> Any:
    """Calls a function with the arguments that it names, or returns None if the case lacks one."""
    wanted = inspect.signature(function).parameters
    if not wanted.keys() <= known.keys():
        return None
    return function(**{name: known[name] for name in wanted})


def _calls(driver: ModuleType, drafts: list[_Draft]) -> dict[str, str]:
    """Returns the first line of each driver function's docstring, which a report shows."""
    calls = {}
    for via in sorted({draft.label.via for draft in drafts if draft.label.via}):
        if docstring := inspect.getdoc(getattr(driver, via)):
            calls[via] = docstring.splitlines()[0]
    return calls
