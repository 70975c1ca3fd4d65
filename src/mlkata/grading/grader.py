"""Takes answers through the three steps: run, judge and explain.

The steps are imported when they are first needed. They load NumPy, which a stub or an unchanged
answer does without, and which a worker can be loading at the same time.
"""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event, Lock
from typing import TYPE_CHECKING

from mlkata.grading import faults
from mlkata.grading.blame import blaming, suspected_katas
from mlkata.grading.key.dependencies import dependencies_of
from mlkata.grading.key.fingerprint import kata_fingerprint
from mlkata.grading.search.lead import Lead
from mlkata.messages import msg
from mlkata.model.course import CHECKS, Course, Kata
from mlkata.model.errors import CancelledError, UngradableError
from mlkata.model.report import DEFAULT_POINTS, Outcome, Problem, Report, Ungraded, Verdict
from mlkata.model.sources import MAX_BYTES, AnswerReader, Source, gather
from mlkata.model.work import is_untouched
from mlkata.support.cache import Cache, digest
from mlkata.support.parallel import in_parallel
from mlkata.worker.protocol import Job, Transport

if TYPE_CHECKING:
    from mlkata.grading.judge.judgement import Judgement
    from mlkata.grading.key.contents import StoredCase
    from mlkata.grading.key.store import KeyStore
    from mlkata.grading.run import Run

Sources = Mapping[str, Source]
"""An answer's file and the kata files that it imports, by module name."""


