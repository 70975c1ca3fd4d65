"""The sentence for each way in which an answer can crash, stop or break a rule."""

import ast
import re
from difflib import get_close_matches

from mlkata.course import Kata
from mlkata.judge.answer import Crash, Result
from mlkata.judge.failure import Failure
from mlkata.messages import Message, msg
from mlkata.sources import Source

_LIBRARIES_THAT_SOLVE = ("sklearn", "scipy", "lightgbm", "xgboost", "statsmodels", "torch")
_RECURSION = msg("Your code calls itself without end (RecursionError).")
# Python's and NumPy's own words are hard on a beginner.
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
    """An exception in one call."""
    error = f"{crash.kind}: {crash.text}".removesuffix(": ")
    mistake, advice = None, None
    if crash.kind == "RecursionError":
        mistake, message = "endless_recursion", _RECURSION
        advice = msg("Which case should return without calling itself again?")
    elif crash.kind == "NotImplementedError":
        message = msg("Your code still raises NotImplementedError on this call.")
    elif crash.places:
        message = msg("Your code raised {error}", error=error)
        advice = next((tip for sign, tip in _TIPS.items() if re.search(sign, error)), None)
    else:
        message = msg("Your code could not be used as the docstring says: {error}", error=error)
        advice = msg("Keep the stub's names and parameters, and return what it describes.")
    return Failure(mistake, message, result, advice, places=crash.places, vague=mistake is None)


def stopped(stop: Crash, kata: Kata, source: Source, memory_mb: int) -> Failure:
    """Whatever ended the whole run."""
    mistake, message, advice = _explain(stop, kata, source, memory_mb)
    return Failure(mistake, message, advice=advice, places=stop.places)


def _explain(
    stop: Crash, kata: Kata, source: Source, memory_mb: int
) -> tuple[str | None, Message, Message | None]:
    match stop.kind.removeprefix("rule:"):
        case "syntax":
            return "syntax_error", msg("Your file has a syntax error: {text}", text=stop.text), None
        case "undefined":
            message = msg("Your file does not define {name}.", name=stop.text)
            return "missing_function", message, _renamed(stop.text, source)
        case "import":
            return "forbidden_import", *_forbidden_import(stop.text, kata)
        case "solution":
            message = msg("Your code imports or reads the solution. The kata is to write your own.")
            return "imports_solution", message, None
        case "replaced":
            message = msg("Your code replaces {name}. Leave libraries as they are.", name=stop.text)
            return "replaces_library", message, None
        case "input":
            message = msg("Your code waits for input(), and nobody is there to type.")
            return "reads_input", message, msg("All that it needs comes in its arguments.")
        case "SystemExit":
            message = msg("Your code calls sys.exit(), which ends the program.")
            return "exits", message, msg("Use return to leave a function.")
        case "hard_exit":
            message = msg("Your code made Python exit at once, as os._exit() does.")
            return "hard_exit", message, msg("Use return to leave a function.")
        case "hard_crash":
            message = msg(
                "Your code crashed Python itself: a segmentation fault or a fatal signal."
            )
            return "hard_crash", message, None
        case "time":
            message = msg(
                "Your code did not finish within the time limit of {seconds} seconds.",
                seconds=f"{kata.seconds:g}",
            )
            return "timeout", message, msg("Is there an endless loop? What should end it?")
        case "flood":
            message = msg("Your code prints without end, and was stopped at the time limit.")
            return "endless_printing", message, msg("Is there an endless loop? What should end it?")
        case "memory" | "MemoryError":
            message = msg("Your code needs more than {mb} MB of memory.", mb=memory_mb)
            return "memory", message, msg("Look for a huge array, or a list that keeps growing.")
        case "process":
            message = msg("Your code starts another process, which an answer may not do.")
            return "starts_process", message, msg("Do the work in a plain loop, or in threads.")
        case "disk":
            message = msg("Your code writes too many files, or too much to them.")
            return "disk", message, msg("Return the result. It needs no file.")
        case "threads":
            return "threads", msg("Your code starts too many threads."), None
        case "too_large":
            message = msg("Your results are far larger than they should be.")
            return "wrong_shape", message, msg("Compare their shapes with the docstring's.")
        case "garbled":
            message = msg("Your code interfered with the file that carries its results.")
            return "garbled_results", message, None
        case "RecursionError":
            return "endless_recursion", _RECURSION, None
    error = f"{stop.kind}: {stop.text}".removesuffix(": ")
    return None, msg("Running your file raised {error}", error=error), None


def _renamed(name: str, source: Source) -> Message:
    body = source.tree.body if source.tree else []
    defined = [n.name for n in body if isinstance(n, ast.FunctionDef | ast.ClassDef)]
    others = [other for other in defined if other != name]
    if close := get_close_matches(name, others, n=1, cutoff=0.3) or others[:1]:
        return msg("Did you rename it to {other}? Keep the stub's name.", other=close[0][:60])
    return msg("Keep the stub's name, at the top level of the file.")


def _forbidden_import(library: str, kata: Kata) -> tuple[Message, Message | None]:
    name = {"sklearn": "scikit-learn (sklearn)"}.get(library, library)
    if library in _LIBRARIES_THAT_SOLVE:
        message = msg("Your code imports {name}, which would do the kata for you.", name=name)
    else:
        message = msg("Your code imports {name}, which this kata does not allow.", name=name)
    if library in (*kata.uses, kata.track):
        return message, msg("Import an earlier kata as: from exercises.TRACK.KATA import name")
    allowed = ", ".join(["numpy", *kata.libraries])
    return message, msg("Use only {allowed} and the standard library.", allowed=allowed)
