"""Decides which submissions a run grades, and which of the earlier run's results it keeps."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from mlkata.messages import Message, msg
from mlkata.model.course import Course, Kata
from mlkata.submissions.candidates import Submission, collect
from mlkata.teacher.regrade.people.downloads import Download, Sender
from mlkata.teacher.regrade.people.resubmissions import Arrival, arrivals, wanted_arrivals
from mlkata.teacher.regrade.people.roster import Roster
from mlkata.teacher.regrade.record import NO_SUBMISSION, Finding, Graded


@dataclass(frozen=True)
class ToGrade:
    """A submission that this run grades. `replaces` is as in `Graded`."""

    sender: Sender
    submission: Submission
    replaces: Sequence[str] = ()

    def graded(self, findings: dict[str, Finding]) -> Graded:
        files: dict[str, str] = {}
        for found in self.submission.candidates.values():
            files |= {file.where: file.sha256 for file in found}
        own = self.submission
        return Graded(self.sender, own.hash, files, own.notes, findings, self.replaces)


@dataclass
class Intake:
    """The submissions to grade and the results to keep, each by its sender's `student` name."""

    to_grade: dict[str, ToGrade] = field(default_factory=dict)
    kept: dict[str, Graded] = field(default_factory=dict)
    notices: list[Message] = field(default_factory=list)

    @property
    def senders(self) -> list[Sender]:
        kept = [graded.sender for graded in self.kept.values()]
        return kept + [own.sender for own in self.to_grade.values()]


class Desk:
    """Takes in one download, beside the `earlier` run's results."""

    def __init__(
        self,
        download: Download,
        earlier: dict[str, Graded],
        roster: Roster | None,
        course: Course,
        katas: Sequence[Kata],
    ) -> None:
        self._download = download
        self._earlier = earlier
        self._earlier_senders = [graded.sender for graded in earlier.values()]
        self._roster = roster
        self._course = course
        self._katas = katas

    def only(self, names: Sequence[str], source: str) -> Intake:
        """Takes the named learners' work, and keeps everyone else's results."""
        intake = Intake(kept=dict(self._earlier))
        arrived = self._arrivals()
        for arrival in wanted_arrivals(names, arrived, self._earlier_senders, self._roster, source):
            submission = self._read(arrival.name)
            replaces = [] if arrival.earlier else [NO_SUBMISSION]
            for sender in arrival.earlier:
                old = intake.kept.pop(sender.student, self._earlier[sender.student])
                replaces += [*old.replaces, old.hash]
            replaces = [hash for hash in replaces if hash != submission.hash]
            intake.to_grade[arrival.sender.student] = ToGrade(arrival.sender, submission, replaces)
        return intake

    def whole_class(self, *, has_same_keys: bool) -> Intake:
        """Takes everyone's work. A download from before an `--only` does not undo that."""
        intake = Intake()
        for name, sender in self._download.senders.items():
            intake.to_grade[name] = ToGrade(sender, self._read(name))
        later = [graded for graded in self._earlier.values() if graded.replaces]
        arrived = self._arrivals() if later else []
        for graded in later:
            student = graded.sender.student
            names = [arrival.name for arrival in arrived if graded.sender in arrival.earlier]
            names = [name for name in names if name in intake.to_grade]
            hashes = [intake.to_grade[name].submission.hash for name in names] or [NO_SUBMISSION]
            if not all(hash in graded.replaces for hash in hashes):
                continue  # this download has other work, which is newer still
            if has_same_keys:
                intake.kept[student] = graded
                for name in names:
                    del intake.to_grade[name]
                notice = msg(
                    "{name}: The later work that you gave with --only is kept.", name=student
                )
            else:
                notice = msg(
                    "{name}: The later work that you gave with --only is not in these submissions, "
                    "and no longer counts. Grade it again with --only.",
                    name=student,
                )
            intake.notices.append(notice)
        return intake

    def _arrivals(self) -> list[Arrival]:
        senders = list(self._download.senders.values())
        return arrivals(senders, self._earlier_senders, self._roster)

    def _read(self, name: str) -> Submission:
        return collect(self._download.entries[name], self._course, self._katas)
