"""The grader for many answers to one secret key. All are run, and equal results are judged once."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from threading import Event

from mlkata.cache import digest
from mlkata.classroom.discretion import discreet
from mlkata.classroom.newer_python import may_need_newer_python
from mlkata.classroom.record import NEEDS_NEWER_PYTHON
from mlkata.classroom.saved_keys import SavedKeys
from mlkata.course import Course, Kata
from mlkata.grader import Grader
from mlkata.judge.answer import Answer
from mlkata.key.model import StoredCase
from mlkata.report import Problem, Verdict
from mlkata.sources import Source
from mlkata.worker.job import Job, Reply, Transport

_MOST_REMEMBERED = 5000


class ClassGrader(Grader):
    """For one thread. Its verdicts hold nothing that their learners may not see."""

    def __init__(self, course: Course, seed: int, transport: Transport, key_folder: Path) -> None:
        self._pool = transport
        self._memory = _Memory(transport)
        self._saved_keys = SavedKeys(course, seed, key_folder)
        super().__init__(course, seed, self._memory, key_folder)

    @property
    def keys(self) -> SavedKeys:
        return self._saved_keys

    def _judge(self, kata: Kata, sources: Mapping[str, Source], cancel: Event | None) -> Verdict:
        self._memory.replies.clear()
        try:
            answer = self.run(kata, sources, cancel)
        except _JudgedBefore as before:
            return before.verdict
        verdict = self._verdict_on(kata, sources, answer)
        if verdict.problem:
            verdict = verdict._replace(problem=self._shown(kata, sources, answer, verdict.problem))
        # A crash or a stop is told from the answer's own file, which the reply does not show.
        if not answer.stop and not any(result.crash for result in answer.results):
            self._memory.remember(verdict)
        return verdict

    def _shown(
        self, kata: Kata, sources: Mapping[str, Source], answer: Answer, problem: Problem
    ) -> Problem:
        def run_alone(case: StoredCase) -> Answer:
            job = self.job(kata, sources)._replace(cases=[case.request], chance=case.index)
            alone = Answer(answer.key, [case])
            alone.receive(self._pool.run(job), 1)
            return alone

        def problem_of(other: Answer) -> Problem | None:
            return self._verdict_on(kata, sources, other).problem

        shown = discreet(problem, kata, answer, run_alone, problem_of)
        if may_need_newer_python(answer, sources):
            return shown._replace(mistake=NEEDS_NEWER_PYTHON)
        return shown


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
