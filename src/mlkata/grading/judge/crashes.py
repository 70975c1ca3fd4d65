"""The sentence for an exception in one call of an answer."""

import re

from mlkata.grading.faults import ENDLESS_RECURSION
from mlkata.grading.judge.failure import Failure
from mlkata.grading.key.result import Crash, Result
from mlkata.messages import Message, msg

# Python's and NumPy's own words are hard on a beginner. The first pattern that fits adds a tip.
_TIPS = {
    "^DeprecationWarning": msg("Newer versions of NumPy refuse this, so the grader does too."),
    "'NoneType'": msg(
        "Something here is None. Is a return missing, or did a method work in place?"
    ),
    "'function' object has no attribute": msg("This is a function. Call it first to get a model."),
    r"bitwise_xor|for \^": msg("In Python, ^ is not a power. A square is ** 2."),
    "name '(np|pd|math)' is not defined": msg("Is its import missing at the top of the file?"),
    "^(NameError|UnboundLocalError)": msg("Check the name's spelling, and that it is set before."),
    r"^AttributeError: '[A-Z]\w*' object": msg(
        "Check the spelling. What one method keeps for another must be stored on self."
    ),
    "broadcast|mismatch in its core dimension|not aligned": msg(
        "Two arrays do not fit together. Print their shapes just before this line."
    ),
    "truth value of an array": msg("An if needs one True or False, and got a whole array of them."),
    "must be of integer|only integers|indices must be|interpreted as an integer": msg(
        "An index or a count must be an integer, and this one is not."
    ),
    "^IndexError": msg("An index is past the end. Python counts from 0 to the length minus 1."),
}


def crashed(result: Result, crash: Crash) -> Failure:
    """Returns the failure for a call that raised an exception."""
    if crash.kind == ENDLESS_RECURSION.exception:
        fault = ENDLESS_RECURSION
        return Failure(fault.id, fault.message, result, fault.advice, places=crash.places)
    advice = None
    if crash.kind == "NotImplementedError":
        message = msg("Your code still raises NotImplementedError on this call.")
    elif crash.places:
        message = msg("Your code raised {error}", error=crash.as_text)
        advice = _tip_for(crash.as_text)
    else:  # it was raised in the driver, by what the answer defines or returns
        message = msg(
            "Your code could not be used as the docstring says: {error}", error=crash.as_text
        )
        advice = msg("Keep the stub's names and parameters, and return what it describes.")
    return Failure(None, message, result, advice, places=crash.places, vague=True)


def _tip_for(error: str) -> Message | None:
    for pattern, tip in _TIPS.items():
        if re.search(pattern, error):
            return tip
    return None
