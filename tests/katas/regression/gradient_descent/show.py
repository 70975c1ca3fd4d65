import numpy as np
from sklearn.linear_model import LinearRegression

from mlkata.messages import tr

from ..pictures import draw_four_houses, draw_landscape, four_houses

RATES = {0.125: "C1", 0.11: "C3", 0.05: "C2", 0.005: "C0"}
STEPS_DRAWN = 40


def show(answer, stage):
    def descend(lr, max_epochs, tol=0.0):
        w, b, losses = answer.gradient_descent(*four_houses(), lr, max_epochs, tol)
        return float(w[0]), float(b), losses

    line, landscape, curves = stage.axes(3)
    w, b, losses = descend(0.05, 2000, 1e-6)
    model = LinearRegression().fit(*four_houses())
    stage.report(tr("your steps with lr = 0.05 and tol = 1e-6"), str(len(losses) - 1))
    stage.report(tr("your weight"), w)
    stage.report(tr("scikit-learn's weight"), float(model.coef_[0]))
    stage.report(tr("your bias"), b)
    stage.report(tr("scikit-learn's bias"), float(model.intercept_))

    ends = np.array([0.5, 4.5])
    draw_four_houses(line)
    line.plot(ends, w * ends + b, linewidth=3, label=tr("your line"))
    line.plot(ends, model.predict(ends[:, None]), "--", color="C4", label="scikit-learn")
    line.legend()

    draw_landscape(landscape, (-0.2, 4.1), (-0.1, 1.4))
    for lr, colour in RATES.items():
        losses = descend(lr, STEPS_DRAWN)[2]
        stage.report(tr("loss after {n} steps with lr = {lr}", n=STEPS_DRAWN, lr=lr), losses[-1])
        curves.semilogy(losses, color=colour, label=f"lr = {lr}")
        if losses[-1] < losses[0]:
            points = np.array([descend(lr, steps)[:2] for steps in range(STEPS_DRAWN + 1)])
            landscape.plot(*points.T, ".-", color=colour, linewidth=0.5, markersize=5)
    landscape.legend(loc="lower right")
    curves.set(xlabel=tr("steps"), ylabel=tr("your MSE"), ylim=(0.8, 3000))
    curves.legend(loc="upper left")
