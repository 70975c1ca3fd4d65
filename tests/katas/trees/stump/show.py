import numpy as np
from sklearn.tree import DecisionTreeClassifier

from mlkata.messages import tr

from ..two_classes import draw_listings, draw_split, listings


def show(answer, stage):
    X, y = listings()
    weights, panels = np.ones(len(y)), stage.axes(2)
    for axes, title in zip(
        panels, (tr("equal weights"), tr("its mistakes weigh five times as much")), strict=True
    ):
        feature, threshold, left, right = answer.stump(X, y, weights)
        theirs = DecisionTreeClassifier(max_depth=1, random_state=0).fit(X, y, weights).tree_
        stage.note(title)
        stage.report(tr("your threshold"), float(threshold))
        stage.report(tr("scikit-learn's threshold"), float(theirs.threshold[0]))
        draw_listings(axes, X, y, weights)
        draw_split(axes, feature, threshold, color="C2", linewidth=4, label=tr("your stump"))
        draw_split(
            axes,
            theirs.feature[0],
            theirs.threshold[0],
            color="0.1",
            linestyle="--",
            linewidth=1,
            label="scikit-learn",
        )
        axes.set_title(title)
        weights = np.where(np.where(X[:, feature] <= threshold, left, right) == y, 1.0, 5.0)
    stage.figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=4)
