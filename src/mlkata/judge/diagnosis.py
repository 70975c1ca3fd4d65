"""Turns a vague failure into a named one, or leaves it alone: nothing here guesses."""

from dataclasses import replace
from itertools import permutations

import numpy as np

from mlkata.judge.answer import Answer, Result, wrong_parts
from mlkata.judge.failure import Failure
from mlkata.judge.known import matching_mistake
from mlkata.judge.relations import EVIDENCE, relation_of
from mlkata.judge.values import WHOLE, MismatchError, conform, named_parts, split
from mlkata.messages import Message, msg
from mlkata.worker.stand_ins import UNSET


def diagnose(answer: Answer, failure: Failure) -> Failure:
    wrong = [result for result in answer.compared if not result.is_right]
    if not failure.vague or not wrong:
        return failure
    if known := matching_mistake(answer):
        advice = Message(known.advice, {}) if known.advice else None
        return Failure(known.id, Message(known.message, {}), wrong[0], advice, known.read)
    if unset := next(filter(_shows_unset_memory, wrong), None):
        message = msg("Your result depends on places in an array that were never set.")
        advice = msg("np.empty, and where= without out=, leave leftovers there. Start from zeros.")
        return Failure("unset_values", message, unset, advice)
    if swapped := _swapped(answer, wrong[0]):
        return swapped
    if failure.mistake and _only_values_differ(wrong):  # a check has already named it
        return failure
    return (
        _related(answer, wrong)
        or _situation(answer, wrong, failure)
        or _one_part(answer, wrong)
        or (replace(failure, result=wrong[0]) if _only_values_differ(wrong) else failure)
    )


def _shows_unset_memory(result: Result) -> bool:
    """Tells whether a wrong number is what unset memory holds, alone or added to the right one."""
    for name in result.wrong_parts:
        assert result.parts is not None
        got = result.parts[name]
        for numbers in (got, got - result.case.parts[name]):
            if np.isin(numbers.round(3), [UNSET, int(UNSET)]).any():
                return True
    return False


def _only_values_differ(wrong: list[Result]) -> bool:
    return all(result.parts is not None and not result.not_finite for result in wrong)


def _swapped(answer: Answer, smallest: Result) -> Failure | None:
    results = [r for r in answer.compared if isinstance(r.case.expected, tuple)]
    size = len(smallest.case.expected) if smallest in results else 0
    if not 2 <= size <= 4 or not all(isinstance(r.raw, tuple | list) for r in results):
        return None
    for order in permutations(range(size)):
        if all(len(result.raw) == size and _right_in_order(result, order) for result in results):
            names = ", ".join(named_parts(smallest.case.expected, smallest.case.part_names))
            message = msg("Your result has the right parts in the wrong order.")
            return Failure("swapped_parts", message, smallest, msg("Return {names}.", names=names))
    return None


def _right_in_order(result: Result, order: tuple[int, ...]) -> bool:
    try:
        value = conform([result.raw[i] for i in order], result.case.expected)
    except MismatchError:
        return False
    return not wrong_parts(split(value, result.case.part_names), result.case)


def _wrong_and_right_parts(answer: Answer, wrong: list[Result]) -> tuple[list[str], list[str]]:
    bad = list(dict.fromkeys(name for result in wrong for name in result.wrong_parts))
    return bad, [name for name in wrong[0].case.parts if name not in (*bad, WHOLE)]


def _related(answer: Answer, wrong: list[Result]) -> Failure | None:
    bad, good = _wrong_and_right_parts(answer, wrong)
    if not bad or any(result.mismatch for result in wrong):
        return None
    found = {part: relation_of(part, answer.compared) for part in bad}
    for part, relation in found.items():
        if relation is None:
            continue
        if not good and all(other == relation for other in found.values()):
            return Failure(relation.id, relation.about(WHOLE), wrong[0], relation.advice)
        example = next(result for result in wrong if part in result.wrong_parts)
        rest = _the_rest([other for other in bad if other != part], good)
        return Failure(relation.id, relation.about(part), example, relation.advice or rest)
    return None


def _the_rest(bad: list[str], good: list[str]) -> Message:
    if bad:
        return msg("Also wrong, on some cases: {names}.", names=", ".join(bad))
    return msg("The rest is right: {names}.", names=", ".join(good))


def _situation(answer: Answer, wrong: list[Result], failure: Failure) -> Failure | None:
    """The narrowest situation that holds every failing case, if most of its cases fail."""
    for name in sorted(answer.key.situations, key=lambda name: len(_within(answer, name))):
        inside = _within(answer, name)
        explains = all(result in inside for result in wrong) and 2 * len(wrong) >= len(inside)
        if explains and len(answer.compared) - len(inside) >= EVIDENCE:
            label = answer.key.situations[name]
            message = Message(label["message"], {})
            if _only_values_differ(wrong):
                return Failure(f"only_{name}", message, wrong[0], read=label["read"])
            mistake = failure.mistake or f"only_{name}"
            return replace(failure, mistake=mistake, advice=message, read=label["read"])
    return None


def _within(answer: Answer, situation: str) -> list[Result]:
    return [result for result in answer.compared if situation in result.case.situations]


def _one_part(answer: Answer, wrong: list[Result]) -> Failure | None:
    bad, good = _wrong_and_right_parts(answer, wrong)
    if not good or not _only_values_differ(wrong):
        return None
    message = msg(
        "Part of your result is wrong: {wrong}. The rest is right: {names}.",
        wrong=", ".join(name for name in bad if name in wrong[0].case.parts),
        names=", ".join(good),
    )
    return Failure("one_part_wrong", message, wrong[0])
