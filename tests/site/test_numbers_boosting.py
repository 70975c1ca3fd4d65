"""Every computed number on the boosting pages, computed again without the solutions."""

from pathlib import Path

import numpy as np
from lightgbm import LGBMRegressor
from sklearn.ensemble import AdaBoostClassifier, GradientBoostingRegressor
from sklearn.tree import DecisionTreeRegressor

PAGES = Path(__file__).parents[2] / "docs" / "en" / "boosting"
AREAS, PRICES = np.array([[50], [60], [80], [110], [130]]), np.array([100, 120, 170, 280, 330])
GRADIENTS = PRICES.mean() - PRICES


def assert_on(page, *texts):
    written = (PAGES / f"{page}.md").read_text(encoding="utf-8")
    for text in texts:
        assert text in written


def table(*columns, digits=2):
    return [
        " | ".join(f"{round(x, digits):g}" for x in row) + " |" for row in np.column_stack(columns)
    ]


def in_words(numbers):
    return ", ".join(f"{number:g}" for number in numbers)


def test_adaboost_round():
    err = 0.2
    odds = (1 - err) / err
    total = 4 * 0.2 + odds * 0.2
    assert_on(
        "adaboost_round",
        f"the odds are {odds:g}, and $\\alpha = {np.log(odds):.3f}$",
        f"| multiplied | 0.2 | {odds * 0.2:g} | {total:g} |",
        f"| rescaled | {0.2 / total:g} | {odds * 0.2 / total:g} | 1 |",
    )


def test_adaboost():
    X, y = np.c_[1:7], [1, 1, 1, -1, -1, 1]
    model = AdaBoostClassifier(n_estimators=3).fit(X, y)
    alphas, errors = model.estimator_weights_, model.estimator_errors_
    labels = np.array([stump.predict(X) for stump in model.estimators_])
    for m, stump in enumerate(model.estimators_):
        cells = f"{m + 1} | {stump.tree_.threshold[0]} | {labels[m, 0]} | {labels[m, -1]}"
        assert_on("adaboost", f"| {cells} | {errors[m]:.4f} | {alphas[m]:.3f} |")
    for rows, i in (("1, 2, 3", 0), ("4, 5", 3), ("6", 5)):
        votes = alphas * labels[:, i]
        assert_on("adaboost", " | ".join([rows, *(f"{v:+.3f}" for v in [*votes, votes.sum()])]))
    assert model.predict(X).tolist() == y


def test_gradient_boosting():
    model = GradientBoostingRegressor(n_estimators=2, learning_rate=0.5, max_depth=1)
    first, second = model.fit(AREAS, PRICES).staged_predict(AREAS)
    a, b = (tree.tree_ for tree in model.estimators_[:, 0])
    losses = [np.mean((PRICES - F) ** 2) for F in (PRICES.mean(), first, second)]
    assert_on(
        "gradient_boosting",
        "splits at {:g} and predicts {:g} and {:g}.".format(a.threshold[0], *a.value.flat[1:]),
        "splits at {:g}, and predicts {:g} and {:.1f}.".format(b.threshold[0], *b.value.flat[1:]),
        *table(AREAS, PRICES, -GRADIENTS, first, PRICES - first, second, digits=1),
        "from {:g} to {:g} and then to {:g}.".format(*losses),
    )


def test_histogram_split():
    bins = np.array([0, 0, 1, 3, 3])
    counts, sums = np.bincount(bins), np.bincount(bins, GRADIENTS)
    assert_on("histogram_split", in_words(GRADIENTS), *table(range(4), counts, sums, counts))
    for threshold in range(3):
        sides = GRADIENTS[bins <= threshold], GRADIENTS[bins > threshold]
        left, right = (g.sum() ** 2 / (len(g) + 1) for g in sides)
        assert_on("histogram_split", f"${left:g} + {right:g} = {left + right:g}$")
    for l2, words in ((1, "values are"), (0, "they would be")):
        left, right = (-g.sum() / (len(g) + l2) for g in sides)
        assert_on("histogram_split", f"{words} {left:g} and {right:g}.")


def test_leafwise_tree():
    bins = np.c_[0:5]

    def offer(low, high):
        rows = slice(low, high + 1)
        tree = DecisionTreeRegressor(max_depth=1).fit(bins[rows], GRADIENTS[rows]).tree_
        return int(tree.threshold[0]), round(tree.impurity * tree.n_node_samples @ [1, -1, -1])

    values = DecisionTreeRegressor(max_leaf_nodes=3).fit(bins, -GRADIENTS).predict(bins)
    assert_on(
        "leafwise_tree",
        *(
            "| {} to {} | {} | {} |".format(*leaf, *offer(*leaf))
            for leaf in ((0, 4), (0, 2), (3, 4))
        ),
        f"get the values {in_words(values)}.",
        f"only {offer(0, 1)[1]}, so the older offer of {offer(3, 4)[1]} now wins",
    )


def test_leafwise_boosting():
    settings = dict(num_leaves=3, min_child_samples=1, min_data_in_bin=1, n_jobs=1, verbose=-1)
    model = LGBMRegressor(n_estimators=2, learning_rate=0.5, **settings).fit(AREAS, PRICES)
    first, second = (model.predict(AREAS, num_iteration=m) for m in (1, 2))
    trees = 2 * (first - PRICES.mean()), 2 * (second - first)
    assert_on(
        "leafwise_boosting",
        f"the edges are {in_words((AREAS[:-1, 0] + AREAS[1:, 0]) / 2)}.",
        *table(PRICES, GRADIENTS, trees[0], first, first - PRICES, trees[1], second),
        f"gets {model.predict(np.array([[90]]))[0]:g}, and so it does from LightGBM",
    )
