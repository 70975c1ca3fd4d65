"""What the tests of `kata grade` share."""

import io
import json
import zipfile

from bad_answers import mse_that
from support import COURSE, rows, solution

MSE = solution("mse")
ROOTED = mse_that("return np.sqrt(np.mean((y_true - y_pred) ** 2))")
GRADIENT_ON_PREDICT = """from exercises.regression.predict import predict
def mse_gradient(X, y, w, b):
    errors = predict(X, w, b) - y
    return 2 * X.T @ errors / len(y), 2 * errors.mean()
"""


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def notebook(**texts):
    cells = [{"cell_type": "code", "source": ["open('ran', 'w')"]}] + [
        {"cell_type": "code", "source": [f"%%writefile exercises/{COURSE.kata(n).file}\n", text]}
        for n, text in texts.items()
    ]
    return json.dumps({"cells": cells})


def column(out, name):
    header, *body = rows(out / "grades.csv")
    return {row[0]: row[header.index(name)] for row in body}


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def page_of(out, student):
    return (out / f"feedback/{student}.html").read_text(encoding="utf-8")
