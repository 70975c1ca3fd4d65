import numpy as np
from sklearn.ensemble import AdaBoostClassifier

from mlkata.messages import tr

from ...trees.two_classes import draw_listings, listings

ROUNDS = (1, 2, 3, 5, 7, 10, 15, 20, 30)


def show(answer, stage):
    (X, y), (X_test, y_test) = listings(), listings(1000, seed=1)
    errors = [np.mean(answer.adaboost(X, y, X_test, n)[0] != y_test) for n in ROUNDS]
    model = AdaBoostClassifier(n_estimators=ROUNDS[-1], random_state=0).fit(X, y)
    theirs = 1 - np.array(list(model.staged_score(X_test, y_test)))
    stage.report(tr("your test error rate with one stump"), errors[0])
    stage.report(tr("your test error rate with 30 stumps"), errors[-1])
    stage.report(tr("scikit-learn's with 30 stumps"), theirs[-1])

    plane, curve = stage.axes(2)
    area, price = np.meshgrid(np.linspace(35, 205, 120), np.linspace(90, 410, 120))
    labels, _ = answer.adaboost(X, y, np.c_[area.ravel(), price.ravel()], ROUNDS[-1])
    plane.contourf(
        area, price, np.reshape(labels, area.shape), [-2, 0, 2], colors=["C1", "C0"], alpha=0.15
    )
    draw_listings(plane, X, y, np.ones(len(y)))
    curve.plot(ROUNDS, errors, "o", color="C2", zorder=3, label=tr("your AdaBoost"))
    curve.plot(np.arange(len(theirs)) + 1, theirs, "--", color="0.4", label="scikit-learn")
    curve.set(xlabel=tr("rounds"), ylabel=tr("error rate on new houses"), ylim=(0, None))
    stage.figure.legend(loc="outside lower center", ncols=4)
