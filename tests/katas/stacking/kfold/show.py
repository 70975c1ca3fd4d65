import numpy as np
from sklearn.model_selection import KFold

from mlkata.messages import tr

ROWS, FOLDS = 23, 5


def show(answer, stage):
    yours, theirs = answer.kfold(ROWS, FOLDS), list(KFold(FOLDS).split(np.arange(ROWS)))
    for label, folds in ((tr("your valid sizes"), yours), (tr("scikit-learn's"), theirs)):
        stage.report(label, " ".join(str(len(valid)) for _, valid in folds))

    titles = tr("Your folds"), "scikit-learn"
    for axes, folds, title in zip(stage.axes(2), (yours, theirs), titles, strict=True):
        for part, name, marker in ((0, "train_idx", "."), (1, "valid_idx", "s")):
            marks = [(row, k) for k, fold in enumerate(folds) for row in fold[part]]
            axes.scatter(*np.reshape(marks, (-1, 2)).T, s=70, marker=marker, label=name)
        axes.set(title=title, xlabel=tr("row"), ylabel=tr("fold"), yticks=range(FOLDS))
        axes.set_ylim(FOLDS - 0.5, -1)
        axes.legend(ncols=2, loc="upper center")
