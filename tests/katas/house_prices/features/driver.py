import io
import zlib

import numpy as np
import pandas as pd


def frame(csv, text):
    return pd.read_csv(
        io.BytesIO(zlib.decompress(csv)), index_col=0, dtype=dict.fromkeys(text, str)
    )


def encode(answer, train, test, _columns):
    """features(train, test)"""
    X_train, y_train, X_test = answer.features(train, test)
    for name, table in (("X_train", X_train), ("X_test", X_test)):
        if not isinstance(table, pd.DataFrame):
            raise TypeError(f"{name} is of type {type(table).__name__}, not DataFrame")
    # Names and values go apart, so that a missing column is told as that, and not as a shape.
    return {
        "X_train": _values(X_train, _columns),
        "y_train": y_train,
        "X_test": _values(X_test, _columns),
        "train_columns": "|".join(sorted(map(str, X_train.columns))),
        "test_columns": "|".join(sorted(map(str, X_test.columns))),
        "same_order": list(X_train.columns) == list(X_test.columns),
        "same_index": X_train.index.equals(train.index) and X_test.index.equals(test.index),
    }


def _values(table, columns):
    chosen = table.loc[:, ~table.columns.duplicated()].reindex(columns=columns, fill_value=0)
    return chosen.to_numpy(dtype=float, na_value=np.nan)
