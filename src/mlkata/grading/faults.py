"""Every fault that keeps an answer from giving results at all, with its id and its sentences.

Importing this does not load NumPy.
"""

from typing import NamedTuple

from mlkata.messages import Message, msg
from mlkata.model.report import Problem
from mlkata.worker.protocol import Stop


class Fault(NamedTuple):
    """One row of the table. `id` is the `mistake` of a report.

    A worker's reply shows it as that `stop`, or as that `exception`.
    A fault `of_the_file` cannot come from an earlier kata that the file imports.
    One that is `of_the_moment` might not come again, so its verdict is never stored.
    """

    id: str
    message: Message
    advice: Message | None = None
    stop: Stop | None = None
    exception: str | None = None
    of_the_file: bool = False
    of_the_moment: bool = False
    out_of_time: bool = False

    def saying(self, **values: str | int | Message) -> Message:
        """Returns the sentence with its `{fields}` filled."""
        return Message(self.message.id, values)


FAULTS: dict[str, Fault] = {}


def _add(fault: Fault) -> Fault:
    FAULTS[fault.id] = fault
    return fault


_USE_RETURN = msg("Use return to leave a function.")
_ENDLESS_LOOP = msg("Is there an endless loop? What should end it?")

# fmt: off
FILE_TOO_LARGE = _add(Fault(
    "file_too_large", msg("Your file is larger than the limit of {kb} kB."), of_the_file=True,
))
SYNTAX_ERROR = _add(Fault(
    "syntax_error", msg("Your file has a syntax error: {text}"),
    stop=Stop.SYNTAX, of_the_file=True,
))
MISSING_FUNCTION = _add(Fault(
    "missing_function", msg("Your file does not define {name}."),
    msg("Keep the stub's name, at the top level of the file."),
    stop=Stop.UNDEFINED, of_the_file=True,
))
CODE_BELOW_RAISE = _add(Fault(
    "code_below_raise", msg("Your code is below raise NotImplementedError, so it never runs."),
    msg("Delete that line."), of_the_file=True,
))
STUB_REDEFINES = _add(Fault(
    "stub_redefines", msg("Your file defines {name} twice, and the last one is the stub."),
    msg("Python keeps only the last. Delete the one that raises NotImplementedError."),
    of_the_file=True,
))
UNFINISHED = _add(Fault(
    "unfinished", msg("Your code still raises NotImplementedError."),
    msg("Replace that line with code that returns the result."), of_the_file=True,
))

# Rules that an answer may not break.
FORBIDDEN_IMPORT = _add(Fault(
    "forbidden_import", msg("Your code imports {name}, which this kata does not allow."),
    stop=Stop.IMPORT, of_the_file=True,
))
IMPORTS_SOLUTION = _add(Fault(
    "imports_solution",
    msg("Your code imports or reads the solution. The kata is to write your own."),
    stop=Stop.SOLUTION, of_the_file=True,
))
REPLACES_LIBRARY = _add(Fault(
    "replaces_library", msg("Your code replaces {name}. Leave libraries as they are."),
    stop=Stop.REPLACED,
))
READS_INPUT = _add(Fault(
    "reads_input", msg("Your code waits for input(), and nobody is there to type."),
    msg("All that it needs comes in its arguments."), stop=Stop.INPUT,
))
STARTS_PROCESS = _add(Fault(
    "starts_process", msg("Your code starts another process, which an answer may not do."),
    msg("Do the work in a plain loop, or in threads."), stop=Stop.PROCESS,
))
GARBLED_RESULTS = _add(Fault(
    "garbled_results", msg("Your code interfered with the file that carries its results."),
    stop=Stop.GARBLED,
))

# Ways to end too early.
EXITS = _add(Fault(
    "exits", msg("Your code calls sys.exit(), which ends the program."), _USE_RETURN,
    exception="SystemExit",
))
HARD_EXIT = _add(Fault(
    "hard_exit", msg("Your code made Python exit at once, as os._exit() does."), _USE_RETURN,
    stop=Stop.HARD_EXIT,
))
HARD_CRASH = _add(Fault(
    "hard_crash", msg("Your code crashed Python itself: a segmentation fault or a fatal signal."),
    stop=Stop.HARD_CRASH, of_the_moment=True,
))
ENDLESS_RECURSION = _add(Fault(
    "endless_recursion", msg("Your code calls itself without end (RecursionError)."),
    msg("Which case should return without calling itself again?"), exception="RecursionError",
))

# Limits.
TIMEOUT = _add(Fault(
    "timeout", msg("Your code did not finish within the time limit of {seconds} seconds."),
    _ENDLESS_LOOP, stop=Stop.TIME, of_the_moment=True, out_of_time=True,
))
ENDLESS_PRINTING = _add(Fault(
    "endless_printing", msg("Your code prints without end, and was stopped at the time limit."),
    _ENDLESS_LOOP, stop=Stop.FLOOD, of_the_moment=True, out_of_time=True,
))
MEMORY = _add(Fault(
    "memory", msg("Your code needs more than {mb} MB of memory."),
    msg("Look for a huge array, or a list that keeps growing."),
    stop=Stop.MEMORY, exception="MemoryError", of_the_moment=True,
))
DISK = _add(Fault(
    "disk", msg("Your code writes too many files, or too much to them."),
    msg("Return the result. It needs no file."), stop=Stop.DISK, of_the_moment=True,
))
THREADS = _add(Fault(
    "threads", msg("Your code starts too many threads."),
    stop=Stop.THREADS, of_the_moment=True,
))
HUGE_RESULTS = _add(Fault(
    "wrong_shape", msg("Your results are far larger than they should be."),
    msg("Compare their shapes with the docstring's."), stop=Stop.TOO_LARGE,
))

# An imported kata. A report's `mistake` is then EARLIER_KATA, and the cause is its `root`.
EARLIER_KATA = _add(Fault("earlier_kata", msg("Fix {file} first: this kata imports it. {why}")))
NOT_WRITTEN = _add(Fault("not_written", msg("This kata imports {file}, which is not written yet.")))
TOO_SLOW = _add(Fault(
    "too_slow", msg("Your code ran out of time, and most of it went to {file}, which it imports."),
    msg("Make that file faster, or call it less often. Is work repeated in a loop?"),
    of_the_moment=True, out_of_time=True,
))

# What is handed in.
SEVERAL_ANSWERS = _add(Fault(
    "several_answers", msg("You sent different answers to this kata: {files}. Send only one."),
))
UNJUDGEABLE = _add(Fault(
    "unjudgeable_results", msg("Your code gave results that the checks could not read."),
    msg("Return what the docstring describes."),
))
# fmt: on

# In a regrade, this replaces the id of a failure that may come from the teacher's older Python.
NEEDS_NEWER_PYTHON = "needs_newer_python"


def fault_of_kind(kind: str) -> Fault | None:
    """Returns the fault that a worker's reply shows in this way, if it is one of the table's."""
    for fault in FAULTS.values():
        if kind == fault.exception or (fault.stop and kind == fault.stop.kind):
            return fault
    return None


def root_fault(problem: Problem | None) -> Fault | None:
    """Returns the fault at the root of a problem, if it is one of the table's."""
    if problem is None:
        return None
    return FAULTS.get(problem.root or problem.mistake or "")
