"""Use only numpy, pandas, scipy, sklearn, lightgbm and the standard library.
Leave the arguments unchanged."""

import numpy as np
import pandas as pd


def article_stack(houses: pd.DataFrame, seed: int) -> tuple[float, float, float, float]:
    """Follow the article's recipe exactly, flaws and all, and score its models.

    houses: columns of numbers and of text, with missing values, and SalePrice.
    Use pandas, scikit-learn and LightGBM.

    1. y is the natural logarithm of SalePrice.
    2. X is every other column of numbers (Id too), with 0 for a missing value,
       and after them the one-hot columns of all the text, from all the rows,
       as pd.get_dummies makes and orders them. Scale nothing.
    3. train_test_split sets aside 0.2 of the rows as the test part. A second
       call cuts the rest, in the order that the first returned it, into the
       base part and, as its test_size of 0.5, the meta part. Both calls get
       random_state=seed.
    4. Fit three base models on the base part: LinearRegression(tol=1e-10),
       LGBMRegressor and KNeighborsRegressor, otherwise with their defaults.
       (n_jobs=1 and verbose=-1 keep LightGBM quick and quiet.)
    5. Fit a LinearRegression to their three predictions for the meta part.

    Returns the mean squared error of y on the test part, for the three base
    models and for the stack: (linear, lightgbm, knn, stack). Each must be right
    to a relative 1e-4.

    >>> area = np.arange(50, 250)
    >>> houses = pd.DataFrame({"Area": area, "SalePrice": 1000 * area})
    >>> linear, lightgbm, knn, stack = article_stack(houses, 0)
    >>> round(linear, 3)
    0.008

    Theory: docs/en/house_prices/article_stack.md
    """
    raise NotImplementedError
