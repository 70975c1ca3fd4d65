"""Gives an answer one verdict on every supported NumPy: it may use only what all of them have.

A learner and a teacher often have different versions, even from the same list of libraries,
because that list pins NumPy by the version of Python.
"""

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import numpy as np

from mlkata.worker.inside.patching import replaced
from mlkata.worker.protocol import SUPPORTED_NUMPY

_OLDEST = SUPPORTED_NUMPY[0]
NEWER_FUNCTIONS = ("minmax", "top_k")
NEWER_OPTION = "descending"
_SORTS = ("sort", "argsort", "partition", "argpartition")
# How the warnings begin, for what a later version refuses.
_REMOVED_LATER = (
    "Conversion of an array with ndim > 0 to a scalar",
    "`row_stack` alias",
    "Non-integer input passed to bincount",
    "Arrays of 2-dimensional vectors",
    r"finfo\(\) dtype cannot be None",
    "`np.lib.math`",
    "`np.chararray`",
    "Data type alias 'a'",
)
# Compiled here as `warnings` will, so that each forked worker finds it in the cache of `re`.
_ANY_REMOVAL = re.compile("|".join(_REMOVED_LATER), re.IGNORECASE)


@contextmanager
def removals_as_errors() -> Iterator[None]:
    """Ignores all warnings but those of a removal, even if the answer turns warnings off."""
    add_filter = warnings.filterwarnings

    def put_errors_first() -> None:
        add_filter("error", _ANY_REMOVAL.pattern, DeprecationWarning)

    def followed_by_errors(change_filters: Callable[..., None]) -> Callable[..., None]:
        def change(*args: Any, **options: Any) -> None:
            change_filters(*args, **options)
            put_errors_first()

        return change

    with warnings.catch_warnings(action="ignore"), ExitStack() as changes:
        put_errors_first()
        for name in ("filterwarnings", "simplefilter", "resetwarnings"):
            change_filters = followed_by_errors(getattr(warnings, name))
            changes.enter_context(replaced(warnings, name, change_filters))
        yield


def refuse_newer_function(value: object) -> None:
    """Raises what the oldest supported NumPy would, if this is a function that it lacks."""
    for name in NEWER_FUNCTIONS:
        if name in vars(np) and value is vars(np)[name]:
            raise AttributeError(f"NumPy {_OLDEST} has no np.{name}, and may grade this")


def refuse_newer_option(function: object) -> None:
    """Raises what the oldest supported NumPy would, if this is one of its sorts."""
    is_method = isinstance(getattr(function, "__self__", None), np.ndarray)
    is_numpys = is_method or getattr(function, "__module__", None) == "numpy"
    name = getattr(function, "__name__", None)
    if is_numpys and name in _SORTS:
        raise TypeError(f"NumPy {_OLDEST} has no {name}({NEWER_OPTION}=), and may grade this")
