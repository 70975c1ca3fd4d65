"""Plain words for a variable or an attribute that does not exist, and what may have been meant."""

import numpy as np

from mlkata.grading.judge.crash_facts import filled
from mlkata.grading.key.result import Crash, Step
from mlkata.messages import Message, msg

IMPORT_MISSING = msg("Is its import missing at the top of the file? It is: {line}")
_IMPORTS = {
    "np": "import numpy as np",
    "numpy": "import numpy",
    "pd": "import pandas as pd",
    "Counter": "from collections import Counter",
    "defaultdict": "from collections import defaultdict",
    "deepcopy": "from copy import deepcopy",
    "dataclass": "from dataclasses import dataclass",
    "comb": "from math import comb",
    "factorial": "from math import factorial",
}
_MODULES = ("math", "random", "itertools", "collections", "heapq", "copy", "statistics", "sys")
# Names that older tutorials use, and today's for the same thing, by the kind of their owner.
# fmt: off
_RENAMED = {
    "rng": {
        "randint": "integers", "rand": "random", "randn": "standard_normal",
        "random_sample": "random", "randrange": "integers", "sample": "choice",
    },
    "numpy": {
        "mat": "asmatrix", "float": "float64", "float_": "float64", "int": "int64",
        "NaN": "nan", "NAN": "nan", "Inf": "inf", "Infinity": "inf", "infty": "inf",
        "product": "prod", "round_": "round", "in1d": "isin", "alltrue": "all",
        "row_stack": "vstack",
    },
    "pandas": {"ix": "loc", "as_matrix": "to_numpy", "iteritems": "items"},
}
# fmt: on


def missing_name(crash: Crash) -> tuple[Message, Message | None] | None:
    """Returns what went wrong, without its full stop, and advice, if a name was not found."""
    step = crash.step
    if step.role == "name" and crash.kind in ("NameError", "UnboundLocalError"):
        return _variable(crash)
    if step.role != "attribute" or crash.kind != "AttributeError":
        return None
    if step.subject.kind in ("none", "function") or "'NoneType'" in crash.text:
        return None  # the fault is in the value, and not in the name
    if not any(words in crash.text for words in ("has no attribute", "was removed")):
        return None
    what = msg("{owner} has no .{name}", owner=step.subject.code, name=step.name)
    return what, _advice_on_attribute(step)


def _variable(crash: Crash) -> tuple[Message, Message | None]:
    step = crash.step
    if crash.kind == "UnboundLocalError" or "free variable" in crash.text:
        what = msg("{name} is used before this function has given it a value", name=step.name)
        return what, msg("Is it set only further down, or in an if or a loop that did not run?")
    what = msg("The name {name} is not defined here", name=step.name)
    if step.meant.startswith("self."):
        return what, _did_you_mean(step.meant)
    if step.name in _IMPORTS or step.name in _MODULES:
        line = _IMPORTS.get(step.name, f"import {step.name}")
        return what, filled(IMPORT_MISSING, line=line)
    if step.meant:
        return what, _did_you_mean(step.meant)
    return what, msg("Check the name's spelling, and that it is set or imported before.")


def _advice_on_attribute(step: Step) -> Message | None:
    owner = step.subject
    library = owner.shown if owner.kind == "module" else owner.kind
    if today := _RENAMED.get(library, {}).get(step.name):
        return msg("Here it is called {name}.", name=f"{owner.code}.{today}")
    if owner.kind in ("list", "tuple", "range") and hasattr(np.ndarray, step.name):
        return msg("That belongs to arrays. np.array(...) makes one.")
    if owner.kind == "array" and step.name in ("append", "extend", "remove", "pop", "index"):
        return msg("That belongs to lists. An array has a fixed length.")
    if owner.kind == "array" and step.name in ("iloc", "loc", "values", "columns", "to_numpy"):
        return msg("That belongs to pandas, and this is a NumPy array.")
    if owner.kind == "array" and step.name in vars(np):
        return _did_you_mean(f"np.{step.name}(...)")
    if owner.kind in ("model", "object") and step.is_set_elsewhere:
        return msg("Your code sets .{name} somewhere, but not yet on this object.", name=step.name)
    if step.meant:
        return _did_you_mean(f"{owner.code}.{step.meant}")
    if owner.code == "self":
        return msg("Check the spelling. What one method keeps for another must be stored on self.")
    return None


def _did_you_mean(name: str) -> Message:
    return msg("Did you mean {name}?", name=name)
