"""Says that the failure shown is not all that is wrong."""

from dataclasses import replace
from typing import Any

import numpy as np

from mlkata.grading.judge.failure import Failure
from mlkata.grading.judge.results import Results
from mlkata.grading.key.result import Result
from mlkata.grading.values import close, flattened
from mlkata.messages import msg


def with_more(failure: Failure) -> Failure:
    """Returns a named mistake that does not explain all of the results."""
    message = msg(
        "{why} There is more: some results are also off in another way.", why=failure.message
    )
    return replace(failure, message=message)


def with_wrong_values(failure: Failure, results: Results) -> Failure:
    """Returns a failure that is not about values, and says so if some values are wrong too."""
    if not any(_has_wrong_values(result) for result in results.wrong):
        return failure
    advice = msg("Some of your values are wrong too.")
    if failure.advice:
        advice = msg("{sentence} Some of your values are wrong too.", sentence=failure.advice)
    return replace(failure, advice=advice)


def _has_wrong_values(result: Result) -> bool:
    """Tells whether the numbers would be wrong in any shape, order and dtype."""
    got = _sorted_numbers(result.raw)
    want = _sorted_numbers(result.case.expected)
    if got is None or want is None or len(got) != len(want):
        return False
    slacks = [np.nanmax(slack, initial=0) for slack in result.case.slack.values()]
    return not close(got, want, max(slacks, default=0)).all()


def _sorted_numbers(value: Any) -> np.ndarray | None:
    """Returns all the numbers in a value, or None if it holds anything else."""
    numbers = []
    for item in flattened(value):
        if not isinstance(item, int | float | np.ndarray):
            return None
        array = np.ravel(item)
        if array.dtype.kind not in "biuf":
            return None
        numbers.append(array)
    return np.sort(np.concatenate([np.empty(0), *numbers]))