@dataclass
class Grader:
    """Grades answers to one course on one seed. Any number of threads may share it.

    Keys and verdicts are kept between runs in `key_folder` and `verdict_folder`, if they are given.
    """

    course: Course
    seed: int
    transport: Transport
    key_folder: Path | None = None
    verdict_folder: Path | None = None
    points: Mapping[str, int] = field(default_factory=dict)
    on_key_build: Callable[[Kata], None] = lambda kata: None
    _keys: "KeyStore | None" = field(default=None, init=False)
    _last_failed: dict[str, tuple[Sources, "Judgement"]] = field(default_factory=dict, init=False)
    _lock: Lock = field(default_factory=Lock, init=False)

    @property
    def keys(self) -> "KeyStore":
        with self._lock:
            if self._keys is None:
                from mlkata.grading.key.store import KeyStore

                cache = Cache(self.key_folder) if self.key_folder else None
                self._keys = KeyStore(self.course, self.seed, cache, self.on_key_build)
            return self._keys

    def run(
        self,
        kata: Kata,
        sources: Sources,
        cancel: Event | None = None,
        only: "StoredCase | None" = None,
    ) -> "Run":
        """Runs an answer on every case of its key, or on `only` that one."""
        from mlkata.grading.run import Run, run

        key = self.keys.get(kata)
        groups = [key.cases]
        if only:
            groups = [[only]]
        elif kata.fresh_worker_per_case:
            groups = [[case] for case in key.cases]
        return Run(key, run(self.transport, self.job(kata, sources), groups, cancel))

    def job(self, kata: Kata, sources: Sources) -> Job:
        """Returns a job for this answer, with no cases yet."""
        from mlkata.grading.run import job_for

        return job_for(self.course, kata, sources, self._hidden_folders())

    def judge(self, kata: Kata, run: "Run") -> "Judgement":
        """Decides which checks a run passes."""
        from mlkata.grading.judge.judgement import judge
        from mlkata.grading.judge.results import Results

        return judge(kata, Results.read(run))

    def explain(self, kata: Kata, judgement: "Judgement", sources: Sources) -> Verdict:
        """Returns the verdict, which says what is wrong and where."""
        from mlkata.grading.explain import explain

        return explain(self.course, kata, judgement, sources, self.transport.limits.memory_mb)

    def grade(self, kata: Kata, answers: AnswerReader, cancel: Event | None = None) -> Outcome:
        """Returns the verdict on one answer, or why there can be none."""
        try:
            verdict = self._verdict(kata, gather(self.course, kata, answers), cancel, [])
        except CancelledError:
            raise
        except Exception as error:
            return _ungraded(kata, error)
        return self._with_points(verdict)

    def search(
        self, kata: Kata, answers: AnswerReader, verdict: Verdict, cancel: Event | None = None
    ) -> Lead:
        """Looks for the line to change in a failed answer, or in the kata that its verdict blames.

        This can take seconds, so show the verdict first. Trouble gives an empty lead.
        """
        if verdict.problem is None:
            return Lead()
        kata = self.course.katas[verdict.to_mend]
        try:
            sources = gather(self.course, kata, answers)
            seal = self._seal(sources)
            cache = Cache(self.verdict_folder) if self.verdict_folder else None
            if cache and (stored := cache.get(f"{kata.name}.lead", seal)):
                return Lead.from_data(json.loads(stored))
            lead = self._search(kata, sources, verdict.problem, cancel)
        except CancelledError:
            raise
        except Exception:
            if os.environ.get("MLKATA_DEBUG"):
                raise
            return Lead()
        if cache:
            cache.put(f"{kata.name}.lead", seal, json.dumps(lead.to_data()).encode())
        return lead

    def _search(self, kata: Kata, sources: Sources, problem: Problem, cancel: Event | None) -> Lead:
        from mlkata.grading.judge.judgement import checks_of
        from mlkata.grading.search.repairs import Bench
        from mlkata.grading.search.suspects import find_lead
        from mlkata.grading.search.trials import Trials

        def job_for(own: Source) -> Job:
            return self.job(kata, {**sources, kata.module: own})

        def graded(own: Source) -> "Judgement":
            return self.judge(kata, self.run(kata, {**sources, kata.module: own}, cancel))

        source = sources.get(kata.module)
        if source is None or _verdict_at_sight(kata, sources):
            return Lead()
        trials = Trials(self.transport, cancel)
        bench = Bench(self.keys.get(kata), checks_of(kata), trials, job_for, graded)
        fault = faults.root_fault(problem)
        last_sources, judgement = self._last_failed.get(kata.name, (None, None))
        if fault and fault.of_the_moment:
            judgement = None
        elif last_sources != sources or (judgement and judgement.results.key is not bench.key):
            judgement = graded(source)
        stuck_on = problem.example.case if problem.example else 0
        return find_lead(bench, kata, source, judgement, stuck_on)

    def known_outcome(self, kata: Kata, answers: AnswerReader) -> Outcome | None:
        """Returns what `grade` would, or None for an answer that would have to be run."""
        try:
            sources = gather(self.course, kata, answers)
            verdict = _verdict_at_sight(kata, sources) or self._stored(kata, self._seal(sources))
        except Exception as error:
            return _ungraded(kata, error)
        return self._with_points(verdict) if verdict else None

    def report(
        self, katas: Sequence[Kata], answers: AnswerReader, cancel: Event | None = None
    ) -> Report:
        """Grades these katas on every core. One kata's trouble never touches another's verdict."""
        outcomes: dict[str, Outcome] = {}
        waiting = []
        for kata in katas:
            if known := self.known_outcome(kata, answers):
                outcomes[kata.name] = known
            else:
                waiting.append(kata)
                self.transport.warm_up(kata.preload)
        stop = cancel or Event()
        for outcome in in_parallel(lambda kata: self.grade(kata, answers, stop), waiting, stop):
            outcomes[outcome.name] = outcome
        return Report.of(self.seed, [outcomes[kata.name] for kata in katas])

    def with_suspects(self, report: Report, answers: AnswerReader) -> Report:
        """Returns a report with the lines to change in its failed answers."""
        stop = Event()

        def searched(verdict: Verdict) -> Verdict:
            lead = self.search(self.course.katas[verdict.name], answers, verdict, stop)
            return verdict.with_suspects(lead.suspects)

        failed = [verdict for verdict in report.katas if verdict.problem]
        by_name = {verdict.name: verdict for verdict in in_parallel(searched, failed, stop)}
        return report._replace(katas=[by_name.get(each.name, each) for each in report.katas])

    def _verdict(
        self, kata: Kata, sources: Sources, cancel: Event | None, importers: list[Kata]
    ) -> Verdict:
        """Grades one answer. `importers` are the katas that are waiting for this verdict."""
        if verdict := _verdict_at_sight(kata, sources):
            return verdict
        seal = self._seal(sources)
        if verdict := self._stored(kata, seal):
            return verdict

        run = self.run(kata, sources, cancel)
        judgement = self.judge(kata, run)
        verdict = self.explain(kata, judgement, sources)

        own_problem = verdict.problem
        if own_problem:
            self._last_failed[kata.name] = sources, judgement  # a search may follow
            blamed = self._blame(kata, own_problem, sources, cancel, importers)
            verdict = verdict._replace(problem=blamed)
        if self.verdict_folder and _is_lasting(own_problem) and _is_lasting(verdict.problem):
            Cache(self.verdict_folder).put(kata.name, seal, json.dumps(verdict.to_data()).encode())
        return verdict

    def _blame(
        self,
        kata: Kata,
        problem: Problem,
        sources: Sources,
        cancel: Event | None,
        importers: list[Kata],
    ) -> Problem:
        """Returns the problem of the first imported kata that does not pass, or else this one."""
        for earlier in suspected_katas(self.course, kata, sources[kata.module], problem):
            if earlier in importers:  # the files import each other
                continue
            its_sources = gather(self.course, earlier, lambda other: sources.get(other.module))
            try:
                its_verdict = self._verdict(earlier, its_sources, cancel, [*importers, kata])
            except UngradableError:
                continue
            if its_verdict.status != "passed":
                return blaming(earlier, its_verdict.problem)
        return problem

    def _seal(self, sources: Sources) -> str:
        """Returns a hash of all that a stored verdict depends on."""
        if self.verdict_folder is None:
            return ""
        parts: list[str | bytes] = [f"{self.seed} {self.transport.limits}"]
        for module, source in sources.items():
            kata = self.course.modules[module]
            parts += [kata_fingerprint(kata, dependencies_of(self.course, kata)), source.content]
        return digest(*parts)

    def _stored(self, kata: Kata, seal: str) -> Verdict | None:
        if self.verdict_folder is None:
            return None
        stored = Cache(self.verdict_folder).get(kata.name, seal)
        return Verdict.from_data(json.loads(stored)) if stored else None

    def _with_points(self, verdict: Verdict) -> Verdict:
        return verdict._replace(max_points=self.points.get(verdict.name, DEFAULT_POINTS))

    def _hidden_folders(self) -> list[str]:
        folders = [self.key_folder] if self.key_folder else []
        for root in self.course.roots:
            folders += [root / "solutions", root / CHECKS]
        return [str(folder) for folder in folders]


def _verdict_at_sight(kata: Kata, sources: Sources) -> Verdict | None:
    """Returns the verdict on a file that is missing, too large or still the stub."""
    source = sources.get(kata.module)
    if source is not None and source.too_large:
        fault = faults.FILE_TOO_LARGE
        problem = Problem(fault.id, fault.saying(kb=MAX_BYTES // 1000))
        return Verdict(kata.name, kata.track, "failed", problem=problem)
    if source is None or is_untouched(kata, source):
        return Verdict(kata.name, kata.track, "not_started")
    return None


def _is_lasting(problem: Problem | None) -> bool:
    """Tells whether another run would find the same, however busy the machine."""
    fault = faults.root_fault(problem)
    return fault is None or not fault.of_the_moment


def _ungraded(kata: Kata, error: Exception) -> Ungraded:
    if isinstance(error, UngradableError):
        return Ungraded(kata.name, kata.track, error.message)
    if os.environ.get("MLKATA_DEBUG"):
        raise error
    reason = msg(
        "The grader failed ({error}). This is not your mistake.",
        error=f"{type(error).__name__}: {error}"[:200],
    )
    return Ungraded(kata.name, kata.track, reason, grader_broke=True)
