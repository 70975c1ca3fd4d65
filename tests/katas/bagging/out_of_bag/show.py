import numpy as np
from sklearn.ensemble import BaggingRegressor

from mlkata.messages import tr

from ..street import NearestHouse, houses

SIZES = (1, 2, 3, 5, 8, 12, 20, 30, 45, 60)


def show(answer, stage):
    rng = np.random.default_rng(0)
    (X, y), (X_test, y_test) = houses(rng, 2000), houses(rng, 5000)
    bag = BaggingRegressor(NearestHouse(), SIZES[-1], oob_score=True, random_state=0).fit(X, y)
    samples = np.array(bag.estimators_samples_)

    def errors(rows, prices):
        totals = np.cumsum([model.predict(rows) for model in bag.estimators_], axis=0)
        return [float(np.mean((totals[size - 1] / size - prices) ** 2)) for size in SIZES]

    training, test = errors(X, y), errors(X_test, y_test)
    own = [np.asarray(answer.out_of_bag(NearestHouse, X, y, samples[:size])) for size in SIZES]
    out_of_bag = [float(np.nanmean((predictions - y) ** 2)) for predictions in own]
    library = float(np.mean((bag.oob_prediction_ - y) ** 2))
    stage.report(tr("MSE on the training rows"), training[-1])
    stage.report(tr("your out-of-bag MSE"), out_of_bag[-1])
    stage.report(tr("out-of-bag MSE of BaggingRegressor"), library)
    stage.report(tr("MSE on new houses"), test[-1])

    axes = stage.axes()
    axes.plot(SIZES, out_of_bag, label=tr("your out-of-bag predictions"))
    axes.plot(SIZES, test, "--", color="C1", label=tr("new houses"))
    axes.plot(SIZES, training, color="C6", label=tr("training rows, with every model"))
    axes.scatter(SIZES[-1], library, color="C2", zorder=3, label="oob_prediction_")
    axes.set(xlabel=tr("number of models"), ylabel=tr("MSE"), ylim=(0, None))
    axes.legend(loc="center right", bbox_to_anchor=(1, 0.42))
