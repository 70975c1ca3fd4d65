"""Scores the article's recipe and the solution of beat_the_article on 30 splits of the Ames data.

The kata's page and picture read the result. Run it again when either changes; it takes a minute.
"""

import json
from importlib import import_module
from pathlib import Path

import numpy as np
from tqdm import trange

from mlkata.grading.key import course_code
from mlkata.grading.key.variants import solutions_bound
from mlkata.model.course import Course

COURSE = Course([Path(__file__).resolve().parents[1]])
KATA = COURSE.kata("beat_the_article")
RESULT = KATA.folder / "thirty_splits.json"


def scores(seed: int) -> dict[str, float]:
    cases = course_code.load(KATA, "cases")
    houses = cases.ames()
    train, test, prices = cases.recipe.held_back(houses, seed)
    with solutions_bound(COURSE, KATA):
        guesses = import_module(KATA.module).beat_the_article(train, test)
    errors = *cases.recipe.errors(houses, seed), float(np.mean(np.log(guesses / prices) ** 2))
    return dict(zip(("linear", "lightgbm", "knn", "stack", "reference"), errors, strict=True))


if __name__ == "__main__":
    rows = [scores(seed) for seed in trange(30, disable=None)]
    columns = {name: [round(row[name], 6) for row in rows] for name in rows[0]}
    RESULT.write_text(json.dumps({"format": 1} | columns) + "\n", encoding="utf-8")
