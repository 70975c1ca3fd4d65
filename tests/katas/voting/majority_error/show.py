import numpy as np
from scipy import stats

from mlkata.messages import tr

SIZES = np.arange(1, 102, 2)
GOOD, BAD, COPYING = 0.3, 0.6, 0.5


def correlated(answer, n_models):
    """Each voter either copies one shared opinion or thinks for itself; it errs at GOOD overall."""
    own = (1 - COPYING) * GOOD
    shared_wrong, shared_right = (answer.majority_error(n_models, e) for e in (own + COPYING, own))
    return GOOD * shared_wrong + (1 - GOOD) * shared_right


def show(answer, stage):
    axes = stage.axes()
    for error, colour in ((BAD, "C1"), (0.45, "C5"), (GOOD, "C0")):
        curve = [float(answer.majority_error(int(n), error)) for n in SIZES]
        label = tr("independent, each wrong {percent}% of the time", percent=round(100 * error))
        axes.plot(SIZES, curve, color=colour, label=label)
        marked = SIZES[::5]
        dots = axes.scatter(marked, stats.binom.sf(marked // 2, marked, error), s=12, color="C6")
        stage.report(tr("11 independent voters with error {error}", error=error), curve[5])
    curve = [float(correlated(answer, int(n))) for n in SIZES]
    label = tr("correlated, each wrong {percent}% of the time", percent=round(100 * GOOD))
    axes.plot(SIZES, curve, "--", color="C2", label=label)
    stage.report(tr("11 correlated voters with error {error}", error=GOOD), curve[5])
    dots.set_label("scipy.stats.binom")
    axes.set(xlabel=tr("number of voters"), ylabel=tr("chance that the majority is wrong"))
    axes.legend(loc="center right", bbox_to_anchor=(1, 0.62))
