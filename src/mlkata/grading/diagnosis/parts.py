"""Says which parts of a result are wrong, and how."""

from itertools import permutations

from mlkata.grading.diagnosis.relations import relation_of
from mlkata.grading.judge.failure import Failure
from mlkata.grading.judge.results import Results
from mlkata.grading.key.result import Result
from mlkata.grading.values import WHOLE, MismatchError, conform, named_parts, split
from mlkata.messages import Message, msg

MOST_PARTS_TO_REORDER = 4


def swapped(results: Results, failure: Failure) -> Failure | None:
    """Names a tuple whose parts are right in another order, on every case."""
    smallest = results.wrong[0]
    expected = smallest.case.expected
    if not isinstance(expected, tuple) or not 2 <= len(expected) <= MOST_PARTS_TO_REORDER:
        return None
    tuples = [result for result in results.compared if isinstance(result.case.expected, tuple)]
    for order in permutations(range(len(expected))):
        if all(_is_right_in_order(result, order) for result in tuples):
            names = ", ".join(named_parts(expected, smallest.case.part_names))
            message = msg("Your result has the right parts in the wrong order.")
            return Failure("swapped_parts", message, smallest, msg("Return {names}.", names=names))
    return None


def related(results: Results, failure: Failure) -> Failure | None:
    """Names a rule, such as a constant factor, that leads from a right part to the learner's."""
    wrong = results.wrong
    if any(result.mismatch for result in wrong):
        return None
    wrong_parts, right_parts = _wrong_and_right_parts(wrong)
    relations = {part: relation_of(part, results.compared) for part in wrong_parts}
    for part, relation in relations.items():
        if relation is None:
            continue
        if not right_parts and all(other == relation for other in relations.values()):
            return Failure(relation.id, relation.about(WHOLE), wrong[0], relation.advice)
        example = next(result for result in wrong if part in result.wrong_parts)
        rest = _the_rest([other for other in wrong_parts if other != part], right_parts)
        return Failure(relation.id, relation.about(part), example, relation.advice or rest)
    return None


def partly_right(results: Results, failure: Failure) -> Failure | None:
    """Names the wrong parts, if some other part is right on every case."""
    wrong = results.wrong
    wrong_parts, right_parts = _wrong_and_right_parts(wrong)
    if not right_parts or not all(result.is_usable for result in wrong):
        return None
    message = msg(
        "Part of your result is wrong: {wrong}. The rest is right: {names}.",
        wrong=", ".join(name for name in wrong_parts if name in wrong[0].case.parts),
        names=", ".join(right_parts),
    )
    return Failure("one_part_wrong", message, wrong[0])


def _is_right_in_order(result: Result, order: tuple[int, ...]) -> bool:
    if not isinstance(result.raw, tuple | list) or len(result.raw) != len(order):
        return False
    try:
        value = conform([result.raw[place] for place in order], result.case.expected)
    except MismatchError:
        return False
    return not result.case.wrong_parts(split(value, result.case.part_names))


def _wrong_and_right_parts(wrong: list[Result]) -> tuple[list[str], list[str]]:
    """Returns the names of the parts that are wrong on some case, and of those that never are."""
    wrong_parts = list(dict.fromkeys(name for result in wrong for name in result.wrong_parts))
    right_parts = [name for name in wrong[0].case.parts if name not in (*wrong_parts, WHOLE)]
    return wrong_parts, right_parts


def _the_rest(wrong_parts: list[str], right_parts: list[str]) -> Message:
    if wrong_parts:
        return msg("Also wrong, on some cases: {names}.", names=", ".join(wrong_parts))
    return msg("The rest is right: {names}.", names=", ".join(right_parts))
