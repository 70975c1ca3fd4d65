"""Finds results that hold memory which the answer never set."""

import numpy as np

from mlkata.grading.judge.failure import Failure
from mlkata.grading.judge.results import Results
from mlkata.grading.key.result import Result
from mlkata.messages import msg
from mlkata.worker.protocol import UNSET


def unset_memory(results: Results, failure: Failure) -> Failure | None:
    """Names unset memory, if a wrong number is what it holds, alone or added to the right one."""
    for result in results.wrong:
        if _shows_unset(result):
            message = msg("Your result depends on places in an array that were never set.")
            advice = msg(
                "np.empty, and where= without out=, leave leftovers there. Start from zeros."
            )
            return Failure("unset_values", message, result, advice)
    return None


def _shows_unset(result: Result) -> bool:
    for name in result.wrong_parts:
        assert result.parts is not None
        got = result.parts[name]
        for numbers in (got, got - result.case.parts[name]):
            if np.isin(numbers.round(3), [UNSET, int(UNSET)]).any():
                return True
    return False
