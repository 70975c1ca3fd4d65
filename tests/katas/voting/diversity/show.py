import numpy as np
from sklearn.metrics import mean_squared_error

from mlkata.messages import tr

N_MODELS = 10


def show(answer, stage):
    rng = np.random.default_rng(0)
    price = rng.uniform(100, 400, size=2000)
    common = rng.normal(scale=20, size=len(price))
    own = rng.normal(scale=20, size=(N_MODELS, len(price)))
    shares = np.linspace(0, 1, 11)
    # Every team is equally good model by model. Only the share of the error in common differs.
    teams = [price + np.sqrt(share) * common + np.sqrt(1 - share) * own for share in shares]
    together, alone, spread = np.array([answer.diversity(team, price) for team in teams], float).T
    library = [mean_squared_error(price, team.mean(axis=0)) for team in teams]
    stage.report(tr("mean error of independent models"), alone[0])
    stage.report(tr("their spread"), spread[0])
    stage.report(tr("error of their ensemble"), together[0])
    stage.report(tr("error of an ensemble of identical models"), together[-1])

    axes = stage.axes()
    axes.plot(shares, alone, color="C1", label=tr("mean error of the models"))
    axes.fill_between(shares, alone - spread, alone, color="C4", alpha=0.25, label=tr("spread"))
    axes.plot(shares, together, color="C0", label=tr("error of the ensemble"))
    axes.scatter(shares, library, s=16, color="C2", zorder=3, label="mean_squared_error")
    axes.set(xlabel=tr("correlation between the models' errors"), ylabel=tr("MSE"), ylim=(0, None))
    axes.legend(loc="lower right")
