"""The article's stack on plain arrays: a second judge, and the mark to beat."""

import math

import numpy as np
import pandas as pd
from lightgbm import LGBMRegressor
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsRegressor


def cut(rows, share, seed):
    """The (rest, share) that train_test_split makes."""
    shuffled = np.random.RandomState(seed).permutation(rows)
    size = math.ceil(share * len(rows))
    return shuffled[size:], shuffled[:size]


def held_back(houses, seed):
    """(train, test, test prices), with the test houses that `errors` is measured on."""
    train, test = (
        houses.iloc[rows].reset_index(drop=True) for rows in cut(np.arange(len(houses)), 0.2, seed)
    )
    return train, test.drop(columns="SalePrice"), test["SalePrice"].to_numpy(float)


def errors(houses, seed):
    """The test MSE in log price of the linear model, LightGBM, the neighbours and the stack."""
    X = np.nan_to_num(pd.get_dummies(houses.drop(columns="SalePrice")).to_numpy(float))
    y = np.log(houses["SalePrice"].to_numpy(float))
    rest, test = cut(np.arange(len(y)), 0.2, seed)
    base, meta = cut(rest, 0.5, seed)
    models = LinearRegression(tol=1e-10), LGBMRegressor(n_jobs=1, verbose=-1), KNeighborsRegressor()
    for model in models:
        model.fit(X[base], y[base])
    Z_meta, Z_test = (np.transpose([m.predict(X[rows]) for m in models]) for rows in (meta, test))
    stacked = LinearRegression().fit(Z_meta, y[meta]).predict(Z_test)
    return tuple(float(np.mean((column - y[test]) ** 2)) for column in (*Z_test.T, stacked))
