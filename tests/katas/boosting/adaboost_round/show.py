import numpy as np

from mlkata.messages import tr


def show(answer, stage):
    rows = np.arange(1, 11)
    y_true, weights = np.ones(10, dtype=int), np.full(10, 0.1)
    wrong = np.isin(rows, [3, 8])
    alpha, new_weights = answer.adaboost_round(y_true, np.where(wrong, -1, 1), weights)
    stage.report(tr("your alpha, with 2 of 10 rows wrong"), float(alpha))
    stage.report(tr("new weight on those two rows"), float(np.dot(new_weights, wrong)))

    bars, curve = stage.axes(2)
    bars.bar(rows - 0.2, weights, 0.4, color="0.7", label=tr("before"))
    bars.bar(rows + 0.2, new_weights, 0.4, label=tr("after"))
    bars.set(xlabel=tr("row (3 and 8 are wrong)"), ylabel=tr("weight"), xticks=rows)
    bars.legend(loc="upper center")
    errors = np.linspace(0.01, 0.49, 49)
    alphas = [
        answer.adaboost_round(np.array([1, 1]), np.array([-1, 1]), np.array([err, 1 - err]))[0]
        for err in errors
    ]
    curve.plot(errors, alphas)
    curve.scatter([0.2], [alpha], color="C1", zorder=3)
    curve.set(xlabel=tr("weighted error"), ylabel=tr("your alpha"))
