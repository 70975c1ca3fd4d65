"""Errors that are not a verdict on an answer."""

from mlkata.messages import Message, msg, say


class KataError(Exception):
    """An error that is told to the user as one sentence, with exit status 2."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return say(self.message)


class UsageError(KataError):
    """A wrong call or a bad input file."""


class UngradableError(KataError):
    """A fault of the grader or of the machine. It never counts against the learner."""


class CancelledError(Exception):
    """The caller no longer wants this verdict."""


def lacks_openmp(error: str) -> bool:
    """Tells whether this text of an error is LightGBM's failure to find OpenMP."""
    return any(runtime in error for runtime in ("libomp", "libgomp", "vcomp", "lib_lightgbm"))


def missing_library(name: str, error: str) -> UngradableError:
    """Returns the error for a library that cannot be imported, with the way to mend that."""
    if lacks_openmp(error):
        return UngradableError(
            msg(
                "LightGBM cannot load without OpenMP. On macOS run `brew install libomp`, on "
                "Debian or Ubuntu `sudo apt install libgomp1`, and on Windows install the "
                "Microsoft Visual C++ Redistributable."
            )
        )
    return UngradableError(
        msg(
            "The library {name} cannot be loaded ({error}). Run `pip install {package}`.",
            name=name,
            error=error,
            package="scikit-learn" if name == "sklearn" else name,
        )
    )
