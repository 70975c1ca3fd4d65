"""What the grader finds for each kata of each submission, before the teacher has a say."""

import math
from collections.abc import Mapping, Sequence
from itertools import product

from tqdm import tqdm

from mlkata.grading.faults import UNJUDGEABLE
from mlkata.messages import tr
from mlkata.model.course import Kata
from mlkata.model.report import Problem, Ungraded, Verdict
from mlkata.submissions.candidates import MAX_READINGS, Candidate, Submission
from mlkata.teacher.regrade.marking.processes import (
    Setup,
    Task,
    TaskOutcome,
    Unjudgeable,
    grade_all,
)
from mlkata.teacher.regrade.record import Finding, answer_hash

_Options = dict[str, list[Candidate]]
"""The candidates for a kata and for each kata that it may import, by name."""


def find_all(
    submissions: Mapping[str, Submission], katas: Sequence[Kata], setup: Setup
) -> dict[str, dict[str, Finding]]:
    """Returns the findings by student, then kata. Answers that are the same are run once."""
    readings: dict[tuple[str, str], dict[str, Task]] = {}
    tasks: dict[str, list[Task]] = {}
    for kata in katas:
        distinct: dict[Task, None] = {}
        for student, submission in submissions.items():
            ways = readings_of(submission, kata)
            readings[student, kata.name] = ways
            distinct |= {task: None for task in ways.values() if task.files}
        tasks[kata.name] = list(distinct)
    outcomes = with_progress_bar(tr("Grading"), setup, tasks)
    findings: dict[str, dict[str, Finding]] = {student: {} for student in submissions}
    for student, submission in submissions.items():
        for kata in katas:
            finding = _finding(kata, readings[student, kata.name], outcomes)
            findings[student][kata.name] = finding._replace(
                answer=_answer_hash(submission, kata),
                not_graded=submission.not_graded_paths(kata),
            )
    return findings


def with_progress_bar(
    label: str, setup: Setup, tasks: Mapping[str, Sequence[Task]]
) -> dict[Task, TaskOutcome]:
    """Returns the outcome of each task."""
    total = sum(map(len, tasks.values()))
    shape = "{desc} {bar} {n}/{total} {remaining}"
    with tqdm(total=total, desc=label, bar_format=shape, disable=None, leave=False) as bar:
        return grade_all(setup, tasks, bar.update)


def _answer_hash(submission: Submission, kata: Kata) -> str:
    """Returns the hash of every file that the grader or a teacher may have marked this kata by."""
    files = []
    for other in submission.involved(kata):
        files += [*submission.candidates[other.name], *submission.not_graded[other.name]]
    return answer_hash(file.sha256 for file in files)


def _options(submission: Submission, kata: Kata) -> _Options:
    options = {other.name: submission.candidates[other.name] for other in submission.involved(kata)}
    return {name: found for name, found in options.items() if found}


def readings_of(submission: Submission, kata: Kata) -> dict[str, Task]:
    """Returns each way to choose one candidate for every kata, by the files chosen."""
    options = _options(submission, kata)
    groups = [options]
    if _count(options) > MAX_READINGS:
        groups = [_nearest_to(own, kata, options) for own in options[kata.name]]
    if sum(map(_count, groups)) > MAX_READINGS:
        return {}
    readings: dict[str, Task] = {}
    for group in groups:
        for choice in product(*group.values()):
            label = " + ".join(candidate.where for candidate in choice)
            if label in readings:  # a zip can hold two files under one name
                label += f" ({len(readings) + 1})"
            contents = [candidate.content for candidate in choice]
            readings[label] = Task(kata.name, tuple(zip(group, contents, strict=True)))
    return readings


def _count(options: _Options) -> int:
    return math.prod(map(len, options.values()))


def _nearest_to(own: Candidate, kata: Kata, options: _Options) -> _Options:
    """Returns only this answer, and the imports in the nearest folder: old/ goes with old/."""

    def nearness(other: Candidate) -> int:
        shared = 0
        for one, another in zip(own.where.split("/"), other.where.split("/")[:-1], strict=False):
            if one != another:
                break
            shared += 1
        return shared

    nearest = {}
    for name, found in options.items():
        best = max(map(nearness, found))
        nearest[name] = [other for other in found if nearness(other) == best]
    return nearest | {kata.name: [own]}


def _finding(
    kata: Kata, readings: Mapping[str, Task], outcomes: Mapping[Task, TaskOutcome]
) -> Finding:
    verdicts = {}
    for label, task in readings.items():
        outcome = outcomes[task] if task.files else Verdict(kata.name, kata.track, "not_started")
        if isinstance(outcome, Ungraded):
            return Finding({}, outcome.reason)
        if isinstance(outcome, Unjudgeable):
            problem = Problem(UNJUDGEABLE.id, UNJUDGEABLE.message, UNJUDGEABLE.advice)
            outcome = Verdict(kata.name, kata.track, "failed", problem=problem)
        verdicts[label] = outcome
    return Finding(verdicts)
