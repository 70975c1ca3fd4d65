import numpy as np

from mlkata.messages import tr

from ...trees.curved_prices import GRID, draw_houses, houses
from ..lightgbm_judge import regressor

SETTINGS = dict(n_rounds=40, lr=0.1, n_leaves=6, min_leaf=8, l2=1.0)


def show(answer, stage):
    (X, y), (X_test, y_test) = houses(200), houses(400, seed=1)
    rows = np.vstack([GRID, X_test])
    yours = np.array(answer.leafwise_boosting(X, y, rows, *SETTINGS.values()))
    theirs = regressor(**SETTINGS).fit(X, y).predict(rows)
    n = len(GRID)
    stage.report(tr("your test MSE"), np.mean((yours[n:] - y_test) ** 2))
    stage.report(tr("LightGBM's test MSE"), np.mean((theirs[n:] - y_test) ** 2))
    stage.report(
        tr("largest gap between the two predictions"), f"{np.abs(yours - theirs).max():.1e}"
    )

    fit, gap = stage.axes(2)
    draw_houses(fit, X, y)
    fit.plot(GRID, yours[:n], linewidth=4.5, alpha=0.6, label=tr("your booster"))
    fit.plot(GRID, theirs[:n], "--", linewidth=1.4, color="0.1", label="LightGBM")
    fit.legend()
    gap.axhspan(-1e-5, 1e-5, color="C2", alpha=0.15, label=tr("within 0.00001"))
    gap.plot(GRID, (yours - theirs)[:n])
    gap.set(xlabel=tr("area in square metres"), ylabel=tr("your prediction minus LightGBM's"))
    gap.margins(y=0.3)
    gap.legend()
