import numpy as np

from mlkata.messages import tr

from ..voters import library_vote, noisy_votes

ERROR_RATES = np.array([0.1, 0.2, 0.35, 0.4, 0.4, 0.45, 0.45])


def show(answer, stage):
    rng = np.random.default_rng(0)
    truth = rng.integers(2, size=4000)
    votes = noisy_votes(rng, truth, ERROR_RATES, n_classes=2)
    log_odds = np.log((1 - ERROR_RATES) / ERROR_RATES)
    results = {
        tr("best single model"): votes[0],
        tr("equal weights"): answer.weighted_vote(votes, np.ones(len(votes))),
        tr("accuracy as weight"): answer.weighted_vote(votes, 1 - ERROR_RATES),
        tr("log-odds as weight"): answer.weighted_vote(votes, log_odds),
        tr("VotingClassifier, log-odds"): library_vote(votes, log_odds),
    }
    rates = {name: float(np.mean(labels != truth)) for name, labels in results.items()}
    stage.note(tr("Error rates on {n} houses:", n=len(truth)))
    for name, rate in rates.items():
        stage.report(name, rate)

    curve, bars = stage.axes(2)
    grid = np.linspace(0.03, 0.5, 60)
    curve.plot(grid, np.log((1 - grid) / grid), color="C6", linewidth=1)
    curve.scatter(ERROR_RATES, log_odds, zorder=3)
    curve.set(xlabel=tr("a model's error rate"), ylabel=tr("its weight, the log-odds"))
    bars.barh(list(rates), list(rates.values()), color=["C6", "C0", "C0", "C0", "C2"])
    bars.invert_yaxis()
    bars.set(xlabel=tr("error rate on {n} houses", n=len(truth)))
