import numpy as np
from sklearn.tree import DecisionTreeRegressor

from mlkata.messages import tr

from ..curved_prices import GRID, draw_houses, houses


def show(answer, stage):
    X, y = houses()
    _, threshold, gain = answer.best_split(X, y, 1)
    theirs = DecisionTreeRegressor(max_depth=1).fit(X, y).tree_.threshold[0]
    stage.report(tr("your threshold"), float(threshold))
    stage.report(tr("scikit-learn's threshold"), float(theirs))
    stage.report(tr("share of the squared error removed"), float(gain / (len(y) * y.var())))

    fit, search = stage.axes(2)
    draw_houses(fit, X, y)
    left = X[:, 0] <= threshold
    means = np.where(threshold >= GRID, y[left].mean(), y[~left].mean())
    fit.plot(GRID, means, label=tr("the mean on each side"))
    fit.legend(loc="lower right")

    # A column that only says which side a row is on has one split to offer.
    areas = np.unique(X)
    thresholds = (areas[:-1] + areas[1:]) / 2
    gains = [answer.best_split((t < X) * 1.0, y, 1)[2] for t in thresholds]
    search.plot(thresholds, np.array(gains) / 1000, marker=".")
    search.vlines(
        theirs,
        0,
        max(gains) / 1000,
        color="C1",
        linestyle="--",
        label=tr("scikit-learn's threshold"),
    )
    search.scatter(
        [threshold], [gain / 1000], s=70, color="C2", zorder=3, label=tr("your threshold")
    )
    search.set(xlabel=tr("threshold"), ylabel=tr("gain, in thousands"))
    search.set_ylim(0, 1.3 * max(gains) / 1000 or None)
    search.legend(loc="upper right")
