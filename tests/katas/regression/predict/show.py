import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from sklearn.linear_model import LinearRegression

from mlkata.messages import tr

from ..pictures import label_market, market


def show(answer, stage):
    X, y = market(40)
    model = LinearRegression().fit(X, y)

    def yours(houses):
        return np.asarray(answer.predict(houses.copy(), model.coef_.copy(), model.intercept_))

    house = np.array([[100.0, 10.0]])
    stage.report(tr("your price for 100 square metres, 10 years old"), float(yours(house)[0]))
    stage.report(tr("scikit-learn's price"), float(model.predict(house)[0]))

    axes = stage.axes()
    ages = LinearSegmentedColormap.from_list("ages", ["C0", "C1"])  # both ends show on dark pages
    dots = axes.scatter(X[:, 0], y, c=X[:, 1], cmap=ages, vmin=0, vmax=60, s=24, zorder=3)
    stage.figure.colorbar(dots, label=tr("age in years"))
    for age in (0, 50):
        ends = np.array([[40.0, age], [200.0, age]])
        label = tr("your prediction at {age} years", age=age)
        axes.plot(ends[:, 0], yours(ends), color=dots.to_rgba(age), label=label)
    label_market(axes)
    axes.legend()
