import numpy as np

from mlkata.messages import tr

from ..house_file import houses_for

TAKES_DATA = True


def show(answer, stage):
    houses = houses_for(stage).sample(frac=1, random_state=0)
    n_test = len(houses) // 5
    train = houses.iloc[n_test:].dropna(axis=1, how="all")
    test = houses.iloc[:n_test][train.columns.drop("SalePrice")]
    X_train, y_train, X_test = answer.features(train, test)
    stage.report(tr("features in the table"), train.shape[1] - 2)
    stage.report(tr("columns in your X_train"), X_train.shape[1])
    stage.report(
        tr("missing values before"), int(train.isna().sum().sum() + test.isna().sum().sum())
    )
    stage.report(
        tr("missing values after"), int(X_train.isna().sum().sum() + X_test.isna().sum().sum())
    )

    prices, logs = stage.axes(2)
    prices.hist(train["SalePrice"] / 1000, bins=40)
    prices.set(title=tr("A long tail"), xlabel=tr("price in thousands"), ylabel=tr("houses"))
    logs.hist(np.asarray(y_train, dtype=float), bins=40, color="C2")
    logs.set(title=tr("After the logarithm"), xlabel=tr("your y_train"), ylabel=tr("houses"))
