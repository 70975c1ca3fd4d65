"""The grader for many answers to one secret key."""

from pathlib import Path

from mlkata.grading.faults import NEEDS_NEWER_PYTHON
from mlkata.grading.grader import Grader, Sources
from mlkata.grading.judge.judgement import Judgement, judge
from mlkata.grading.judge.results import Results
from mlkata.grading.key.contents import StoredCase
from mlkata.grading.run import Run
from mlkata.model.course import Course, Kata
from mlkata.model.report import Problem, Verdict
from mlkata.teacher.regrade.marking.discretion import discreet
from mlkata.teacher.regrade.marking.newer_python import may_need_newer_python
from mlkata.teacher.regrade.marking.saved_keys import SavedKeys
from mlkata.worker.protocol import Transport

_MOST_REMEMBERED = 100
_MOST_BYTES_REMEMBERED = 1_000_000


class ClassGrader(Grader):
    """Runs and explains every answer, and judges equal results once. It is for one thread.

    Its verdicts hold nothing that their learners may not see.
    """

    def __init__(self, course: Course, seed: int, transport: Transport, key_folder: Path) -> None:
        super().__init__(course, seed, transport, key_folder)
        self._keys = SavedKeys(course, seed, key_folder)
        self._judgements: dict[Run, Judgement] = {}
        self._alone: dict[tuple[Judgement, StoredCase], Results] = {}

    def judge(self, kata: Kata, run: Run) -> Judgement:
        if run in self._judgements:
            return self._judgements[run]
        judgement = super().judge(kata, run)
        if len(self._judgements) == _MOST_REMEMBERED:
            self._judgements.clear()
            self._alone.clear()
        if sum(len(batch.reply.events) for batch in run.batches) < _MOST_BYTES_REMEMBERED:
            self._judgements[run] = judgement
        return judgement

    def explain(self, kata: Kata, judgement: Judgement, sources: Sources) -> Verdict:
        explain = super().explain
        verdict = explain(kata, judgement, sources)
        if verdict.problem is None:
            return verdict

        def run_alone(case: StoredCase) -> Results:
            # Whoever's code gave them, these values come from that case and no other.
            if (judgement, case) in self._alone:
                return self._alone[judgement, case]
            alone = Results.read(self.run(kata, sources, only=case))
            if judgement in self._judgements.values():
                self._alone[judgement, case] = alone
            return alone

        def problem_of(results: Results) -> Problem | None:
            return explain(kata, judge(kata, results), sources).problem

        problem = discreet(verdict.problem, kata, judgement.results, run_alone, problem_of)
        if may_need_newer_python(judgement.results, sources):
            problem = problem._replace(mistake=NEEDS_NEWER_PYTHON)
        return verdict._replace(problem=problem)
