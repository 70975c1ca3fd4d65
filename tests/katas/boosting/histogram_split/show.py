import numpy as np

from mlkata.messages import tr

from ...trees.curved_prices import houses
from ..lightgbm_judge import one_tree


def show(answer, stage):
    X, y = houses(200)
    bins, g, h = ((X - 30) // 12).astype(int), y.mean() - y, np.ones(len(y))
    _, threshold, _, left, right = answer.histogram_split(bins, g, h, 5, 10.0)
    theirs = one_tree(bins, g, h, 2, 5, 10.0).predict(np.array([[0.0], [255.0]]), num_threads=1)
    stage.report(tr("your left value"), float(left))
    stage.report(tr("LightGBM's left value"), theirs[0])
    stage.report(tr("your right value"), float(right))
    stage.report(tr("LightGBM's right value"), theirs[1])

    histogram, shrinking = stage.axes(2)
    totals = np.bincount(bins[:, 0], weights=g)
    histogram.bar(range(len(totals)), totals, color="0.6")
    histogram.axvline(threshold + 0.5, color="C2", linewidth=2, label=tr("your split"))
    histogram.set(
        xlabel=tr("bin of the area"),
        ylabel=tr("sum of the gradients"),
        xticks=range(0, len(totals), 3),
    )
    histogram.legend()
    penalties = np.linspace(0, 300, 31)
    values = np.array([answer.histogram_split(bins, g, h, 5, float(l2))[3:] for l2 in penalties])
    shrinking.plot(penalties, values, label=[tr("your left value"), tr("your right value")])
    shrinking.scatter([10, 10], theirs, color="C3", marker="x", zorder=3, label="LightGBM")
    shrinking.axhline(0, color="0.6", linewidth=0.8)
    shrinking.set(xlabel="l2", ylabel=tr("leaf value"))
    shrinking.legend()
