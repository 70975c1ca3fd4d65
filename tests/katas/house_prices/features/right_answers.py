import math
import statistics

import numpy as np
import pandas as pd

from mlkata.authoring import right


@right
def column_by_column(train, test):
    def encoded(table):
        columns = {}
        for name in test.columns.drop("Id"):
            if pd.api.types.is_numeric_dtype(train[name]):
                columns[name] = table[name].fillna(statistics.median(train[name].dropna()))
            else:
                for value in train[name].dropna().unique():
                    columns[f"{name}_{value}"] = table[name] == value
        return pd.DataFrame(columns)

    return encoded(train), [math.log(price) for price in train["SalePrice"]], encoded(test)


@right
def aligns_the_tables(train, test):
    train, test = train.copy(), test.copy()
    y = np.log(train.pop("SalePrice").to_numpy())
    del train["Id"]
    medians = train.select_dtypes("number").quantile(0.5)
    one, other = (pd.get_dummies(table.fillna(medians)) for table in (train, test))
    one, other = one.align(other, join="left", axis=1, fill_value=False)
    return [one, y, other]


@right
def encodes_both_and_trims(train, test):
    both = pd.concat([train, test], keys=["train", "test"]).drop(columns=["Id", "SalePrice"])
    for name in both.select_dtypes(exclude="number"):
        both[name] = both[name].where(both[name].isin(train[name]))
    both = pd.get_dummies(both, dtype=np.int8).sort_index(axis=1)
    both = both.fillna(both.loc["train"].median())
    return both.loc["train"], train["SalePrice"].map(math.log), both.loc["test"]


@right
def nullable_types(train, test):
    known = train.drop(columns=["Id", "SalePrice"])
    X = pd.get_dummies(known).astype("Float64")
    X_test = pd.get_dummies(test).reindex(columns=X.columns, fill_value=0).astype("Float64")
    return X.fillna(X.median()), np.log(train.SalePrice), X_test.fillna(X.median())


@right
def scikit_learn_pipeline(train, test):
    from sklearn.compose import make_column_transformer
    from sklearn.impute import SimpleImputer
    from sklearn.preprocessing import OneHotEncoder

    known = train.drop(columns=["Id", "SalePrice"])
    text = list(known.select_dtypes(exclude="number"))
    steps = make_column_transformer(
        (SimpleImputer(strategy="median"), list(known.select_dtypes("number"))),
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), text),
        verbose_feature_names_out=False,
    ).set_output(transform="pandas")
    X_train = steps.fit_transform(known).drop(columns=[f"{n}_nan" for n in text], errors="ignore")
    return X_train, np.log(train["SalePrice"]), steps.transform(test)[X_train.columns]


@right
def from_the_stub_alone(train, test):
    y = np.log(train["SalePrice"])
    a = train.drop(columns=["Id", "SalePrice"])
    b = test.drop(columns=["Id"])
    medians = a.median(numeric_only=True)
    a = pd.get_dummies(a.fillna(medians))
    b = pd.get_dummies(b.fillna(medians))
    return a, y, b.reindex(columns=a.columns, fill_value=0)
