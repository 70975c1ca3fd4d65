"""The way of one answer: sources, key, worker, checks, verdict.

NumPy is imported only once there is something to run, and after the workers have begun to start.
"""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event, Lock
from typing import TYPE_CHECKING

from mlkata.cache import Cache, digest
from mlkata.course import CHECKS, Course, Kata
from mlkata.dependencies import dependencies_of
from mlkata.errors import CancelledError, UngradableError
from mlkata.fingerprint import kata_fingerprint
from mlkata.messages import msg
from mlkata.parallel import in_parallel
from mlkata.report import DEFAULT_POINTS, Problem, Report, Ungraded, Verdict
from mlkata.sources import MAX_BYTES, Answers, Source, gather, imported_katas
from mlkata.work import is_stub, is_untouched
from mlkata.worker.job import Job, Transport

if TYPE_CHECKING:
    from mlkata.judge.answer import Answer
    from mlkata.key.store import KeyStore

_MACHINE_DEPENDENT = ("memory", "hard_crash", "disk", "threads")
_FAULTS_OF_THE_FILE = (
    "syntax_error",
    "missing_function",
    "forbidden_import",
    "imports_solution",
    "code_below_raise",
    "stub_redefines",
    "unfinished",
)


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
            return Ungraded(kata.name, kata.track, reason, grader_broke=True)
        return verdict and verdict._replace(max_points=self.points.get(kata.name, DEFAULT_POINTS))

    def run(
        self, kata: Kata, sources: Mapping[str, Source], cancel: Event | None = None
    ) -> "Answer":
        from mlkata.judge.running import run_answer

        key = self.keys.get(kata)
        return run_answer(self.transport, self.job(kata, sources), kata, key, cancel)

    def job(self, kata: Kata, sources: Mapping[str, Source]) -> Job:
        from mlkata.judge.running import job_for

        hidden = [root / part for root in self.course.roots for part in ("solutions", CHECKS)]
        if self.key_folder:
            hidden.append(self.key_folder)
        return job_for(self.course, kata, sources, [str(folder) for folder in hidden])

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
            return Verdict.from_data(json.loads(stored))
        if quickly:
            return None
        verdict = self._judge(kata, sources, cancel)
        repeatable = _is_repeatable(verdict)
        if verdict.status == "failed":
            verdict = self._blame(kata, verdict, sources, cancel, importers)
        if cache and repeatable and _is_repeatable(verdict):
            cache.put(kata.name, fingerprint, json.dumps(verdict.to_data()).encode())
        return verdict

    def _fingerprint(self, sources: Mapping[str, Source]) -> str:
        parts: list[str | bytes] = [f"{self.seed} {self.transport.limits}"]
        for module, source in sources.items():
            kata = self.course.modules[module]
            parts += [kata_fingerprint(kata, dependencies_of(self.course, kata)), source.content]
        return digest(*parts)

    def _judge(self, kata: Kata, sources: Mapping[str, Source], cancel: Event | None) -> Verdict:
        return self._verdict_on(kata, sources, self.run(kata, sources, cancel))

    def _verdict_on(self, kata: Kata, sources: Mapping[str, Source], answer: "Answer") -> Verdict:
        from mlkata.judge.crashes import stopped
        from mlkata.judge.slowness import slow_import
        from mlkata.judge.unfinished import unfinished
        from mlkata.judge.verdict import judge

        source = sources[kata.module]
        if crash := answer.not_implemented:
            if is_stub(source):
                return Verdict(kata.name, kata.track, "not_started")
            raised_in = sources.get(crash.places[-1][0], source) if crash.places else source
            return judge(kata, answer, sources, unfinished(crash, raised_in))
        if answer.stop is None:
            return judge(kata, answer, sources)
        stop = stopped(answer.stop, kata, source, self.transport.limits.memory_mb)
        verdict = judge(kata, answer, sources, stop)
        slow = slow_import(answer) if stop.mistake == "timeout" else None
        if verdict.problem and slow and slow in sources and slow != kata.module:
            return verdict._replace(problem=_too_slow(self.course.modules[slow], verdict.problem))
        return verdict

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
        if problem and problem.blames:  # for being slow, while the results were right
            return verdict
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


def _is_repeatable(verdict: Verdict) -> bool:
    """Tells whether another run would say the same, however busy the machine."""
    problem = verdict.problem
    if problem is None:
        return True
    return not problem.is_timeout and (problem.root or problem.mistake) not in _MACHINE_DEPENDENT


def _too_slow(earlier: Kata, timeout: Problem) -> Problem:
    message = msg(
        "Your code ran out of time, and most of it went to {file}, which it imports.",
        file=earlier.file,
    )
    return Problem(
        "earlier_kata",
        message,
        advice=msg("Make that file faster, or call it less often. Is work repeated in a loop?"),
        example=timeout.example,
        blames=earlier.name,
        root="too_slow",
    )


def _blaming(earlier: Kata, cause: Problem | None) -> Problem:
    if cause is None:
        message = msg("This kata imports {file}, which is not written yet.", file=earlier.file)
        return Problem("earlier_kata", message, blames=earlier.name, root="not_written")
    if cause.blames:
        return cause
    message = msg(
        "Fix {file} first: this kata imports it. {why}", file=earlier.file, why=cause.message
    )
    return cause._replace(
        mistake="earlier_kata", message=message, blames=earlier.name, root=cause.mistake
    )
