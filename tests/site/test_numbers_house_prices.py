"""Every computed number on the house pages, computed again from the Ames data."""

import json

import numpy as np
import pandas as pd
import pytest
from support import COURSE, ROOT

from benchmarks import thirty_splits
from mlkata.grading.key import course_code

CASES = course_code.load(COURSE.kata("article_stack"), "cases")
HOUSES = CASES.ames()
STORED = json.loads(thirty_splits.RESULT.read_text(encoding="utf-8"))
SPLITS = pd.DataFrame({name: scores for name, scores in STORED.items() if name != "format"})
NAMES = ("linear", "LightGBM", "neighbours", "the article's stack", "the course's solution")


def assert_on_page(name, *texts):
    page = (ROOT / "docs" / "en" / "house_prices" / f"{name}.md").read_text(encoding="utf-8")
    assert [text for text in texts if text not in " ".join(page.split())] == []


def row(name, *errors):
    return " | ".join([str(name), *(f"{error:.4f}" for error in errors)]) + " |"


def test_features():
    assert_on_page(
        "features",
        f"{len(HOUSES):,} sales in Ames, Iowa, from {min(HOUSES.YrSold)} to {max(HOUSES.YrSold)}",
        f"with {HOUSES.shape[1] - 2} features",
        f"{HOUSES.GarageYrBlt.isna().sum()} houses here have no year",
        f"an error of {np.log(1.1):.3f}",
        f"The median area is {np.nanmedian([50, np.nan, 90]):g}",
    )


def test_article_stack():
    X = pd.get_dummies(HOUSES.drop(columns="SalePrice")).fillna(0).astype(float)
    rest, test = CASES.recipe.cut(np.arange(len(X)), 0.2, 0)
    base, meta = CASES.recipe.cut(rest, 0.5, 0)
    assert_on_page(
        "article_stack",
        *map(row, (*NAMES[:3], "stack"), CASES.recipe.errors(HOUSES, 1021)),
        f"parts of {len(base):,}, {len(meta):,} and {len(test)}",
        f"The root of 0.0175 is {0.0175**0.5:.3f}",
        f"a factor of {np.exp(0.0175**0.5):.2f}",
        f"gives {HOUSES.LotFrontage.isna().sum()} houses",
        f"holds {X.LotArea.var() / X.var().sum():.0%} of all the variance",
        f"The {X.shape[1]} columns",
        f"only {np.linalg.matrix_rank(X - X.mean())} are independent",
        f"only {len(base) / len(X):.0%} of the houses",
    )


def test_beat_the_article():
    graded = SPLITS[["stack", "reference"]][:3]
    article, reference = graded.mean()
    wins = (SPLITS["stack"] < SPLITS[["linear", "lightgbm", "knn"]].min(axis=1)).sum()
    huge = HOUSES.SalePrice[HOUSES.GrLivArea > 4000]
    assert SPLITS["stack"].max() > 2 * SPLITS["stack"].min()
    assert_on_page(
        "beat_the_article",
        *(row(*scores) for scores in graded.itertuples()),
        row("mean", article, reference),
        f"{0.9 * article:.4f} or less.",
        f"The course's solution is {1 - reference / article:.0%} below",
        *map(row, NAMES, SPLITS.mean(), SPLITS.min(), SPLITS.max()),
        f"over LightGBM is {(SPLITS.lightgbm - SPLITS['stack']).mean():.4f}",
        f"on {wins} of the {len(SPLITS)} splits. On the other {len(SPLITS) - wins},",
        f"it wins {(SPLITS.reference < SPLITS['stack']).sum()} of 30",
        f"Of the {len(huge)} with",
        f"{(huge < 200_000).sum()} sold for less",
    )


def test_the_solution_is_at_least_15_percent_below_the_article():
    for splits in (SPLITS[:3], SPLITS):
        assert splits["reference"].mean() < 0.85 * splits["stack"].mean()


def test_the_stored_splits_are_what_the_code_gives_today():
    assert thirty_splits.scores(2) == pytest.approx(SPLITS.loc[2].to_dict(), rel=5e-3)
