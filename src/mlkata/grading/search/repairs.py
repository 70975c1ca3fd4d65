"""Finds the edits that make an answer pass, or that mend one of its two slips.

All edits are tried on one small failing case. Those that do better go on to a few more cases, and
the best of them are then graded like any answer.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mlkata.grading.diagnosis.known import matching_mistake
from mlkata.grading.judge.judgement import Check, Judgement
from mlkata.grading.key.contents import Key, StoredCase
from mlkata.grading.key.result import Result
from mlkata.grading.search import flaws, kinds
from mlkata.grading.search.edits import rounds_of_edits
from mlkata.grading.search.flaws import Flaws, KnownResults, checks_fail_on, flaws_of
from mlkata.grading.search.grouping import grouped
from mlkata.grading.search.program import Edit, Program
from mlkata.grading.search.trials import STEPS_PER_SEARCH, Trial, Trials
from mlkata.model.sources import Source
from mlkata.worker.patches import Copies, patched
from mlkata.worker.protocol import Job

_MOST_STEPS_TO_SURVEY = 100_000
_LEAST_STEPS_PER_COPY = 3000
_STEPS_FOR_MORE_CASES = 200_000
_STEPS_TO_GRADE = 40_000
_GROUPS_FOR_TWO_LANES = 4
_STEPS_OF_A_SLOW_PROBE = 10_000
_PROBES_IN_A_GRADING = 5
_MOST_GRADED = 5
_MOST_LINES = 3
_ENOUGH_MENDED = 3
_ADDED_STEPS = (kinds.FACTOR, kinds.TERM, kinds.MISSING_STEP, kinds.SELECTION, kinds.SIGN)


@dataclass
class Bench:
    """What a search needs of the grader. `job_for` and `graded` take the answer's own file."""

    key: Key
    checks: Sequence[Check]
    trials: Trials
    job_for: Callable[[Source], Job]
    graded: Callable[[Source], Judgement]


class Repair(NamedTuple):
    """An edit, the file that it gives, and how that was judged."""

    edit: Edit
    source: Source
    judgement: Judgement


