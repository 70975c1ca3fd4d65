"""The sentence for an exception in an answer: plain words first, and then Python's own."""

import re
from collections.abc import Sequence

from mlkata.grading.faults import ENDLESS_RECURSION
from mlkata.grading.judge.crash_causes import CAUSES, CAUSES_OUTSIDE, Cause
from mlkata.grading.judge.crash_facts import facts_about, filled
from mlkata.grading.judge.crash_names import missing_name
from mlkata.grading.judge.failure import Failure
from mlkata.grading.key.result import Crash, Operand, Result
from mlkata.messages import Message, msg

_NONE_AS_SUBJECT = re.compile("'NoneType' object|cannot unpack non-iterable NoneType")
_ABOUT_PARAMETERS = re.compile(r"(positional|keyword|values for) argument")
_ROLES_WITH_SUBJECT = ("attribute", "callee", "loop", "unpack")


def crashed(result: Result, crash: Crash) -> Failure:
    """Returns the failure for a call that raised an exception."""
    if crash.kind == ENDLESS_RECURSION.exception:
        fault = ENDLESS_RECURSION
        return Failure(fault.id, fault.message, result, fault.advice, places=crash.places)
    advice = None
    if crash.kind == "NotImplementedError":
        message = msg("Your code still raises NotImplementedError on this call.")
    else:
        message, advice = in_plain_words(crash)
    return Failure(None, message, result, advice, places=crash.places, vague=True)


def in_plain_words(crash: Crash) -> tuple[Message, Message | None]:
    """Returns the message for an exception, and advice if there is any."""
    crash = _with_none_known(crash)
    with_types = False
    if not crash.places:
        what, advice, _ = _first_fitting(CAUSES_OUTSIDE, crash)
        advice = advice or msg(
            "Keep the stub's names and parameters, and return what it describes."
        )
    elif missing := missing_name(crash):
        what, advice = missing
        with_types = True
    elif not crash.step.code:
        what = msg("Your code stops at this line")
        advice = None
    else:
        what, advice, with_types = _first_fitting(CAUSES, crash)
    if facts := facts_about(_worth_telling(crash), with_types):
        what = msg("{what}: {facts}", what=what, facts=facts)
    return msg("{what}. Python says: {error}", what=what, error=crash.as_text), advice


def _first_fitting(causes: Sequence[Cause], crash: Crash) -> tuple[Message, Message | None, bool]:
    for cause in causes:
        if found := cause.match(crash):
            what = filled(cause.what, code=crash.step.code, **found.groupdict())
            return what, cause.advice, cause.types
    raise AssertionError("a table's last row fits every crash")


def _with_none_known(crash: Crash) -> Crash:
    """Returns the crash with None for an operand that was not read, if the error proves it."""
    step = crash.step
    is_unread = bool(step.operands) and step.subject.kind == "unknown"
    if is_unread and step.role in _ROLES_WITH_SUBJECT and _NONE_AS_SUBJECT.match(crash.text):
        return crash._replace(step=step._replace(operands=[Operand(step.subject.code, "none")]))
    return crash


def _worth_telling(crash: Crash) -> list[Operand]:
    """Returns the operands, but for those that the error is not about, such as np in np.sum(x)."""
    step = crash.step
    if step.role == "callee":
        return list(step.operands)
    if _ABOUT_PARAMETERS.search(crash.text):
        return []
    dull = ["module"]
    if step.role == "call":
        dull += ["model", "rng", "class"]
    operands = [one for one in step.operands if one.kind not in dull and one.code != "self"]
    if step.role == "call" and not re.search("function|method", crash.text):
        operands = [one for one in operands if one.kind != "function"]
    return operands
