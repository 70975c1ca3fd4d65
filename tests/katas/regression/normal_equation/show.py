import numpy as np
from sklearn.linear_model import LinearRegression

from mlkata.messages import tr

from ..pictures import label_market, market


def show(answer, stage):
    def fitted(X):
        w, b = answer.normal_equation(X.copy(), y.copy())
        return X @ np.asarray(w) + b

    features, y = market(40)
    area = features[:, :1]
    yours, theirs = fitted(area), LinearRegression().fit(area, y).predict(area)
    twice = fitted(np.c_[area, 10.76 * area])
    for label, predictions in (
        (tr("your MSE from the area"), yours),
        (tr("scikit-learn's MSE"), theirs),
        (tr("your MSE with the area in square feet as well"), twice),
        (tr("your MSE from the area and the age"), fitted(features)),
    ):
        stage.report(label, float(np.mean((predictions - y) ** 2)))

    axes, ends = stage.axes(), [area.argmin(), area.argmax()]
    axes.vlines(area[:, 0], y, yours, color="C1", linewidth=0.8, label=tr("errors"))
    axes.scatter(area, y, s=16, color="C6", zorder=3, label=tr("houses"))
    axes.plot(area[ends], yours[ends], linewidth=3, label=tr("your line"))
    axes.plot(area[ends], theirs[ends], "--", color="C4", label="scikit-learn")
    label_market(axes)
    axes.legend()
