import json
from pathlib import Path

import numpy as np

from mlkata.messages import tr

from .. import recipe
from ..house_file import houses_for

TAKES_DATA = True


def show(answer, stage):
    houses = houses_for(stage)
    train, test, prices = recipe.held_back(houses, 0)
    train = train.dropna(axis=1, how="all")
    guesses = answer.beat_the_article(train, test[train.columns.drop("SalePrice")])
    guesses = np.asarray(guesses, dtype=float)
    yours = float(np.mean(np.log(guesses / prices) ** 2))
    stage.note(tr("Test MSE of the log price, on the split with seed 0:"))
    stage.report(tr("the article's stack"), recipe.errors(houses, 0)[-1])
    stage.report(tr("your model"), yours)

    fit, splits = stage.axes(2)
    ends = np.array([prices.min(), prices.max()]) / 1000
    fit.plot(ends, ends, color="C6", linewidth=1)
    fit.scatter(prices[:600] / 1000, guesses[:600] / 1000, s=8, alpha=0.6, linewidths=0)
    fit.set(xlabel=tr("price in thousands"), ylabel=tr("your price in thousands"))
    fit.set_title(tr("Houses that your model has not seen"))
    draw_thirty_splits(splits, None if stage.data else yours)


def draw_thirty_splits(axes, yours):
    """Measured by benchmarks/thirty_splits.py, which takes a minute."""
    scores = json.loads(Path(__file__).with_name("thirty_splits.json").read_text(encoding="utf-8"))
    seeds = np.arange(len(scores["stack"]))
    axes.vlines(seeds, scores["reference"], scores["stack"], color="C6", linewidth=0.6)
    axes.plot(scores["stack"], "C1o", markersize=4, label=tr("the article's stack"))
    axes.plot(scores["reference"], "C2s", markersize=4, label=tr("the course's solution"))
    if yours is not None:
        axes.plot([0], [yours], "C0*", markersize=11, label=tr("your model"))
    axes.set(xlabel=tr("seed"), ylabel=tr("test MSE of the log price"), ylim=(0, None))
    axes.set_title(tr("Thirty splits of the Ames data"))
    axes.legend(loc="lower right")
