"""Use only numpy, pandas, scipy, sklearn, lightgbm and the standard library.
Leave the arguments unchanged."""

import numpy as np
import pandas as pd


def features(
    train: pd.DataFrame, test: pd.DataFrame
) -> tuple[pd.DataFrame, pd.Series, pd.DataFrame]:
    """Turn two tables of houses into numbers, learning only from the first.

    train: the columns Id and SalePrice (above 0), and one or more features.
        A feature holds numbers or text, and may have missing values (NaN),
        though never in all the rows of train.
    test: one or more rows of the same columns and types, without SalePrice.

    Returns (X_train, y_train, X_test). y_train is the natural logarithm of
    SalePrice. X_train and X_test are DataFrames that keep their table's rows
    and index. They have the same columns in the same order, which is yours to
    choose:

    - Id and SalePrice are left out.
    - A column of numbers keeps its name. A missing value becomes the median of
      that column in train.
    - A column of text is replaced by one column, named COLUMN_VALUE, for each
      value that it has in train: 1 (or True) in the rows with that value, else
      0 (or False). A value that is missing, or not in train, is 0 in all.

    Numbers must be right to a relative 1e-9.

    >>> train = pd.DataFrame({"Id": [1, 2, 3], "Area": [50, None, 90],
    ...     "Zone": ["A", "B", "A"], "SalePrice": [100, 150, 200]})
    >>> test = pd.DataFrame({"Id": [4, 5], "Area": [None, 60],
    ...     "Zone": ["B", "C"]})
    >>> X_train, y_train, X_test = features(train, test)
    >>> X_test
       Area  Zone_A  Zone_B
    0  70.0     0.0     1.0
    1  60.0     0.0     0.0

    Theory: docs/en/house_prices/features.md
    """
    raise NotImplementedError
