import numpy as np

from mlkata.messages import tr

from ..pictures import loss_at


def show(answer, stage):
    for_weight, for_bias = answer.numeric_gradient(
        lambda p: loss_at(*p), np.array([1.0, 2.0]), 1e-5
    )
    stage.report(tr("your slope for the weight (calculus: -10)"), float(for_weight))
    stage.report(tr("your slope for the bias (calculus: -3)"), float(for_bias))

    steps = np.logspace(-14, 0, 57)
    yours = [answer.numeric_gradient(lambda x: np.exp(x[0]), np.ones(1), h)[0] for h in steps]
    errors = np.abs(np.array(yours) - np.e)
    stage.report(tr("best step for the slope of exp at 1"), f"{steps[errors.argmin()]:.0e}")
    stage.report(tr("your error there"), f"{errors.min():.0e}")

    axes = stage.axes()
    one_sided = np.abs((np.exp(1 + steps) - np.e) / steps - np.e)
    axes.loglog(steps, one_sided, color="C1", label=tr("one-sided difference"))
    axes.loglog(steps, errors, color="C0", label=tr("your central difference"))
    axes.set(xlabel=tr("step h"), ylabel=tr("error in the slope of exp at 1"))
    axes.legend()
