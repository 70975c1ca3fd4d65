"""What the grader and a worker say to each other. Importing this does not load NumPy.

The grader sends one `Job`. The worker answers with events, one JSON list to a line:

    ["ready"]                           the libraries are loaded, and the answer's time begins
    ["loaded"]                          the answer's file has run
    ["case", {"value": ...}]            one call's packed result, or its {"error": ...}
    ["print", TEXT], ["flood"]          the start of what it printed, and that it prints on and on
    ["time", ELAPSED, SECONDS, CALLS]   what each imported kata has cost so far
    ["end", OVERWRITTEN]                all is done; these cases' results were changed later
    ["fault", ERROR]                    an error or a `Stop` has ended the whole run
    ["tried", STEPS, LINES, SORTS]      the events above were those of one edited copy
"""

import json
from collections.abc import Mapping, Sequence
from enum import StrEnum
from threading import Event
from typing import Any, Literal, NamedTuple, Protocol

from mlkata.worker.patches import Copies

SUPPORTED_NUMPY = ("2.4", "2.5", "2.6")  # as in pyproject.toml
MAX_RESULT_BYTES = 32 * 2**20
# What memory holds that an answer never set. It is not 0 or NaN, which might be right.
UNSET = 12345.678
# A worker moves to this place in its request, and closes it, just before it loads the answer. The
# grader shares that position, and the answer cannot take it back to get time that is not counted.
READY_POSITION = 1
# As multiples of a kata's time limit: how long an answer may take with the machine to itself, and
# how long the grader waits for a busy machine before it gives no verdict.
WALL_CLOCK_FACTOR = 12
PATIENCE_FACTOR = 60
SECONDS_TO_START = 120
# Thread pools cost more to start than a kata costs to run, and a fork after OpenMP can hang.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "OMP_THREAD_LIMIT", "MKL_NUM_THREADS"), "1"
)


class Stop(StrEnum):
    """Every reason to end a run that is not an ordinary exception."""

    # Seen in the worker.
    SYNTAX = "syntax"
    UNDEFINED = "undefined"
    IMPORT = "import"
    SOLUTION = "solution"
    REPLACED = "replaced"
    INPUT = "input"
    PROCESS = "process"
    # Measured from outside.
    TIME = "time"
    MEMORY = "memory"
    DISK = "disk"
    THREADS = "threads"
    BUSY = "busy"
    # Read from the reply.
    FLOOD = "flood"
    TOO_LARGE = "too_large"
    GARBLED = "garbled"
    HARD_EXIT = "hard_exit"
    HARD_CRASH = "hard_crash"

    @property
    def kind(self) -> str:
        """What an error event has in place of an exception's name."""
        return f"rule:{self}"


class Limits(NamedTuple):
    """What holds for every job. `user` is a Unix user id for answers, if the grader is root."""

    memory_mb: int = 2048
    user: int | None = None


class Job(NamedTuple):
    """One answer and the cases to call it on. A job with no `module` only loads libraries.

    `sources` maps a module to its path and text. `driver` and `spies` are the texts of the course's
    files that call the answer and make its toy models. `hidden` folders may not be read. `earlier`
    maps each imported kata's module to the names that it defines. `chance` seeds whatever the
    answer does at random.

    To `try_edits` is to run the answer's edited `copies`. Each is ended after `steps_per_copy`, and
    none starts after `steps_in_all`.
    """

    module: str | None
    defines: Sequence[str]
    sources: Mapping[str, tuple[str, str]]
    driver: str
    cases: Sequence[Any]
    libraries: Sequence[str]
    preload: Sequence[str]
    hidden: Sequence[str]
    seconds: float
    may_start_processes: bool = False
    earlier: Mapping[str, Sequence[str]] = {}
    chance: int = 0
    spies: str = ""
    purpose: Literal["grade", "try_edits", "trace"] = "grade"
    copies: Sequence[Copies] = ()
    steps_per_copy: int = 0
    steps_in_all: int = 0

    def encode(self, limits: Limits) -> bytes:
        return json.dumps({"job": self._asdict(), "limits": limits._asdict()}).encode()


def decode(request: bytes) -> tuple[Job, Limits]:
    """Returns what `Job.encode` was given."""
    data = json.loads(request)
    return Job(**data["job"]), Limits(**data["limits"])


class Reply(NamedTuple):
    """A worker's events, and how its process ended: by itself, or stopped at a limit."""

    events: bytes
    exit_code: int = 0
    stopped_for: Stop | None = None


class Transport(Protocol):
    """Wherever jobs run: local processes, or a Web Worker in a page."""

    limits: Limits

    def warm_up(self, preload: Sequence[str] = ()) -> None:
        """Begins to load these libraries for later jobs, and returns at once."""

    def run(self, job: Job, cancel: Event | None = None) -> Reply:
        """Runs a job to its end. Raises CancelledError once `cancel` is set."""
