import numpy as np
import pandas as pd
from lightgbm import LGBMRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsRegressor

from mlkata.authoring import edit, right


@right
def frames_and_row_labels(houses, seed):
    text = houses.select_dtypes(exclude="number")
    X = pd.concat([houses.select_dtypes("number"), pd.get_dummies(text)], axis=1).fillna(0)
    y = X.pop("SalePrice").apply(np.log)
    rest, test = train_test_split(X.index, test_size=0.2, random_state=seed)
    base, meta = train_test_split(rest, test_size=0.5, random_state=seed)
    table = pd.DataFrame(index=X.index)
    for model in (LinearRegression(tol=1e-10), LGBMRegressor(), KNeighborsRegressor()):
        table[type(model).__name__] = model.fit(X.loc[base], y[base]).predict(X)
    table["stack"] = LinearRegression().fit(table.loc[meta], y[meta]).predict(table)
    return (table.sub(y, axis=0).loc[test] ** 2).mean().tolist()


@right
def meta_model_by_least_squares():
    weights = "np.linalg.lstsq(np.c_[Z_meta, np.ones(len(Z_meta))], y_meta)[0]"
    by_hand = f"np.c_[Z_test, np.ones(len(Z_test))] @ {weights}"
    return edit({"LinearRegression().fit(Z_meta, y_meta).predict(Z_test)": by_hand})


@right
def scikit_learn_stack_of_fitted_models():
    stack = "StackingRegressor(list(zip('abc', models)), LinearRegression(), cv='prefit')"
    return edit(
        {
            "import numpy": "from sklearn.ensemble import StackingRegressor\nimport numpy",
            "LinearRegression().fit(Z_meta, y_meta).predict(Z_test)": (
                f"{stack}.fit(X_meta, y_meta).predict(X_test)"
            ),
        }
    )


@right
def lightgbm_without_its_wrapper():
    booster = "lgb.train({'objective': 'l2', 'verbose': -1}, lgb.Dataset(X_base, y_base))"
    return edit(
        {
            "import numpy": "import lightgbm as lgb\nimport numpy",
            "    Z_meta =": f"    models[1] = {booster}\n    Z_meta =",
        }
    )


@right
def neighbours_by_hand():
    near = "[np.argsort(((X_base - row) ** 2).sum(axis=1))[:5] for row in X_test]"
    return edit(
        {"    stacked =": f"    Z_test[:, 2] = y_base.values[{near}].mean(1)\n    stacked ="}
    )


@right
def from_the_stub_alone(houses, seed):
    y = np.log(houses["SalePrice"])
    X = pd.get_dummies(houses.drop(columns="SalePrice")).fillna(0)
    X_rest, X_test, y_rest, y_test = train_test_split(X, y, test_size=0.2, random_state=seed)
    X_base, X_meta, y_base, y_meta = train_test_split(
        X_rest, y_rest, test_size=0.5, random_state=seed
    )
    models = [
        LinearRegression(tol=1e-10),
        LGBMRegressor(n_jobs=1, verbose=-1),
        KNeighborsRegressor(),
    ]
    for m in models:
        m.fit(X_base, y_base)
    Z = np.column_stack([m.predict(X_meta) for m in models])
    T = np.column_stack([m.predict(X_test) for m in models])
    stack = LinearRegression().fit(Z, y_meta).predict(T)
    return tuple(np.mean((y_test - p) ** 2) for p in [*T.T, stack])
