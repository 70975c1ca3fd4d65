import io
import zlib

import pandas as pd


def frame(csv, text):
    return pd.read_csv(
        io.BytesIO(zlib.decompress(csv)), index_col=0, dtype=dict.fromkeys(text, str)
    )
