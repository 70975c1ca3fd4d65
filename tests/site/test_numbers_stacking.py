"""Every computed number on the stacking pages, computed again without the solutions."""

import math

import numpy as np
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_predict, train_test_split
from sklearn.neighbors import KNeighborsRegressor
from support import ROOT


def assert_on_page(name, *texts):
    page = (ROOT / "docs" / "en" / "stacking" / f"{name}.md").read_text(encoding="utf-8")
    assert [text for text in texts if text not in " ".join(page.split())] == []


def listed(numbers, between=", "):
    return between.join(f"{number:g}" for number in numbers)


def sizes(n, test_size, meta_size):
    rest, test = train_test_split(range(n), test_size=test_size)
    return *map(len, train_test_split(rest, test_size=meta_size)), len(test)


def ratio_layer(column, new, prices=(1, 8)):
    """With two houses, each fold's model learns from the other house alone."""
    held_back = np.flip(np.divide(prices, column)) * column
    return held_back, sum(prices) / sum(column) * new


def test_knn():
    areas, prices = np.array([50, 60, 80, 120]), [100, 130, 170, 260]
    said = [
        KNeighborsRegressor(k).fit(areas[:, None], prices).predict([[72]])[0] for k in (1, 2, 4)
    ]
    assert_on_page(
        "knn",
        *(f"| {a} | {p} | {abs(a - 72)} |" for a, p in zip(areas, prices, strict=True)),
        "prediction is {:g}. With $k = 2$ it is {:g}, and with $k = 4$ it is {:g}".format(*said),
        f"4 rooms is at distance {math.dist((100, 2), (100, 4)):g}",
        f"2 rooms is at distance {math.dist((100, 2), (103, 2)):g}",
    )


def test_stacking_split():
    base, meta, test = sizes(10, 0.25, 0.5)
    assert_on_page(
        "stacking_split",
        f"= {test}$ rows, which leaves {base + meta}",
        f"= {meta}$, and the base part the other {base}",
        f"There are {math.comb(10, test) * math.comb(10 - test, meta)} such",
        "the sizes are {}, {} and {}".format(*sizes(1460, 0.2, 0.5)),
        f"{3**3} cannot be shared evenly among {math.factorial(3)}",
    )


def test_blend():
    table = np.array([[210, 170, 200], [290, 330, 300], [255, 235, 250]])
    meta = LinearRegression().fit(table[:, :2], table[:, 2])
    assert_on_page(
        "blend",
        *(f"| {listed(row, ' | ')} |" for row in table),
        f"weights {listed(meta.coef_, ' and ')}, and a bias of {abs(meta.intercept_):.0f}",
        f"260 = {meta.predict([[220, 260]])[0]:g}$",
        f"only {sizes(1460, 0.2, 0.5)[0] / 1460:.0%} of the houses",
    )


def test_kfold():
    folds = enumerate(KFold(4).split(range(11)))
    assert_on_page(
        "kfold",
        *(f"| {k} | {listed(valid, ' ')} | {listed(train, ' ')} |" for k, (train, valid) in folds),
        r"$11 = {} \cdot 4 + {}$".format(*divmod(11, 4)),
        "$q = {}$, and {} rows are never".format(*divmod(19, 10)),
        f"it has {sum(divmod(19, 10))} rows",
        f"model {4 / 5:.0%} of the rows, and ten give it {9 / 10:.0%}",
    )


def test_out_of_fold():
    y, folds = np.array([10, 20, 30, 60]), [([1, 3], [0, 2]), ([0, 2], [1, 3])]
    said = cross_val_predict(DummyRegressor(), np.zeros((4, 1)), y, cv=folds)
    assert_on_page(
        "out_of_fold",
        *(f"| {listed(train)} | {y[train].mean():g} | {listed(valid)} |" for train, valid in folds),
        f"are {listed(said)}, and their MSE is {np.mean((said - y) ** 2):g}",
        f"says {y.mean():g}, and scores a flattering {y.var():g}",
    )


def test_stacked_model():
    column, new = ratio_layer((1, 2), 4)
    assert_on_page(
        "stacked_model",
        f"The column of $Z$ is {listed(column)}.",
        f"$9 / {sum(column):g} = {9 / sum(column):g}$",
        f"the ratio {new / 4:g}. For a new house of area 4 it says {new:g}.",
        f"{new:g} = {ratio_layer(column, new)[1]:g}$",
        f"fits: {3 * (5 + 1) + 1} for three models and five folds, where a blend needs {3 + 1}",
    )


def test_stack_layers():
    tables = [((1, 2), 11)]
    for _ in range(3):
        tables.append(ratio_layer(*tables[-1]))
    assert_on_page(
        "stack_layers",
        *(f"| $Z_{i}$ | {listed(old)} | {new:g} |" for i, (old, new) in enumerate(tables[:3])),
        f"$9 / {sum(tables[2][0]):g}$, and predicts {tables[3][1]:g}.",
    )
