"""Finds a known mistake in an answer that has a second slip as well.

The second slip spoils an exact match. But it often leaves one part of the result alone, or does no
harm on some cases, and there the answer gives just what the known mistake gives.
"""

from itertools import permutations

from mlkata.grading.diagnosis.known import failure_for, has_same_values
from mlkata.grading.diagnosis.more import with_more
from mlkata.grading.diagnosis.relations import EVIDENCE
from mlkata.grading.judge.failure import Failure
from mlkata.grading.judge.results import Results
from mlkata.grading.key.contents import RELATIVE_TOLERANCE, KnownMistake
from mlkata.grading.key.result import Result
from mlkata.grading.values import WHOLE, close


class _Candidate:
    """A known mistake beside an answer. `cases` are the indices of those that it gets wrong."""

    def __init__(self, mistake: KnownMistake, answer: Results) -> None:
        self.mistake = mistake
        self.cases = {index for index, outcome in enumerate(mistake.outcomes) if outcome}
        self._answer = answer
        self._results: dict[int, Result] = {}
        self._is_alike: dict[int, bool] = {}

    def result(self, index: int) -> Result:
        """Returns what the mistake gives on one of its `cases`."""
        if index not in self._results:
            outcome = self.mistake.outcomes[index]
            assert outcome is not None
            self._results[index] = Result(self._answer.key.cases[index], outcome)
        return self._results[index]

    def explains(self, cases: set[int]) -> bool:
        """Tells whether the answer has the mistake's wrong values on all of these cases."""
        return cases <= self.cases and all(self._explains_one(index) for index in sorted(cases))

    def _explains_one(self, index: int) -> bool:
        if index not in self._is_alike:
            theirs = self.result(index)
            is_broken = theirs.crash is not None or theirs.not_finite  # any slip can give NaN
            yours = self._answer.results[index]
            self._is_alike[index] = not is_broken and has_same_values(yours, theirs)
        return self._is_alike[index]


def one_of_two(results: Results, failure: Failure) -> Failure | None:
    """Names a known mistake that shows by itself in some parts or on some cases."""
    if results.crashes:
        return None
    wrong = {result.case.index for result in results.compared if not result.has_right_values}
    candidates = [_Candidate(mistake, results) for mistake in results.key.mistakes]
    found = _in_some_parts(results, candidates, wrong) or _on_some_cases(results, candidates, wrong)
    if found is None:
        return None
    # A mistake can make two choices tie. Rounding then decides a case, and is no second slip.
    for candidate in candidates:
        if candidate.mistake.id == found.mistake:
            unexplained = [index for index in wrong if not candidate.explains({index})]
            if len(unexplained) < EVIDENCE:
                return found
    return with_more(found)


def _in_some_parts(
    results: Results, candidates: list[_Candidate], wrong: set[int]
) -> Failure | None:
    """Finds a mistake that spoils only some parts, where the answer has those on every case."""
    if any(result.parts is None or WHOLE in result.parts for result in results.wrong):
        return None
    wrong_parts = {name for result in results.wrong for name in result.wrong_parts}
    fitting: list[tuple[KnownMistake, set[str], int]] = []
    for candidate in candidates:
        if len(candidate.cases) < EVIDENCE or not candidate.cases <= wrong:
            continue
        parts = _shared_parts(results, candidate)
        if parts < wrong_parts and _are_telling(results, parts):
            fitting.append((candidate.mistake, parts, min(candidate.cases)))
    for mistake, parts, smallest in fitting:
        has_rival = any(other.id != mistake.id and parts & its for other, its, _ in fitting)
        if not has_rival:
            return failure_for(mistake, results.results[smallest])
    return None


def _are_telling(results: Results, parts: set[str]) -> bool:
    """Tells whether the parts are more than one whole number, which many slips would share."""
    for result in results.wrong:
        slacks = [slack for name, slack in result.case.slack.items() if name in parts]
        if sum(slack.size for slack in slacks) > 1 or any(slack.any() for slack in slacks):
            return True
    return False


def _shared_parts(results: Results, candidate: _Candidate) -> set[str]:
    """Returns the parts that the mistake spoils, or none if the answer ever differs in them."""
    spoilt: set[str] = set()
    for index in sorted(candidate.cases):
        theirs = candidate.result(index)
        spoilt.update(theirs.wrong_parts)
        if not _agree_in(spoilt, results.results[index], theirs):  # most candidates end here
            return set()
    for yours in results.wrong:
        if yours.case.index in candidate.cases:
            agrees = _agree_in(spoilt, yours, candidate.result(yours.case.index))
        else:
            agrees = spoilt.isdisjoint(yours.wrong_parts)
        if not agrees:
            return set()
    return spoilt


def _agree_in(names: set[str], yours: Result, theirs: Result) -> bool:
    if yours.parts is None or theirs.parts is None or theirs.not_finite:
        return False
    for name in names & theirs.parts.keys():
        want = theirs.parts[name]
        slack = yours.case.slack[name] + RELATIVE_TOLERANCE * abs(want)
        if not close(yours.parts[name], want, slack).all():
            return False
    return True


def _on_some_cases(
    results: Results, candidates: list[_Candidate], wrong: set[int]
) -> Failure | None:
    """Finds two mistakes that cover the wrong cases, and names the one with more cases to itself.

    A match on a few cases proves little: with two folds, the first is also the last but one. So
    each mistake must match wherever the other is harmless, and no third one may do as well.
    """
    best: _Candidate | None = None
    best_cases: set[int] = set()
    for one, other in permutations(candidates, 2):
        if one.mistake.id == other.mistake.id or one.cases | other.cases != wrong:
            continue
        only_one = one.cases - other.cases
        only_other = other.cases - one.cases
        if len(only_one) <= len(best_cases) or _count_different(results, only_one) < EVIDENCE:
            continue
        if not only_other and 2 * len(only_one) < len(one.cases):  # `other` is a mere guess
            continue
        if not one.explains(only_one) or not other.explains(only_other):
            continue
        rivals = [rival for rival in candidates if rival.mistake.id != one.mistake.id]
        if not any(rival.explains(only_one) for rival in rivals):
            best = one
            best_cases = only_one
    if best is None or best.explains(wrong):
        return None
    return failure_for(best.mistake, results.results[min(best_cases)])


def _count_different(results: Results, cases: set[int]) -> int:
    return len({str(results.results[index].packed) for index in cases})
