"""Notices a failure that may come only from this Python being older than the learner's."""

import re
import sys
from collections.abc import Mapping

from mlkata.grading.judge.results import Results
from mlkata.grading.key.result import Crash
from mlkata.model.sources import Source
from mlkata.worker.protocol import Stop

# What the standard library has gained that a kata's answer might use, by the version that has it.
_NEW_NAMES = {
    (3, 12): ("sumprod", "batched", "binomialvariate", "override"),
    (3, 13): ("fma", "kde", "kde_random"),
    (3, 14): ("heapify_max", "heappush_max", "heappop_max", "heapreplace_max", "heappushpop_max"),
}
_LACKING_NAME = re.compile(r"^(?:module '\w+' has no attribute|cannot import name) '(\w+)'")
_LIBRARY = re.compile(r"'(math|itertools|random|statistics|heapq|typing)'")
# Since 3.12: any quotation marks and backslashes inside an f-string, and type parameters.
_TYPE_PARAMETERS = re.compile(r"(def|class) +\w+\[|type +\w+.*=")


def may_need_newer_python(results: Results, sources: Mapping[str, Source]) -> bool:
    """Tells whether the run met syntax or a name that only a later Python has."""
    for crash in results.crashes:
        if _lacks_new_name(crash) or _meets_new_syntax(crash, sources):
            return True
    return False


def _lacks_new_name(crash: Crash) -> bool:
    lacking = _LACKING_NAME.search(crash.text)
    if not lacking or not _LIBRARY.search(crash.text):
        return False
    for version, names in _NEW_NAMES.items():
        if sys.version_info < version and lacking[1] in names:
            return True
    return False


def _meets_new_syntax(crash: Crash, sources: Mapping[str, Source]) -> bool:
    if sys.version_info >= (3, 12) or crash.kind != Stop.SYNTAX.kind or not crash.places:
        return False
    module, number = crash.places[-1]
    line = sources[module].line(number) if module in sources else ""
    is_about_quoting = crash.text.startswith("f-string") and (
        "unmatched" in crash.text or "backslash" in crash.text or "expecting '}'" in crash.text
    )
    is_balanced = line.count("{") == line.count("}") and line.count("[") == line.count("]")
    return (is_about_quoting and is_balanced) or bool(_TYPE_PARAMETERS.match(line))
