import numpy as np

from mlkata.messages import tr

from ..voters import library_vote, noisy_votes

N_MODELS, N_SHOWN = 5, 30


def show(answer, stage):
    rng = np.random.default_rng(3)
    truth = rng.integers(3, size=2000)
    votes = noisy_votes(rng, truth, [0.25] * N_MODELS, n_classes=3)
    winners = np.asarray(answer.majority_vote(votes))
    wrong = np.vstack([votes, winners, library_vote(votes)]) != truth
    names = [tr("model {number}", number=m + 1) for m in range(N_MODELS)]
    names += [tr("your vote"), "VotingClassifier"]
    rates = wrong.mean(axis=1)
    stage.report(tr("error rate of the best single model"), float(rates[:N_MODELS].min()))
    stage.report(tr("error rate of your vote"), float(rates[-2]))
    stage.report(tr("error rate of VotingClassifier"), float(rates[-1]))

    table, bars = stage.axes(2)
    rows, houses = np.nonzero(~wrong[:, :N_SHOWN])
    table.scatter(houses + 1, rows, s=8, color="C6")
    rows, houses = np.nonzero(wrong[:, :N_SHOWN])
    table.scatter(houses + 1, rows, marker="x", color="C1")
    table.set(xlabel=tr("house"), title=tr("A cross is a wrong label"))
    bars.barh(range(len(names)), rates, color=["C6"] * N_MODELS + ["C0", "C2"])
    bars.set(xlabel=tr("error rate on {n} houses", n=len(truth)))
    for axes in (table, bars):
        axes.set_yticks(range(len(names)), names)
        axes.set_ylim(len(names) - 0.5, -0.5)
