"""What a search has found. Importing this does not load NumPy."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mlkata.messages import Message
from mlkata.model.report import Place


class Lead(NamedTuple):
    """The lines that must change, best first. A report shows those, and only hints show the rest.

    `kind` says what sort of change the first one needs, and `change` is that change as the lines of
    a diff. It `is_whole` if the answer then passes every check.
    """

    suspects: Sequence[Place] = ()
    kind: Message | None = None
    change: Sequence[str] = ()
    is_whole: bool = True

    def to_data(self) -> dict[str, Any]:
        return self._asdict() | {"suspects": [place._asdict() for place in self.suspects]}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Lead":
        return cls(**data)._replace(
            suspects=[Place(**place) for place in data["suspects"]],
            kind=Message.from_json(data["kind"]) if data["kind"] else None,
        )
