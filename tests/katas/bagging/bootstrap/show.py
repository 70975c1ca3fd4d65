import numpy as np

from mlkata.messages import tr

N_ROWS, N_SHOWN = 20, 8
SIZES = (2, 3, 5, 10, 20, 50, 100, 300)


def show(answer, stage):
    rng = np.random.default_rng(0)
    shares = [np.mean([len(answer.bootstrap(n, rng)[1]) / n for _ in range(500)]) for n in SIZES]
    stage.report(tr("share of {n} rows that you leave out", n=SIZES[-1]), float(shares[-1]))
    stage.report(tr("the limit for many rows, 1/e"), float(np.exp(-1)))

    bags, curve = stage.axes(2)
    for sample in range(1, N_SHOWN + 1):
        in_bag, out_of_bag = answer.bootstrap(N_ROWS, rng)
        rows, counts = np.unique(in_bag, return_counts=True)
        bags.scatter(rows, np.full(len(rows), sample), s=14 * counts**1.7, color="C0")
        bags.scatter(out_of_bag, np.full(len(out_of_bag), sample), s=18, marker="x", color="C1")
    bags.set(xlabel=tr("row"), ylabel=tr("sample"), xticks=range(0, N_ROWS, 5))
    bags.set(title=tr("Larger dots are repeats; crosses are out of bag"))
    n = np.geomspace(SIZES[0], SIZES[-1], 80)
    curve.plot(n, (1 - 1 / n) ** n, color="C6", linewidth=1, label="$(1 - 1/n)^n$")
    curve.scatter(SIZES, shares, color="C1", zorder=3, label=tr("mean of 500 of your samples"))
    curve.set(xscale="log", ylim=(0.2, 0.4), xlabel=tr("rows"), ylabel=tr("share out of bag"))
    curve.legend(loc="lower right")
