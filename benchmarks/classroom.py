"""A whole class through `kata grade`, confined and with no saved key: time, memory, errors."""

import csv
import random
import tempfile
from functools import cache
from pathlib import Path

from benchmarks.measure import CORE, COURSE, KATA, seconds_and_peak_mb
from mlkata.grading.grader import Grader
from mlkata.model.report import DEFAULT_POINTS
from mlkata.model.sources import Source, imported_katas, solutions, text_answers
from mlkata.teacher.verify.verdicts import supplied_answers
from mlkata.worker.outside.pool import Pool

SEED = 2718


def make_class(folder, size, *, plain=False):
    """Writes `folder/LEARNER/exercises/...` and returns the right marks by learner and kata.

    Every second learner has one to three mistakes. No two files are the same, even as code. The
    right answers are in every style that the katas know, slow loops too, unless `plain` is set.
    """
    rng, marks = random.Random(SEED), {}
    for number in range(size):
        learner = f"learner_{number:04}"
        mistaken = rng.sample(CORE, rng.randint(1, 3)) if number % 2 else ()
        marks[learner] = {}
        for kata in COURSE.with_earlier(COURSE.select(CORE)):
            text = kata.solution.read_text(encoding="utf-8")
            if (name := kata.name) in CORE:
                answers = _answers()[name, name in mistaken]
                is_solution = plain and name not in mistaken
                text, marks[learner][name] = answers[0] if is_solution else rng.choice(answers)
            path = Path(folder, learner, "exercises", kata.file)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"{text}\nAUTHOR = {learner!r}\n", encoding="utf-8")
    return marks


def grade_class(folder, marks, *options):
    """(seconds, peak MB of all its processes together, how many grades differ from `marks`)."""
    with tempfile.TemporaryDirectory() as out:
        command = ["grade", Path(folder).resolve(), *CORE, "--out", out, "--seed", str(SEED)]
        seconds, peak_mb = seconds_and_peak_mb([*KATA, *command, *options], every=1)
        with Path(out, "grades.csv").open(encoding="utf-8", newline="") as file:
            given = {row["student"]: row for row in csv.DictReader(file)}
    wrong = sum(
        given.get(learner, {}).get(name) != str(points)
        for learner, own in marks.items()
        for name, points in own.items()
    )
    return seconds, peak_mb, wrong


@cache
def _answers():
    """(text, points) by kata and by whether it is wrong.

    A right answer is worth full marks. A wrong one is worth what `kata check` gives it, alone and
    unconfined, which has to be less.
    """
    answers = {(name, is_wrong): [] for name in CORE for is_wrong in (False, True)}
    with Pool() as pool:
        grader = Grader(COURSE, SEED, pool)
        for kata in COURSE.select(CORE):
            for name, label, text in supplied_answers(COURSE, kata):
                points = DEFAULT_POINTS
                if label.id:
                    points = grader.grade(kata, text_answers({kata.name: text}, solutions)).points
                    assert points < DEFAULT_POINTS, f"{kata.name}: {name} passes"
                imports = imported_katas(COURSE, kata, Source(text.encode()))
                # Or its mark would hang on the learner's other answers.
                if not any(other.name in CORE for other in imports):
                    answers[kata.name, bool(label.id)].append((text, points))
    return answers
