"""Every computed number on the pages about trees, computed again without the solutions."""

from pathlib import Path

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

PAGES = Path(__file__).parents[2] / "docs" / "en" / "trees"
AREAS, PRICES = np.array([[50], [60], [80], [110], [130]]), np.array([100, 120, 170, 280, 330])


def missing(page, *texts):
    written = (PAGES / f"{page}.md").read_text(encoding="utf-8")
    return [text for text in texts if text not in written]


def error(prices):
    return len(prices) * prices.var()


def impurity(*weights):
    return 2 * np.prod(weights) / sum(weights)


def test_best_split():
    whole, gains = error(PRICES), {}
    for k, threshold in enumerate((AREAS[:-1, 0] + AREAS[1:, 0]) / 2, 1):
        left, right = PRICES[:k], PRICES[k:]
        gains[threshold] = whole - error(left) - error(right)
        cells = threshold, left.mean(), right.mean(), error(left), error(right), gains[threshold]
        assert not missing("best_split", " | ".join(f"{cell:g}" for cell in cells))
    best = max(gains, key=gains.get)
    assert not missing(
        "best_split",
        f"The mean is {PRICES.mean():g}, and $E = {whole:g}$",
        f"The threshold {best:g} wins. One question has removed {gains[best] / whole:.0%}",
    )


def test_regression_tree():
    model = DecisionTreeRegressor(max_depth=2).fit(AREAS, PRICES)
    threshold, value = model.tree_.threshold, model.tree_.value.ravel()
    errors = model.tree_.impurity * model.tree_.n_node_samples
    stunted = DecisionTreeRegressor(max_depth=2, min_samples_leaf=2).fit(AREAS, PRICES)
    assert not missing(
        "regression_tree",
        f"The root splits at {threshold[0]:g}.",
        *(
            f"at {threshold[i]:g}, for a gain of {errors[i] - errors[i + 1 : i + 3].sum():g}."
            for i in (1, 4)
        ),
        *(f"area <= {threshold[i]:g}?" for i in (0, 1, 4)),
        *(f"yes: {value[i]:g}\n" for i in (2, 5)),
        *(f"no:  {value[i]:g}\n" for i in (3, 6)),
        f"then right, and gets {model.predict([[90]])[0]:g}.",
        f"the same house gets {stunted.predict([[90]])[0]:g}.",
    )


def test_stump():
    X, y, weights = np.c_[1:5], np.array([-1, 1, -1, 1]), np.array([1, 1, 4, 2])
    by_label = np.c_[weights * (y < 0), weights * (y > 0)]
    for k in (1, 2, 3):
        left, right = impurity(*by_label[:k].sum(axis=0)), impurity(*by_label[k:].sum(axis=0))
        assert not missing(
            "stump", f"| {k + 0.5} | {left:.2f} | {right:.2f} | {left + right:.2f} |"
        )
    first, second = (
        DecisionTreeClassifier(max_depth=1).fit(X, y, v) for v in (weights, [2, 4, 1, 1])
    )
    assert first.predict(X).tolist() == [-1, -1, -1, 1]
    assert second.predict(X)[1] == y[1]
    total, threshold = weights[:3].sum(), first.tree_.threshold[0]
    assert not missing(
        "stump",
        f"At {threshold} the left side has $W = {total}$ and $p = {weights[1]}/{total}$",
        f"moves to {second.tree_.threshold[0]},",
        f"are {2 * impurity(3, 1):.2f} and {impurity(2, 4) + impurity(2, 0):.2f}.",
    )
