from functools import partial

import numpy as np
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.tree import DecisionTreeRegressor

from mlkata.messages import tr

from ...trees.curved_prices import GRID, draw_houses, houses

ROUNDS, LR = (0, 2, 6, 40), 0.3


def show(answer, stage):
    X, y = houses()
    make_stump = partial(DecisionTreeRegressor, max_depth=1, random_state=0)
    panels = stage.figure.subplots(2, len(ROUNDS), sharex=True, sharey="row")
    stage.figure.set_size_inches(8.8, 4.6)
    for n_rounds, (fit, rest) in zip(ROUNDS, panels.T, strict=True):
        both = answer.gradient_boosting(make_stump, X, y, np.vstack([X, GRID]), n_rounds, LR)
        residuals = y - both[: len(y)]
        stage.report(tr("your training MSE after {n} rounds", n=n_rounds), np.mean(residuals**2))
        draw_houses(fit, X, y)
        fit.plot(GRID, both[len(y) :])
        fit.set_title(tr("{n} rounds", n=n_rounds))
        rest.vlines(X[:, 0], 0, residuals, color="C1", linewidth=1)
        rest.set_ylabel(tr("residual"))
        fit.label_outer()
        rest.label_outer()
    stage.figure.supxlabel(tr("area in square metres"), fontsize="medium")
    model = GradientBoostingRegressor(
        n_estimators=ROUNDS[-1], learning_rate=LR, max_depth=1, random_state=0
    )
    theirs = np.mean((y - model.fit(X, y).predict(X)) ** 2)
    stage.report(tr("scikit-learn's after {n} rounds", n=ROUNDS[-1]), theirs)
