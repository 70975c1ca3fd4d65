import numpy as np

from mlkata.messages import tr

from ..voters import library_vote, scripted_ensemble

SIZES = (1, 3, 5, 7, 9, 11)
CLASSES = np.array([0, 1])


def show(answer, stage):
    rng = np.random.default_rng(0)
    truth = rng.integers(2, size=2000)
    # Each model sees a noisy clue of its own, and reports the probability that it justifies.
    clues = truth - 0.5 + rng.normal(size=(SIZES[-1], len(truth)))
    dear = 1 / (1 + np.exp(-clues))
    probas = np.stack([1 - dear, dear], axis=2)
    hard, soft, library = [], [], []
    for size in SIZES:
        mean_proba, labels = answer.soft_vote(probas[:size], np.ones(size), CLASSES)
        ensemble = scripted_ensemble(size, CLASSES, voting="soft")
        soft.append(float(np.mean(labels != truth)))
        hard.append(float(np.mean(library_vote(probas[:size].argmax(axis=2)) != truth)))
        library.append(float(np.mean(ensemble.predict(probas[:size].swapaxes(0, 1)) != truth)))
    stage.report(tr("error rate of a majority vote of {n}", n=SIZES[-1]), hard[-1])
    stage.report(tr("error rate of your soft vote"), soft[-1])
    stage.report(tr("error rate of VotingClassifier"), library[-1])

    spread, curves = stage.axes(2)
    bins = np.linspace(0, 1, 41)
    for label, name, colour in ((0, tr("cheap houses"), "C3"), (1, tr("dear houses"), "C4")):
        chance = np.asarray(mean_proba)[truth == label, 1]
        spread.hist(chance, bins, histtype="stepfilled", alpha=0.6, color=colour, label=name)
    spread.axvline(0.5, color="C6", linewidth=1)
    spread.set(xlabel=tr("your mean probability that a house is dear"), ylabel=tr("houses"))
    spread.legend(loc="upper left")
    curves.plot(SIZES, hard, color="C1", label=tr("majority vote"))
    curves.plot(SIZES, soft, label=tr("your soft vote"))
    curves.scatter(SIZES, library, s=16, color="C2", zorder=3, label="VotingClassifier")
    curves.set(xlabel=tr("number of models"), ylabel=tr("error rate"), xticks=SIZES, ylim=(0, None))
    curves.legend()
