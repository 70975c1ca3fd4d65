from itertools import product

import numpy as np

from mlkata.messages import tr

from ..pictures import draw_landscape, four_houses


def show(answer, stage):
    def slopes(w, b):
        grad_w, grad_b = answer.mse_gradient(*four_houses(), np.array([w]), b)
        return float(grad_w[0]), float(grad_b)

    for_weight, for_bias = slopes(1.0, 2.0)
    stage.report(tr("your slope for the weight, at w = 1, b = 2"), for_weight)
    stage.report(tr("your slope for the bias there"), for_bias)
    stage.report(tr("length of your gradient at the best line"), float(np.hypot(*slopes(2.0, 1.0))))

    axes = stage.axes()
    draw_landscape(axes, (-1, 5), (-1, 3))
    points = np.array(list(product(np.linspace(0.5, 3.5, 7), np.linspace(-0.5, 2.5, 5))))
    arrows = np.array([slopes(w, b) for w, b in points])
    axes.quiver(*points.T, *arrows.T, color="C0", angles="xy", scale_units="xy", scale=35, zorder=3)
    axes.set(aspect="equal", title=tr("Your gradient points uphill from every line"))
    stage.figure.legend(loc="outside lower center")
