"""The grader for many answers to one key. All are run, and equal results are judged once."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from threading import Event

from mlkata.cache import digest
from mlkata.classroom.saved_keys import SavedKeys
from mlkata.course import Course, Kata
from mlkata.grader import Grader
from mlkata.report import Verdict
from mlkata.sources import Source
from mlkata.worker.job import Job, Reply, Transport

_MOST_REMEMBERED = 5000


class ClassGrader(Grader):
    """For one thread."""

    def __init__(self, course: Course, seed: int, transport: Transport, key_folder: Path) -> None:
        self._memory = _Memory(transport)
        self._saved_keys = SavedKeys(course, seed, key_folder)
        super().__init__(course, seed, self._memory, key_folder)

    @property
    def keys(self) -> SavedKeys:
        return self._saved_keys

    def _judge(self, kata: Kata, sources: Mapping[str, Source], cancel: Event | None) -> Verdict:
        self._memory.replies.clear()
        try:
            verdict = super()._judge(kata, sources, cancel)
        except _JudgedBefore as before:
            return before.verdict
        # A crash or a stop is told with lines of the answer's own file.
        problem = verdict.problem
        if not problem or (problem.example and not problem.places):
            self._memory.remember(verdict)
        return verdict


class _JudgedBefore(Exception):  # noqa: N818
    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


class _Memory:
    """A transport that cuts the judging short when it has seen a reply before."""

    def __init__(self, transport: Transport) -> None:
        self.limits = transport.limits
        self.replies: list[str] = []
        self._transport = transport
        self._verdicts: dict[str, Verdict] = {}

    def warm_up(self, preload: Sequence[str] = ()) -> None:
        self._transport.warm_up(preload)

    def run(self, job: Job, cancel: Event | None = None) -> Reply:
        reply = self._transport.run(job, cancel)
        self.replies.append(digest(f"{job.module} {reply[1:]}", reply.events))
        if len(self.replies) == 1 and (verdict := self._verdicts.get(self.replies[0])):
            raise _JudgedBefore(verdict)
        return reply

    def remember(self, verdict: Verdict) -> None:
        if len(self.replies) == 1 and len(self._verdicts) < _MOST_REMEMBERED:
            self._verdicts[self.replies[0]] = verdict
