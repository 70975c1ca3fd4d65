"""What the grader finds for each kata of each submission, before the teacher has a say."""

import math
from collections.abc import Mapping, Sequence
from itertools import product

from tqdm import tqdm

from mlkata.classroom.candidates import MAX_READINGS, Submission
from mlkata.classroom.judges import Outcome, Setting, Task, Unjudgeable, judge_all
from mlkata.classroom.record import Finding
from mlkata.course import Kata
from mlkata.messages import msg, tr
from mlkata.report import Problem, Ungraded, Verdict

UNJUDGEABLE = "unjudgeable_results"


def find_all(
    submissions: Mapping[str, Submission], katas: Sequence[Kata], setting: Setting
) -> dict[str, dict[str, Finding]]:
    """By student, then kata. Answers that are the same to the byte are run once."""
    readings = {
        kata.name: {student: _readings(own, kata) for student, own in submissions.items()}
        for kata in katas
    }
    tasks = {
        name: list(
            dict.fromkeys(t for ways in by_student.values() for t in ways.values() if t.files)
        )
        for name, by_student in readings.items()
    }
    total = sum(map(len, tasks.values()))
    shape = "{desc} {bar} {n}/{total} {remaining}"
    with tqdm(total=total, desc=tr("Grading"), bar_format=shape, disable=None, leave=False) as bar:
        outcomes = judge_all(setting, tasks, bar.update)
    return {
        student: {k.name: _finding(k, readings[k.name][student], outcomes) for k in katas}
        for student in submissions
    }


def _readings(submission: Submission, kata: Kata) -> dict[str, Task]:
    """Every choice of one candidate for the kata and for each kata that it may import."""
    involved = [kata]
    for current in involved:
        for candidate in submission.candidates[current.name]:
            involved += [other for other in candidate.imports if other not in involved]
    options = {k.name: found for k in involved if (found := submission.candidates[k.name])}
    if math.prod(map(len, options.values())) > MAX_READINGS:
        return {}
    readings: dict[str, Task] = {}
    for choice in product(*options.values()):
        files = tuple((name, c.content) for name, c in zip(options, choice, strict=True))
        label = " + ".join(candidate.where for candidate in choice)
        # A zip can hold two files under one name.
        readings[f"{label} ({len(readings) + 1})" if label in readings else label] = Task(
            kata.name, files
        )
    return readings


def _finding(kata: Kata, readings: Mapping[str, Task], outcomes: Mapping[Task, Outcome]) -> Finding:
    verdicts = {}
    for label, task in readings.items():
        outcome = outcomes[task] if task.files else Verdict(kata.name, kata.track, "not_started")
        if isinstance(outcome, Ungraded):
            return Finding({}, outcome.reason)
        if isinstance(outcome, Unjudgeable):
            message = msg("Your code gave results that the checks could not read.")
            problem = Problem(UNJUDGEABLE, message, msg("Return what the docstring describes."))
            outcome = Verdict(kata.name, kata.track, "failed", problem=problem)
        verdicts[label] = outcome
    return Finding(verdicts)
