"""What a run saves so that its marks can be explained and given again."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mlkata.messages import Message
from mlkata.model.report import Verdict
from mlkata.support.cache import digest
from mlkata.teacher.regrade.people.downloads import Sender

FORMAT = 2
FOLDER = "record"
FILE = f"{FOLDER}/record.json"
ROSTER = f"{FOLDER}/roster.csv"
KEYS = f"{FOLDER}/keys"


def answer_hash(file_hashes: Iterable[str]) -> str:
    """Returns one hash for the files that a kata's mark rests on."""
    return digest(*sorted(set(file_hashes)))[:16]


NO_ANSWER = answer_hash([])
NO_SUBMISSION = ""


class Finding(NamedTuple):
    """What the grader found for one kata of one submission.

    There is a verdict for each way to read the submission, by the files read: usually one, and none
    if the kata is `ungraded` or there are too many ways. `answer` is the hash of those files, and
    `not_graded` lists other files that may hold an answer.
    """

    verdicts: Mapping[str, Verdict]
    ungraded: Message | None = None
    answer: str = NO_ANSWER
    not_graded: Sequence[str] = ()

    def to_data(self) -> dict[str, Any]:
        verdicts = {label: verdict.to_data() for label, verdict in self.verdicts.items()}
        return self._asdict() | {"verdicts": verdicts}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Finding":
        verdicts = {label: Verdict.from_data(found) for label, found in data["verdicts"].items()}
        ungraded = Message.from_json(data["ungraded"]) if data["ungraded"] else None
        return cls(**data)._replace(verdicts=verdicts, ungraded=ungraded)


class Graded(NamedTuple):
    """One submission. `files` has the SHA-256 of each candidate, and `hash` covers them all.

    If it was given with `--only`, `replaces` has the hash of each submission that it came after, or
    NO_SUBMISSION.
    """

    sender: Sender
    hash: str
    files: Mapping[str, str]
    notes: Sequence[Message]
    findings: Mapping[str, Finding]
    replaces: Sequence[str] = ()

    def to_data(self) -> dict[str, Any]:
        findings = {kata: finding.to_data() for kata, finding in self.findings.items()}
        return self._asdict() | {"sender": self.sender._asdict(), "findings": findings}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Graded":
        return cls(**data)._replace(
            sender=Sender(**data["sender"]),
            notes=[Message.from_json(note) for note in data["notes"]],
            findings={kata: Finding.from_data(found) for kata, found in data["findings"].items()},
        )


class Corrected(NamedTuple):
    """A row of corrections.csv, with the answer and the kata's points that it was written for.

    `reason` is None in a record that did not keep it.
    """

    student: str
    kata: str
    points: int
    reason: str | None
    answer: str
    worth: int


class Change(NamedTuple):
    time: str
    student: str
    kata: str
    before: int | None
    after: int | None
    why: str

    @property
    def step(self) -> str:
        return " -> ".join("-" if n is None else str(n) for n in (self.before, self.after))


@dataclass
class Record:
    """All that one run knew. What is kept for a learner is under their `student` name.

    `marks` are by student and kata. `answers` has the hash of the answer behind each. `exported`
    has every total that an import file has given a student, so that it is not taken for one that
    was entered by hand. `written` has the hash of every file that the run wrote.
    """

    seed: int
    title: str
    points: dict[str, int]
    keys: dict[str, str]
    time: str
    versions: list[str]
    confined: bool
    private: list[str] = field(default_factory=list)
    graded: dict[str, Graded] = field(default_factory=dict)
    marks: dict[str, dict[str, int | None]] = field(default_factory=dict)
    answers: dict[str, dict[str, str]] = field(default_factory=dict)
    corrected: list[Corrected] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    exported: dict[str, list[float]] = field(default_factory=dict)
    written: dict[str, str] = field(default_factory=dict)

    def encode(self) -> str:
        data = {"format": FORMAT, **vars(self)}
        data["graded"] = {student: graded.to_data() for student, graded in self.graded.items()}
        data["corrected"] = [corrected._asdict() for corrected in self.corrected]
        data["changes"] = [change._asdict() for change in self.changes]
        return json.dumps(data)

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Record":
        record = cls(**data)
        record.graded = {who: Graded.from_data(found) for who, found in data["graded"].items()}
        record.corrected = [Corrected(**corrected) for corrected in data["corrected"]]
        record.changes = [Change(**change) for change in data["changes"]]
        return record
