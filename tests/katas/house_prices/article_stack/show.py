import numpy as np

from mlkata.messages import tr

from ..house_file import houses_for

TAKES_DATA = True
ARTICLE_SEED = 1021


def show(answer, stage):
    houses = houses_for(stage)
    seeds = [ARTICLE_SEED, *range(5)]
    runs = stage.progress(seeds, tr("splits"))
    errors = np.array([answer.article_stack(houses.copy(), seed) for seed in runs], dtype=float)
    names = tr("linear"), tr("LightGBM"), tr("neighbours"), tr("stack")
    stage.note(tr("Test MSE of the log price, with the article's seed {seed}:", seed=ARTICLE_SEED))
    for name, error in zip(names, errors[0], strict=True):
        stage.report(name, float(error))
    wins = int((errors[:, 3] < errors[:, :3].min(axis=1)).sum())
    stage.report(tr("splits where the stack beats every base model"), f"{wins} / {len(seeds)}")

    one, several = stage.axes(2)
    one.bar_label(one.bar(names, errors[0], color=["C0", "C2", "C3", "C1"]), fmt="%.4f")
    one.set(title=tr("The article's seed"), ylabel=tr("test MSE of the log price"))
    for name, column, style in zip(names, errors.T, ("C0s", "C2^", "C3v", "C1o"), strict=True):
        several.plot([str(seed) for seed in seeds], column, style, label=name, alpha=0.85)
    several.set(title=tr("Other splits, other errors"), xlabel=tr("seed"))
    for axes in (one, several):
        axes.set_ylim(0, 1.25 * errors.max())
    several.legend(ncols=4, loc="upper center", columnspacing=0.6, handletextpad=0)
