"""Finds the mistake behind a slip of form, by diagnosing the results with their form mended."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from typing import Any

import numpy as np

from mlkata.grading.diagnosis import parts
from mlkata.grading.diagnosis.known import known_mistake
from mlkata.grading.diagnosis.more import with_more
from mlkata.grading.judge.failure import Failure
from mlkata.grading.judge.results import Results
from mlkata.grading.key.result import Result
from mlkata.grading.values import conform
from mlkata.worker.plain import pack


def behind_the_form(results: Results, failure: Failure) -> Failure | None:
    """Names a known mistake or a relation that an extra axis, floats or swapped parts hide."""
    if not any(result.mismatch for result in results.wrong):
        return None
    readings = list(_readings(results))
    if len(readings) != 1 or not readings[0].wrong:  # of two orders, either could be the meant one
        return None
    mended = readings[0]
    found = known_mistake(mended, failure)
    if found is None and (related := parts.related(mended, failure)):
        found = replace(related, advice=None)  # which might call a misshapen part right
    if found is None or found.result is None:
        return None
    return with_more(replace(found, result=results[found.result.case]))


def _readings(results: Results) -> Iterator[Results]:
    """Yields the results in the right form: in their own order, or else in each one that fits."""
    if in_own_order := _mended(results, None):
        yield in_own_order
        return
    expected = results.wrong[0].case.expected
    if isinstance(expected, tuple) and len(expected) <= parts.MOST_PARTS_TO_REORDER:
        for order in permutations(range(len(expected))):
            if reordered := _mended(results, order):
                yield reordered


def _mended(results: Results, order: tuple[int, ...] | None) -> Results | None:
    """Returns all results in the right form, or None if some result has no such reading."""
    mended = Results(results.key)
    for result in results.results:
        if not result.case.compare:
            mended.results.append(result)
            continue
        value = result.raw
        if order and isinstance(value, tuple | list) and len(value) == len(order):
            value = [value[place] for place in order]
        try:
            value = conform(_in_form_of(result.case.expected, value), result.case.expected)
        except (ValueError, TypeError):
            return None
        mended.results.append(Result(result.case, {"value": pack(value)}))
    return mended


def _in_form_of(want: Any, got: Any) -> Any:
    """Returns `got` without extra axes, and with whole floats as integers where `want` has such."""
    if isinstance(want, list | tuple) and isinstance(got, list | tuple):
        return [_in_form_of(*pair) for pair in zip(want, got, strict=True)]
    if isinstance(want, dict) and isinstance(got, dict) and want.keys() == got.keys():
        return {name: _in_form_of(want[name], got[name]) for name in want}
    if not isinstance(want, np.ndarray):
        return got
    array = np.asarray(got)
    if array.ndim > want.ndim and array.squeeze().shape == want.squeeze().shape:
        array = array.reshape(want.shape)
    if want.dtype.kind == "i" and array.dtype.kind == "f" and (array == array.astype(int)).all():
        array = array.astype(int)
    return array
