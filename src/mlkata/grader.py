"""The way of one answer: sources, key, worker, checks, verdict.

NumPy is imported only once there is something to run, and after the workers have begun to start.
"""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event, Lock
from typing import TYPE_CHECKING

from mlkata.cache import Cache, digest
from mlkata.course import CHECKS, Course, Kata
from mlkata.errors import CancelledError, UngradableError
from mlkata.fingerprint import kata_fingerprint
from mlkata.messages import msg
from mlkata.parallel import in_parallel
from mlkata.report import DEFAULT_POINTS, Problem, Report, Ungraded, Verdict
from mlkata.sources import MAX_BYTES, Answers, Source, gather, imported_katas, is_untouched
from mlkata.worker.job import Transport

if TYPE_CHECKING:
    from mlkata.judge.answer import Answer
    from mlkata.key.store import KeyStore

_MACHINE_DEPENDENT = ("timeout", "endless_printing", "memory", "hard_crash", "disk", "threads")
_FAULTS_OF_THE_FILE = ("syntax_error", "missing_function", "forbidden_import", "imports_solution")


@dataclass
class Grader:
    """Grades answers to one course on one seed. Any number of threads may share it."""

    course: Course
    seed: int
    transport: Transport
    key_folder: Path | None = None
    verdict_folder: Path | None = None
    points: Mapping[str, int] = field(default_factory=dict)
    on_key_build: Callable[[Kata], None] = lambda kata: None
    _keys: "KeyStore | None" = field(default=None, init=False)
    _lock: Lock = field(default_factory=Lock, init=False)

    @property
    def keys(self) -> "KeyStore":
        with self._lock:
            if self._keys is None:
                from mlkata.key.store import KeyStore

                cache = Cache(self.key_folder) if self.key_folder else None
                self._keys = KeyStore(self.course, self.seed, cache, self.on_key_build)
            return self._keys

    def report(
        self, katas: Sequence[Kata], answers: Answers, cancel: Event | None = None
    ) -> Report:
        """Grades on every core. One kata's trouble never touches another's verdict."""
        outcomes = {kata.name: self.known_outcome(kata, answers) for kata in katas}
        waiting = [kata for kata in katas if outcomes[kata.name] is None]
        for kata in waiting:
            self.transport.warm_up(kata.preload)
        stop = cancel or Event()
        graded = in_parallel(lambda kata: self.grade(kata, answers, stop), waiting, stop)
        outcomes |= zip((kata.name for kata in waiting), graded, strict=True)
        return Report(
            self.seed,
            [outcome for outcome in outcomes.values() if isinstance(outcome, Verdict)],
            [outcome for outcome in outcomes.values() if isinstance(outcome, Ungraded)],
        )

    def grade(
        self, kata: Kata, answers: Answers, cancel: Event | None = None
    ) -> Verdict | Ungraded:
        outcome = self._outcome(kata, answers, cancel, quickly=False)
        assert outcome is not None
        return outcome

    def known_outcome(self, kata: Kata, answers: Answers) -> Verdict | Ungraded | None:
        """None for an answer that would have to be run."""
        return self._outcome(kata, answers, None, quickly=True)

    def _outcome(
        self, kata: Kata, answers: Answers, cancel: Event | None, *, quickly: bool
    ) -> Verdict | Ungraded | None:
        try:
            verdict = self._verdict(kata, gather(self.course, kata, answers), cancel, quickly)
        except CancelledError:
            raise
        except UngradableError as error:
            return Ungraded(kata.name, kata.track, error.message)
        except Exception as error:
            if os.environ.get("MLKATA_DEBUG"):
                raise
            reason = msg(
                "The grader failed ({error}). This is not your mistake.",
                error=f"{type(error).__name__}: {error}"[:200],
            )
            return Ungraded(kata.name, kata.track, reason)
        return verdict and verdict._replace(max_points=self.points.get(kata.name, DEFAULT_POINTS))

    def run(
        self, kata: Kata, sources: Mapping[str, Source], cancel: Event | None = None
    ) -> "Answer":
        from mlkata.judge.running import run_answer

        hidden = [root / part for root in self.course.roots for part in ("solutions", CHECKS)]
        hidden += [self.key_folder] if self.key_folder else []
        key = self.keys.get(kata)
        return run_answer(self.transport, kata, key, sources, list(map(str, hidden)), cancel)

    def _verdict(
        self,
        kata: Kata,
        sources: Mapping[str, Source],
        cancel: Event | None,
        quickly: bool = False,
        importers: Sequence[Kata] = (),
    ) -> Verdict | None:
        source = sources.get(kata.module)
        if source is not None and source.too_large:
            message = msg("Your file is larger than the limit of {kb} kB.", kb=MAX_BYTES // 1000)
            return Verdict(
                kata.name, kata.track, "failed", problem=Problem("file_too_large", message)
            )
        if source is None or is_untouched(kata, source):
            return Verdict(kata.name, kata.track, "not_started")
        cache = Cache(self.verdict_folder) if self.verdict_folder else None
        fingerprint = self._fingerprint(sources) if cache else ""
        if cache and (stored := cache.get(kata.name, fingerprint)):
            return Verdict.from_json(stored)
        if quickly:
            return None
        verdict = self._judge(kata, sources, cancel)
        repeatable = not verdict.problem or verdict.problem.mistake not in _MACHINE_DEPENDENT
        if verdict.status != "passed":
            verdict = self._blame(kata, verdict, sources, cancel, importers)
        if cache and repeatable:
            cache.put(kata.name, fingerprint, verdict.to_json().encode())
        return verdict

    def _fingerprint(self, sources: Mapping[str, Source]) -> str:
        return digest(
            f"{self.seed} {self.transport.limits}",
            *(kata_fingerprint(self.course, self.course.modules[module]) for module in sources),
            *(source.content for source in sources.values()),
        )

    def _judge(self, kata: Kata, sources: Mapping[str, Source], cancel: Event | None) -> Verdict:
        from mlkata.judge.crashes import stopped
        from mlkata.judge.verdict import judge

        answer = self.run(kata, sources, cancel)
        if answer.not_started:
            return Verdict(kata.name, kata.track, "not_started")
        memory_mb = self.transport.limits.memory_mb
        stop = answer.stop and stopped(answer.stop, kata, sources[kata.module], memory_mb)
        return judge(kata, answer, sources, stop)

    def _blame(
        self,
        kata: Kata,
        verdict: Verdict,
        sources: Mapping[str, Source],
        cancel: Event | None,
        importers: Sequence[Kata],
    ) -> Verdict:
        """Sends the learner to an earlier kata that this answer relies on and that is wrong."""
        problem = verdict.problem
        at = problem.places[-1].file if problem and problem.places else kata.file
        if problem and problem.mistake in _FAULTS_OF_THE_FILE and at == kata.file:
            return verdict
        # An unused import can break the loading of a file, but not its results.
        loaded = not problem or problem.example is not None
        for earlier in imported_katas(self.course, kata, sources[kata.module], only_used=loaded):
            if earlier in importers:
                continue
            its_own = gather(self.course, earlier, lambda other: sources.get(other.module))
            try:
                theirs = self._verdict(earlier, its_own, cancel, importers=[*importers, kata])
            except UngradableError:
                continue
            if theirs and theirs.status != "passed":
                return verdict._replace(problem=_blaming(earlier, theirs.problem))
        return verdict


def _blaming(earlier: Kata, cause: Problem | None) -> Problem:
    if cause is None:
        message = msg("This kata imports {file}, which is not written yet.", file=earlier.file)
        return Problem("earlier_kata", message, blames=earlier.name)
    if cause.blames:
        return cause
    message = msg(
        "Fix {file} first: this kata imports it. {why}", file=earlier.file, why=cause.message
    )
    return cause._replace(mistake="earlier_kata", message=message, blames=earlier.name)
