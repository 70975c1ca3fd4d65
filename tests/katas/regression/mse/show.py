import numpy as np

from mlkata.messages import tr


def show(answer, stage):
    rng = np.random.default_rng(0)
    area = rng.uniform(40, 200, size=25)
    price = 2 * area + rng.normal(scale=30, size=25)
    slopes = np.linspace(1, 3, 81)
    losses = [float(answer.mse(price, slope * area)) for slope in slopes]
    best = slopes[np.argmin(losses)]
    stage.report(tr("best price per square metre, in thousands"), float(best))
    stage.report(tr("your MSE there"), min(losses))

    houses, curve = stage.axes(2)
    houses.vlines(area, price, best * area, color="C1", linewidth=1, label=tr("errors"))
    houses.scatter(area, price, s=18, zorder=3, label=tr("houses"))
    houses.plot([40, 200], [40 * best, 200 * best], color="C2", label=tr("best line"))
    houses.set(xlabel=tr("area in square metres"), ylabel=tr("price in thousands"))
    houses.legend()
    curve.plot(slopes, losses)
    curve.scatter([best], [min(losses)], color="C2", zorder=3)
    curve.set(xlabel=tr("price per square metre, in thousands"), ylabel=tr("your MSE"))
