"""Use only numpy, pandas, scipy, sklearn, lightgbm and the standard library.
Leave the arguments unchanged."""

import numpy as np
import pandas as pd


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
    raise NotImplementedError
