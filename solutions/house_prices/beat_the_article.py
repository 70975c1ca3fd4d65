from functools import partial

import numpy as np
import pandas as pd
from lightgbm import LGBMRegressor
from sklearn.linear_model import LinearRegression, Ridge

from exercises.house_prices.features import features
from exercises.stacking.kfold import kfold
from exercises.stacking.stacked_model import stacked_model


def beat_the_article(train: pd.DataFrame, test: pd.DataFrame) -> np.ndarray:
    """Price houses better than the article's stack does, in any way you like.

    train: 2,344 houses of the Ames data, in random order: Id, 79 features of
        numbers or text with missing values, and SalePrice in dollars.
    test: the other 586 houses, without SalePrice.

    Returns a price in dollars, above 0, for each row of test: shape (586,).

    Your score is the mean squared error of the natural logarithm of the price,
    averaged over three fixed splits. To pass, it must be at least 10% below the
    score of the article's stack on the same splits. Learn from train only: do
    not look the prices up. One call may take 120 seconds. Use NumPy, pandas,
    scikit-learn and LightGBM, in one process, and seed whatever is random.

    >>> area = np.arange(50, 250)
    >>> train = pd.DataFrame({"Id": area, "Area": area, "SalePrice": 900 * area})
    >>> beat_the_article(train, pd.DataFrame({"Id": [1], "Area": [99]})).shape
    (1,)

    You may use: from exercises.house_prices.features import features
    and: from exercises.stacking.kfold import kfold
    and: from exercises.stacking.stacked_model import stacked_model

    Theory: docs/en/house_prices/beat_the_article.md
    """
    X_train, y_train, X_test = features(train, test)
    measures = train.select_dtypes("number").columns.drop(["Id", "SalePrice"])
    X, X_new = _evened_out(X_train, X_test, measures)
    trees = partial(
        LGBMRegressor,
        n_estimators=400,
        learning_rate=0.04,
        num_leaves=8,
        min_child_samples=10,
        colsample_bytree=0.3,
        random_state=0,
        n_jobs=1,
        verbose=-1,
    )
    line = partial(Ridge, alpha=10)
    meta = partial(LinearRegression, positive=True)
    folds = kfold(len(X), 3)
    return np.exp(stacked_model([line, trees], meta, X, y_train.to_numpy(), folds, X_new))


def _evened_out(
    X_train: pd.DataFrame, X_test: pd.DataFrame, measures: pd.Index
) -> list[np.ndarray]:
    """Shorten long tails with a logarithm, then standardise, as train dictates."""
    tables = [X_train.astype(float), X_test.astype(float)]
    skewed = measures[(X_train[measures].skew() > 0.75) & (X_train[measures].min() >= 0)]
    for table in tables:
        table[skewed] = np.log1p(table[skewed].clip(lower=0))
    mean, spread = tables[0][measures].mean(), tables[0][measures].std().replace(0, 1)
    for table in tables:
        table[measures] = (table[measures] - mean) / spread
    return [table.to_numpy() for table in tables]
