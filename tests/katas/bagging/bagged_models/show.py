import numpy as np
from sklearn.ensemble import BaggingRegressor

from mlkata.messages import tr

from ..street import AREAS, NearestHouse, houses, true_price

N_HOUSES, N_TOWNS = 40, 40
SIZES = (1, 2, 4, 8, 16, 32, 64)


def show(answer, stage):
    rng = np.random.default_rng(0)
    towns = [houses(rng, N_HOUSES) for _ in range(N_TOWNS)]
    bagged = np.zeros((len(SIZES), N_TOWNS, len(AREAS)))
    for town, (X, y) in enumerate(stage.progress(towns, tr("training sets"))):
        samples = rng.integers(N_HOUSES, size=(SIZES[-1], N_HOUSES))
        for i, size in enumerate(SIZES):
            bagged[i, town] = answer.bagged_models(NearestHouse, X, y, samples[:size], AREAS)
    variances = bagged.var(axis=1).mean(axis=1)
    single = np.var([NearestHouse().fit(X, y).predict(AREAS) for X, y in towns], axis=0).mean()
    stage.report(tr("variance of one model, fitted on all rows"), float(single))
    stage.report(tr("variance of your {n} bagged models", n=SIZES[-1]), float(variances[-1]))

    fits, curve = stage.axes(2)
    X, y = towns[0]
    library = BaggingRegressor(NearestHouse(), SIZES[-1], random_state=0).fit(X, y)
    one = NearestHouse().fit(X, y).predict(AREAS)
    fits.scatter(X, y, s=10, color="C6")
    fits.plot(AREAS, true_price(AREAS), ":", color="C6", label=tr("true price"))
    fits.plot(AREAS, one, color="C1", linewidth=0.8, label=tr("one model"))
    fits.plot(AREAS, bagged[-1, 0], color="C0", label=tr("your {n} models", n=SIZES[-1]))
    fits.plot(AREAS, library.predict(AREAS), "--", color="C2", lw=1, label="BaggingRegressor")
    fits.set(xlabel=tr("area in square metres"), ylabel=tr("price in thousands"))
    fits.legend()
    curve.axhline(single, color="C1", linewidth=0.8, label=tr("one model, fitted on all rows"))
    curve.plot(SIZES, variances, "o-", label=tr("your bagged models"))
    curve.set(xscale="log", xlabel=tr("number of models"), ylim=(0, None))
    curve.set(ylabel=tr("variance over {n} training sets", n=N_TOWNS))
    curve.set_xticks(SIZES, map(str, SIZES))
    curve.minorticks_off()
    curve.legend(loc="lower right")
