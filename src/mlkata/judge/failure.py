"""How a check says no."""

from collections.abc import Sequence
from dataclasses import dataclass

from mlkata.judge.answer import Result
from mlkata.messages import Message, say


@dataclass(eq=False)
class Failure(AssertionError):  # noqa: N818
    """`mistake` is set if the cause is known; a `vague` failure may be diagnosed further."""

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
