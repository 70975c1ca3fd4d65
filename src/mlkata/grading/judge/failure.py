"""How a check says no."""

from collections.abc import Sequence
from dataclasses import dataclass

from mlkata.grading.key.result import Result
from mlkata.messages import Message, msg, say


@dataclass(eq=False)
class Failure(AssertionError):  # noqa: N818
    """A failed assertion, as pytest expects one, with all that a report needs.

    `mistake` is set if the cause is known, and a `vague` failure may be diagnosed further.
    `result` is the call to show as the example, and `places` are (module, line) pairs.
    """

    mistake: str | None
    message: Message
    result: Result | None = None
    advice: Message | None = None
    read: str | None = None
    places: Sequence[tuple[str, int]] = ()
    vague: bool = False
    show_values: bool = True

    def __str__(self) -> str:
        return say(self.message)


def unexpected(result: Result) -> Failure:
    """Returns the failure for a wrong result whose cause is not known."""
    return Failure(None, msg("Your result is not the expected one."), result, vague=True)
