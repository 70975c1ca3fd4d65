"""Picks the failure to show, and names its mistake where the results prove one."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from mlkata.grading.diagnosis import parts
from mlkata.grading.diagnosis.known import known_mistake
from mlkata.grading.diagnosis.more import with_wrong_values
from mlkata.grading.diagnosis.overlaps import one_of_two
from mlkata.grading.diagnosis.reshaping import behind_the_form
from mlkata.grading.diagnosis.situations import only_in_situation
from mlkata.grading.diagnosis.unset import unset_memory
from mlkata.grading.judge.failure import Failure, unexpected
from mlkata.grading.judge.judgement import Judgement, failure_of
from mlkata.grading.judge.results import Results

# Each way to name a mistake takes the results and the check's failure, and returns a better failure
# or None. The first that returns one is shown. The sure ways outrank a name that a check gave.
_SURE_WAYS = (known_mistake, unset_memory, parts.swapped, behind_the_form)
_WAYS_IF_NAMED = (*_SURE_WAYS, one_of_two)
_ALL_WAYS = (*_SURE_WAYS, parts.related, one_of_two, only_in_situation, parts.partly_right)
# The failures that say nothing about whether the values are right.
_NOT_ABOUT_VALUES = (
    "changed_argument",
    "overwrites_earlier_result",
    "floats_for_integers",
    "extra_axis",
    "transposed",
    "wrong_shape",
    "wrong_type",
)


@lru_cache(maxsize=100)  # the learners of a class who have equal results share one judgement
def most_telling(judgement: Judgement) -> Failure:
    """Returns the one failure to show, which says so if it is known not to be all."""
    with np.errstate(all="ignore"):
        failure = _best_named(judgement)
        if failure.mistake in _NOT_ABOUT_VALUES:
            return with_wrong_values(failure, judgement.results)
    return failure


def _best_named(judgement: Judgement) -> Failure:
    """Returns the most basic failure, or a later one if that names the mistake and it does not."""
    results = judgement.results
    first, *others = judgement.failures
    basic = _diagnosed(results, first)
    if basic.mistake or not basic.vague or results.crashes:
        return basic
    for failure in others:
        if _names_a_cause(failure):
            return failure
    for check in judgement.skipped:  # it earns nothing, but it may name the mistake
        skipped_failure = failure_of(check, results)
        if skipped_failure and _names_a_cause(skipped_failure):
            return skipped_failure
    return basic


def _names_a_cause(failure: Failure) -> bool:
    """Tells whether a later check's failure says more than a wrong number. NaN may follow one."""
    return failure.mistake not in (None, "not_finite")


def _diagnosed(results: Results, failure: Failure) -> Failure:
    wrong = results.wrong
    if not failure.vague or not wrong:
        return failure
    only_values_differ = all(result.is_usable for result in wrong)
    is_named = failure.mistake is not None and only_values_differ
    for way in _WAYS_IF_NAMED if is_named else _ALL_WAYS:
        if better := way(results, failure):
            return better
    if failure.mistake == "not_finite" and wrong[0].is_usable:
        return unexpected(wrong[0])  # the numbers go wrong long before they blow up
    if only_values_differ and not is_named:
        return replace(failure, result=wrong[0])  # another check may have a smaller wrong case
    return failure
