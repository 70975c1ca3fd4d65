import numpy as np
import pandas as pd
from lightgbm import LGBMRegressor
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.linear_model import Ridge
from sklearn.svm import SVR

from exercises.house_prices.features import features
from mlkata.authoring import right


def logged_and_scaled(train, test):
    X, y, X_test = features(train, test)
    X, X_test = np.log1p(X.to_numpy()), np.log1p(X_test.to_numpy())
    spread = np.where(X.max(axis=0) > np.log(2) + 1e-9, X.std(axis=0), 1)
    return (X - X.mean(axis=0)) / spread, y.to_numpy(), (X_test - X.mean(axis=0)) / spread


@right
def tuned_lightgbm_alone(train, test):
    both = pd.concat([train, test]).drop(columns=["Id", "SalePrice"])
    both = both.astype(dict.fromkeys(both.select_dtypes(exclude="number"), "category"))
    model = LGBMRegressor(n_estimators=500, learning_rate=0.04, num_leaves=8, colsample_bytree=0.3)
    model.fit(both.iloc[: len(train)], np.log1p(train["SalePrice"]))
    return np.expm1(model.predict(both.iloc[len(train) :])).tolist()


@right
def mean_of_two_untuned_models(train, test):
    X, y, X_test = features(train, test)
    models = Ridge(10), LGBMRegressor(verbose=-1)
    return np.exp(np.mean([model.fit(X, y).predict(X_test) for model in models], axis=0))


@right
def scikit_learn_boosting(train, test):
    X, y, X_test = features(train, test)
    model = GradientBoostingRegressor(
        n_estimators=400, learning_rate=0.05, max_depth=4, max_features="sqrt", random_state=0
    )
    return pd.Series(np.exp(model.fit(X, y).predict(X_test)))


@right
def support_vectors(train, test):
    X, y, X_test = logged_and_scaled(train, test)
    return np.exp(SVR(C=1, epsilon=0.05, gamma=0.004).fit(X, y).predict(X_test))


@right
def kernel_ridge_in_numpy(train, test):
    X, y, X_test = logged_and_scaled(train, test)

    def kernel(A):
        return np.exp(-0.004 * ((A**2).sum(1)[:, None] - 2 * A @ X.T + (X**2).sum(1)))

    weights = np.linalg.solve(kernel(X) + 0.1 * np.eye(len(X)), y - y.mean())
    return np.exp(y.mean() + kernel(X_test) @ weights)


@right
def from_the_stub_alone(train, test):
    X, y, X_test = features(train, test)
    trees = LGBMRegressor(
        n_estimators=400,
        learning_rate=0.04,
        num_leaves=10,
        colsample_bytree=0.3,
        n_jobs=1,
        verbose=-1,
    )
    line = Ridge(5).fit(np.log1p(X), y).predict(np.log1p(X_test))
    return np.exp((trees.fit(X, y).predict(X_test) + line) / 2)
