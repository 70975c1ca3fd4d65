"""Chooses the example to walk through, and puts the walkthrough together."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mlkata.grading.diagnosis.examples import example_of
from mlkata.grading.grader import Grader
from mlkata.grading.judge.results import Results
from mlkata.grading.key.contents import Key, StoredCase
from mlkata.grading.run import Run, run
from mlkata.grading.walkthrough.listing import Line, listing
from mlkata.grading.walkthrough.origin import first_wrong_step
from mlkata.grading.walkthrough.pools import Pools, small_cases
from mlkata.grading.walkthrough.probes import Probed, with_probes
from mlkata.grading.walkthrough.recording import Recording, record
from mlkata.model.course import Kata
from mlkata.model.errors import UngradableError
from mlkata.model.report import Example, Ungraded, Verdict
from mlkata.model.sources import AnswerReader, Source, gather

_MOST_OTHER_CASES = 3


class Walkthrough(NamedTuple):
    """One answer on one example. It has no `example` and no `lines` if there is nothing to run.

    `asked` is the kata that was asked for, and `verdict` is that of the one to mend, which may be
    one that it imports. `is_other_example` says that the report shows another failing call.
    """

    asked: str
    verdict: Verdict
    example: Example | None = None
    lines: tuple[Line, ...] = ()
    is_other_example: bool = False
    was_cut: bool = False

    @property
    def has_ticks(self) -> bool:
        turns = [turn for line in self.lines for turn in line.turns]
        return any(value.ticked for turn in turns for value in turn.values)

    def flagged(self, flag: str) -> Line | None:
        return next((line for line in self.lines if line.flag == flag), None)


def walk_through(grader: Grader, kata: Kata, answers: AnswerReader) -> Walkthrough:
    """Returns the walkthrough of an answer, or of the imported kata that is to blame."""
    verdict = _verdict(grader, kata, answers)
    asked = kata.name
    if verdict.to_mend != asked:
        kata = grader.course.katas[verdict.to_mend]
        verdict = _verdict(grader, kata, answers)
    empty = Walkthrough(asked, verdict)
    sources = gather(grader.course, kata, answers)
    if verdict.status == "not_started" or sources[kata.module].tree is None:
        return empty
    try:
        probed = with_probes(sources[kata.module].text)
    except (RecursionError, SyntaxError, MemoryError, ValueError):  # nested too deeply for probes
        return empty
    return _Walker(grader, kata, sources, probed, empty).best()


def _verdict(grader: Grader, kata: Kata, answers: AnswerReader) -> Verdict:
    outcome = grader.grade(kata, answers)
    if isinstance(outcome, Ungraded):
        raise UngradableError(outcome.reason)
    return outcome


class _Walker:
    """Walks one answer through cases, and fills in the `empty` walkthrough."""

    def __init__(
        self,
        grader: Grader,
        kata: Kata,
        sources: Mapping[str, Source],
        probed: Probed,
        empty: Walkthrough,
    ) -> None:
        self._grader = grader
        self._kata = kata
        self._sources = sources
        self._probed = probed
        self._empty = empty
        self._key = grader.keys.get(kata)
        self._pools = Pools(grader.course, kata, self._key)

    def best(self) -> Walkthrough:
        """Returns the walk through the report's example, unless another shows more."""
        problem = self._empty.verdict.problem
        if problem is None or problem.example is None:
            return self._walk(self._record(_ordinary_case(self._key)))
        recording = self._record(self._key.cases[problem.example.case])
        best = self._walk(recording)
        result = recording.result
        has_wrong_numbers = result and result.case.compare and result.is_usable
        if not result or not has_wrong_numbers or result.is_right or best.flagged("first_wrong"):
            return best
        for case in self._other_wrong_cases(recording.case):
            other = self._walk(self._record(case))._replace(is_other_example=True)
            if other.flagged("first_wrong"):
                return other
            if other.has_ticks and not best.has_ticks:
                best = other
        return best

    def _other_wrong_cases(self, tried: StoredCase) -> Iterator[StoredCase]:
        cases = [case for case in self._pools.cases() if case is not tried]
        if not cases:
            return
        job = self._grader.job(self._kata, self._sources)
        results = Results.read(Run(self._key, run(self._grader.transport, job, [cases], None)))
        wrong = [result.case for result in results.wrong if result.is_usable]
        yield from wrong[:_MOST_OTHER_CASES]

    def _record(self, case: StoredCase) -> Recording:
        return record(self._grader, self._kata, self._sources, self._probed, case)

    def _walk(self, recording: Recording) -> Walkthrough:
        if not recording.steps:
            return self._empty
        pool = self._pools.get(recording.case)
        first_wrong = first_wrong_step(recording, pool)
        lines = listing(self._sources[self._kata.module], recording, pool, first_wrong)
        example = example_of(self._key, self._kata.defines[0], recording.case, recording.result)
        problem = self._empty.verdict.problem
        reported = problem.example if problem else None
        if reported and reported.case == example.case and reported.yours is None:
            example = reported  # the results would distract from a failure that is about more
        return self._empty._replace(example=example, lines=tuple(lines), was_cut=recording.was_cut)


def _ordinary_case(key: Key) -> StoredCase:
    """Returns a small case that is not the very smallest, which is often an edge."""
    small = small_cases(key) or key.cases[:1]
    return small[len(small) // 2]