class Search:
    """The search in one file. Without a `judgement`, it ran out of time on the case `stuck_on`."""

    def __init__(
        self, bench: Bench, source: Source, judgement: Judgement | None, stuck_on: int = 0
    ) -> None:
        self._bench = bench
        self._source = source
        self._judgement = judgement
        self._job = bench.job_for(Source("\n".join(source.lines).encode(), source.path))
        self._cases = bench.key.cases
        self._graded = 0
        self._limits: dict[tuple[int, ...], int] = {}
        self.mending: list[Edit] = []
        self.has_mended = False
        self.whole: list[Repair] = []
        self.partial: list[Repair] = []
        if judgement:
            self._flaws = flaws_of(judgement.results, self._cases)
        else:
            self._flaws = frozenset([(stuck_on, flaws.CRASH)])
        self._probes = self._first_probes()

    def rounds(self) -> Iterator[list[Edit]]:
        """Watches the failing call, and yields the edits of what ran, likeliest first."""
        if self._survey:
            yield from rounds_of_edits(self._program)

    @cached_property
    def _program(self) -> Program:
        assert self._survey is not None
        return Program(self._source, self._survey.lines, self._survey.sorts)

    def _run(
        self, edits: list[Edit], cases: list[StoredCase], steps_per_copy: int, steps_in_all: int
    ) -> Iterator[tuple[Edit, Trial]]:
        groups = grouped(self._program, edits)
        if not groups:
            return
        lanes = [groups[0::2], groups[1::2]] if len(groups) >= _GROUPS_FOR_TWO_LANES else [groups]
        copies = [[own for _, own in lane] for lane in lanes]
        trials = self._bench.trials.run(self._job, copies, cases, steps_per_copy, steps_in_all)
        for lane, its_trials in zip(lanes, trials, strict=True):
            its_edits = [edit for group, _ in lane for edit in group]
            yield from zip(its_edits, its_trials, strict=False)

    def try_edits(self, edits: list[Edit], steps: int) -> None:
        """Adds the repairs among these edits to `whole` and `partial`."""
        hopeful = self._better_on_the_probes(edits, steps)
        hopeful, mending = self._on_more_cases(hopeful, self._more_cases())
        hopeful = _best_line_first(hopeful)
        while hopeful and self._graded < _MOST_GRADED and len(self.whole) < _MOST_LINES:
            repair = self._grade(hopeful.pop(0))
            if repair.judgement.passed:
                self.whole.append(repair)
                hopeful = [edit for edit in hopeful if edit.line != repair.edit.line]
                continue
            self._keep_if_partial(repair)
            # The others are often wrong where this one is.
            if telling := _failing_cases(repair.judgement):
                hopeful, _ = self._on_more_cases(hopeful, telling[:1], repair.judgement)
                hopeful = _best_line_first(hopeful)
        self.mending += mending
        for edit in mending[:2]:
            if not self.whole and not self.has_mended:
                self._keep_if_partial(self._grade(edit))

    def _first_probes(self) -> list[StoredCase]:
        """Returns the fewest cases that show the failure: nearly always one."""
        if self._flaws:
            for word in (flaws.CRASH, flaws.FORM, None):
                showing = [index for index, flaw in self._flaws if word in (flaw, None)]
                if showing:
                    return [self._cases[min(showing)]]
        assert self._judgement is not None
        return _failing_cases(self._judgement) or self._cases

    @cached_property
    def _survey(self) -> Trial | None:
        return self._unedited_on(self._probes, _MOST_STEPS_TO_SURVEY)

    def _unedited_on(self, cases: list[StoredCase], most_steps: int) -> Trial | None:
        """Returns what the answer itself does on these cases, counted as a copy would be."""
        [trials] = self._bench.trials.run(self._job, [[Copies(())]], cases, most_steps, most_steps)
        return trials[0] if trials else None

    def _better_on_the_probes(self, edits: list[Edit], steps: int) -> list[Edit]:
        assert self._survey is not None
        limit = _LEAST_STEPS_PER_COPY
        if self._survey.has_ended:
            limit += 2 * self._survey.steps
        elif self._judgement:  # a mended copy goes further than the crash let the answer
            limit *= 10
        if self._survey.steps > _STEPS_OF_A_SLOW_PROBE:
            edits = self._harmless_on_a_small_case(edits, steps // 2)
        is_better = {self._survey.events: False}
        known = KnownResults(self._bench.key, self._probes[0])
        hopeful = []
        for edit, trial in self._run(edits, self._probes, limit, steps):
            if trial.has_ended and trial.events not in is_better:
                is_better[trial.events] = self._is_better(trial, known)
            if is_better.get(trial.events):
                hopeful.append(edit)
        return sorted(hopeful, key=lambda edit: edit.rank)

    def _harmless_on_a_small_case(self, edits: list[Edit], steps: int) -> list[Edit]:
        """Returns the edits that spoil nothing on a case that is quicker to try than the probe."""
        cases = [self._cases[self._probes[0].index // 3]]
        before = self._flaws_on(cases)
        harmless = []
        for edit, trial in self._run(edits, cases, _STEPS_OF_A_SLOW_PROBE, steps):
            if trial.has_ended and flaws_of(trial.results(self._bench.key, cases), cases) <= before:
                harmless.append(edit)
        return sorted(harmless, key=lambda edit: edit.rank) or edits

    def _is_better(self, trial: Trial, known: KnownResults) -> bool:
        results = trial.results(self._bench.key, self._probes)
        if results.stop:
            return False
        left = flaws_of(results, self._probes)
        if not left:
            return not self._checks_fail(trial, self._probes, self._judgement)
        if not self._is_named and results.results[0] in known:
            return True
        return bool(_values_among(self._flaws_on(self._probes) - left))

    def _more_cases(self) -> list[StoredCase]:
        """Returns a few of the smaller cases: some that the answer gets wrong, and some not."""
        flawed = {index for index, _ in self._flaws}
        wrong = [case for case in self._cases if case.index in flawed]
        right = [case for case in self._cases if case.index not in flawed]
        chosen = {*self._probes, *wrong[:3], *right[:1]}
        for cases in (wrong, right):
            if cases:
                chosen |= {cases[len(cases) // 4], cases[len(cases) // 2]}
        return sorted(chosen, key=lambda case: case.index)

    def _on_more_cases(
        self, edits: list[Edit], cases: list[StoredCase], others: Judgement | None = None
    ) -> tuple[list[Edit], list[Edit]]:
        """Returns the edits that are right on these cases, and those that mend some, best first."""
        if not edits:
            return [], []
        steps = min(_STEPS_FOR_MORE_CASES, self._bench.trials.steps_left + STEPS_PER_SEARCH // 10)
        known = [KnownResults(self._bench.key, case) for case in cases]
        before = self._flaws_on(cases)
        right = []
        mending = []
        for edit, trial in self._run(edits, cases, self._limit_on(cases), steps):
            results = trial.results(self._bench.key, cases)
            left = flaws_of(results, cases)
            if not left and not results.stop:
                if not self._checks_fail(trial, cases, others or self._judgement):
                    right.append(edit)
                continue
            count = len(_values_among(before - left)) if left < before else 0
            if not self._is_named and not results.stop:
                pairs = zip(results.results, known, strict=True)
                if all(_is_right_or_known(result, values) for result, values in pairs):
                    count = len(before)
            if count >= 2:
                mending.append((count, edit))
        mending.sort(key=lambda counted: (-counted[0], counted[1].rank))
        return right, [edit for _, edit in mending]

    def _limit_on(self, cases: list[StoredCase]) -> int:
        """Returns the steps that a copy may take on these cases, so endless ones cost little."""
        indexes = tuple(case.index for case in cases)
        if indexes not in self._limits:
            most = _STEPS_FOR_MORE_CASES
            self._limits[indexes] = most // 2  # for when the answer itself does not get through
            if not any(flaw == flaws.CRASH for _, flaw in self._flaws_on(cases)):
                own = self._unedited_on(cases, most)
                if own and own.has_ended:
                    self._limits[indexes] = _LEAST_STEPS_PER_COPY + 3 * own.steps
        return self._limits[indexes]

    def _checks_fail(self, trial: Trial, cases: list[StoredCase], others: Judgement | None) -> bool:
        """Asks the checks, unless the values tell enough. Checks are slower."""
        if others is None or others.results.stop:
            return False
        if flaws_of(others.results, cases) and all(case.compare for case in cases):
            return False
        own = trial.results(self._bench.key, cases)
        outcomes = zip(self._bench.checks, others.checks, strict=True)
        failed = [check for check, outcome in outcomes if outcome.status != "passed"]
        return checks_fail_on(own, others.results, failed)

    def _grade(self, edit: Edit) -> Repair:
        self._graded += 1
        text = patched("\n".join(self._source.lines), edit.patches)
        source = Source(text.encode(), self._source.path)
        judgement = self._bench.graded(source)
        # Grading makes every call, and the probe shows what one of them costs.
        probe_steps = self._survey.steps if self._survey else 0
        self._bench.trials.steps_left -= _STEPS_TO_GRADE + _PROBES_IN_A_GRADING * probe_steps
        if judgement.results.stop:  # it may have taken the whole time limit
            self._graded = _MOST_GRADED
        return Repair(edit, source, judgement)

    def _keep_if_partial(self, repair: Repair) -> None:
        """Keeps an edit that mends several results and spoils none, or leaves a known mistake."""
        results = repair.judgement.results
        if results.stop:
            return
        left = flaws_of(results, self._cases)
        mends = left < self._flaws and len(_values_among(self._flaws - left)) >= _ENOUGH_MENDED
        self.has_mended |= mends
        if mends or (not self._is_named and not results.crashes and matching_mistake(results)):
            self.partial.append(repair)

    @cached_property
    def _is_named(self) -> bool:
        """Whether the answer is one known mistake, so that turning it into another is no gain."""
        results = self._judgement.results if self._judgement else None
        return results is None or bool(not results.stop and matching_mistake(results))

    def _flaws_on(self, cases: list[StoredCase]) -> Flaws:
        indexes = {case.index for case in cases}
        return frozenset(flaw for flaw in self._flaws if flaw[0] in indexes)


def _is_right_or_known(result: Result, known: KnownResults) -> bool:
    return result.case.compare and (result.is_right or result in known)


def _best_line_first(edits: list[Edit]) -> list[Edit]:
    """Sorts edits by rank, the likeliest first.

    Between equals, a step that is missing belongs on the earlier line, where the value is made. For
    anything else the later line leads, as an edit further up often just makes up for it.
    """

    def order(edit: Edit) -> tuple[int, int]:
        return edit.rank, edit.line if edit.kind in _ADDED_STEPS else -edit.line

    return sorted(edits, key=order)


def _values_among(found: Flaws) -> Flaws:
    """Leaves out crashes and forms, which all sorts of edits remove by accident."""
    accidental = (flaws.CRASH, flaws.FORM)
    crashed = {index for index, flaw in found if flaw == flaws.CRASH}
    return frozenset(
        (index, flaw)
        for index, flaw in found
        if flaw not in accidental and not (flaw == flaws.CHANGED and index in crashed)
    )


def _failing_cases(judgement: Judgement) -> list[StoredCase]:
    """Returns the case that the first failure shows, or nothing if one case cannot show it."""
    if not judgement.failures:
        return []
    failure = judgement.failures[0]
    if failure.result is None or failure.mistake in ("unrepeatable", "overwrites_earlier_result"):
        return []
    return [failure.result.case]
