import numpy as np
import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.preprocessing import OneHotEncoder

from mlkata.authoring import Case, cases

from ..ames import ames, as_argument

NAN = np.nan


def label(table):
    if table.size > 9:
        return None
    cells = {name: ", ".join(map(str, column)) for name, column in table.items() if name != "Id"}
    return "{" + ", ".join(f"{name}: [{text}]" for name, text in cells.items()) + ", Id: ...}"


def by_scikit_learn(train, test):
    known = train.drop(columns=["Id", "SalePrice"])
    numbers, text = list(known.select_dtypes("number")), list(known.select_dtypes(exclude="number"))
    names, blocks = list(numbers), []
    if numbers:
        imputer = SimpleImputer(strategy="median").fit(train[numbers])
        blocks.append([imputer.transform(table[numbers]) for table in (train, test)])
    if text:
        values = [sorted(train[name].dropna().unique()) for name in text]
        encoder = OneHotEncoder(categories=values, handle_unknown="ignore", sparse_output=False)
        names += list(encoder.fit(train[text]).get_feature_names_out())
        blocks.append([encoder.transform(table[text].astype(object)) for table in (train, test)])
    return names, *map(np.hstack, zip(*blocks, strict=True))


def given(train, test):
    """The expected result always comes from scikit-learn."""
    names, X_train, X_test = by_scikit_learn(train, test)
    listed = "|".join(sorted(names))
    expected = dict(X_train=X_train, y_train=np.log(train["SalePrice"]), X_test=X_test)
    expected |= dict(train_columns=listed, test_columns=listed, same_order=True, same_index=True)
    text = list(test.select_dtypes(exclude="number"))
    in_test = [f"{name}_{value}" for name in text for value in test[name].dropna().unique()]
    args = dict(train=as_argument(train, label(train)), test=as_argument(test, label(test)))
    return Case(args | dict(_columns=names), expected, dict(text=text, in_test=in_test))


def by_hand(name, in_train, in_test):
    n = len(in_train)
    both = pd.DataFrame({"Id": np.arange(n + len(in_test)) + 1, name: [*in_train, *in_test]})
    prices = 100 * np.arange(1, n + 1)
    return given(both[:n].assign(SalePrice=prices), both[n:].reset_index(drop=True))


def drawn(rng, n_train, n_test, scale=1.0):
    """Every kind of column, with gaps, a test-only value, and an index that is out of order."""
    n = n_train + n_test
    houses = pd.DataFrame(index=rng.permutation(n) + 3)
    houses["Zone"] = ["RL", "C", "RM", "RL", NAN, *rng.choice(["RL", "RM", "C"], n - 7), "New", NAN]
    houses["Area"] = [NAN, *(scale * rng.lognormal(4, 1, n - 2)), NAN]
    houses["Id"] = rng.permutation(n) + 1
    houses["SalePrice"] = rng.integers(30_000, 700_000, n)
    houses["Roof"] = ["Hip", "Flat", *rng.choice(["Hip", "Flat"], n_train - 2), *["Hip"] * n_test]
    houses["Rooms"] = [0, *rng.integers(1, 9, n - 1)]
    houses["Lot_Slope"] = [0, -2.5, NAN, *rng.normal(size=n - 5), NAN, 0]
    return given(houses.iloc[:n_train], houses.iloc[n_train:].drop(columns="SalePrice"))


@cases(via="encode")
def small():
    yield by_hand("Area", [50, 70], [60])
    yield by_hand("Area", [50, 60, 100], [NAN, 90])
    yield by_hand("Area", [50, NAN, 90], [10])
    yield by_hand("Zone", ["B", "A"], ["B"])
    yield by_hand("Zone", ["A", "B"], ["C", "A"])
    yield by_hand("Zone", ["A", NAN, "A"], [NAN])


@cases(via="encode")
def random(rng):
    yield drawn(rng, 9, 4)


@cases(via="encode")
def edges(rng):
    yield by_hand("Zone", ["A"], ["B"])
    yield drawn(rng, 12, 12, scale=1e-7)


@cases(via="encode")
def real_houses(rng):
    names = ["Id", "MSSubClass", "MSZoning", "LotFrontage", "LotArea", "GarageType", "GarageYrBlt"]
    while True:  # most houses have no alley, and the task says that no column is all missing
        houses = ames()[[*names, "Alley", "SalePrice"]].sample(40, random_state=rng)
        if houses.iloc[:30].notna().any().all():
            break
    yield given(houses.iloc[:30], houses.iloc[30:].drop(columns="SalePrice"))


def floor(expected):
    """Values are copied, or the middle of two."""
    return dict.fromkeys(expected, 1e-15)
