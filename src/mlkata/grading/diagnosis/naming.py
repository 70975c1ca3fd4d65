"""Picks the failure to show, and names its mistake where the results prove one."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from mlkata.grading.diagnosis import parts
from mlkata.grading.diagnosis.known import known_mistake
from mlkata.grading.diagnosis.situations import only_in_situation
from mlkata.grading.diagnosis.unset import unset_memory
from mlkata.grading.judge.failure import Failure
from mlkata.grading.judge.judgement import Judgement, failure_of
from mlkata.grading.judge.results import Results

# Each way to name a mistake takes the results and the check's failure, and returns a better failure
# or None. The first that returns one is shown. The sure ways outrank a name that a check gave.
_SURE_WAYS = (known_mistake, unset_memory, parts.swapped)
_GENERAL_WAYS = (parts.related, only_in_situation, parts.partly_right)


@lru_cache(maxsize=100)  # the learners of a class who have equal results share one judgement
def most_telling(judgement: Judgement) -> Failure:
    """Returns the most basic failure, or a later one if that names the mistake and it does not."""
    results = judgement.results
    first, *others = judgement.failures
    with np.errstate(all="ignore"):
        basic = _diagnosed(results, first)
    if basic.mistake or not basic.vague or results.crashes:
        return basic
    for failure in others:
        if failure.mistake:
            return failure
    for check in judgement.skipped:  # it earns nothing, but it may name the mistake
        skipped_failure = failure_of(check, results)
        if skipped_failure and skipped_failure.mistake:
            return skipped_failure
    return basic


def _diagnosed(results: Results, failure: Failure) -> Failure:
    wrong = results.wrong
    if not failure.vague or not wrong:
        return failure
    only_values_differ = all(result.is_usable for result in wrong)
    is_named = failure.mistake is not None and only_values_differ
    for way in _SURE_WAYS if is_named else (*_SURE_WAYS, *_GENERAL_WAYS):
        if better := way(results, failure):
            return better
    if only_values_differ and not is_named:
        return replace(failure, result=wrong[0])  # another check may have a smaller wrong case
    return failure
