import numpy as np

from mlkata.messages import tr

from ..pictures import draw_four_houses, loss_at

W, B, GRAD_W, GRAD_B = 1.0, 2.0, -10.0, -3.0


def show(answer, stage):
    def step(lr):
        w, b = answer.gd_step(np.array([W]), B, np.array([GRAD_W]), GRAD_B, lr)
        return float(w[0]), float(b)

    lines, curve = stage.axes(2)
    ends = np.array([0.5, 4.5])
    draw_four_houses(lines)
    lines.plot(ends, W * ends + B, "--", color="C6", label=tr("before the step"))
    stage.report(tr("loss before the step"), float(loss_at(W, B)))
    for colour, lr in (("C0", 0.01), ("C2", 0.05), ("C1", 0.15)):
        w, b = step(lr)
        stage.report(tr("loss after your step with lr = {lr}", lr=lr), float(loss_at(w, b)))
        lines.plot(ends, w * ends + b, color=colour, label=f"lr = {lr}")
        curve.scatter([lr], [loss_at(w, b)], color=colour, zorder=3)
    lines.legend()
    rates = np.linspace(0, 0.16, 65)
    curve.plot(rates, [loss_at(*step(float(lr))) for lr in rates], color="C6")
    curve.axhline(loss_at(W, B), linestyle="--", color="C6", label=tr("before the step"))
    curve.set(xlabel=tr("learning rate"), ylabel=tr("loss after your step"), ylim=(0, None))
    curve.legend()
