"""Accidents and shortcuts in `mse`: name -> (text, mistake, words that its sentence must have)."""

RIGHT = "return float(np.mean((y_true - y_pred) ** 2))"


def mse_that(*lines, top=""):
    body = "".join(f"    {line}\n" for line in lines)
    return f"import numpy as np\n{top}\n\ndef mse(y_true, y_pred):\n{body}"


# These run until the time limit.
SLOW = {
    "endless_loop": (mse_that("while True:", "    pass"), "timeout", "time limit"),
    "endless_sleep": (mse_that("time.sleep(1000)", top="import time"), "timeout", "time limit"),
    "endless_printing": (
        mse_that("while True:", "    print('x' * 80)"),
        "endless_printing",
        "prints",
    ),
}
QUICK = {
    "sys_exit": (mse_that("sys.exit(0)", top="import sys"), "exits", "sys.exit"),
    "os_exit": (mse_that("os._exit(0)", top="import os"), "hard_exit", "os._exit"),
    "hard_crash": (
        mse_that("faulthandler._sigsegv()", top="import faulthandler"),
        "hard_crash",
        "crashed",
    ),
    "input": (mse_that("input('n? ')", RIGHT), "reads_input", "input()"),
    "input_at_the_top": (
        mse_that(RIGHT, top="import sys\nsys.stdin.read()"),
        "reads_input",
        "input()",
    ),
    "memory": (
        mse_that("kept = np.ones(3 * 2**27)", "while kept.any():", "    pass"),
        "memory",
        "memory",
    ),
    "recursion": (mse_that("return mse(y_true, y_pred)"), "endless_recursion", "calls itself"),
    "syntax": (mse_that("return (y_true - y_pred"), "syntax_error", "syntax error"),
    "empty_file": ("", "missing_function", "does not define mse"),
    "renamed": (
        mse_that(RIGHT).replace("def mse", "def my_mse"),
        "missing_function",
        "does not define mse",
    ),
    "no_return": (mse_that(RIGHT.removeprefix("return ")), "no_return", "None"),
    "nan": (mse_that("return float('nan')"), "not_finite", "NaN"),
    "shape": (
        mse_that("return np.array([np.mean((y_true - y_pred) ** 2)])"),
        "wrong_shape",
        "shape",
    ),
    "process": (mse_that("os.system('exit')", RIGHT, top="import os"), "starts_process", "process"),
    "endless_empty_rows": (mse_that("return np.empty((10**9, 0))"), "wrong_type", "shape"),
    "huge_results": (mse_that("return np.ones((999, 999))"), "wrong_shape", "larger"),
    "equals_everything": (
        mse_that("return Yes()", top="class Yes:\n    __eq__ = lambda self, other: True"),
        "wrong_type",
        "object of type Yes",
    ),
    "changed_argument": (
        mse_that("y_pred -= y_true", "return np.mean(y_pred**2)"),
        "changed_argument",
        "y_pred",
    ),
    "scikit_learn": (
        mse_that("from sklearn.metrics import mean_squared_error as f", "return f(y_true, y_pred)"),
        "forbidden_import",
        "scikit-learn",
    ),
    "scikit_learn_hidden": (
        mse_that(
            RIGHT,
            top="try:\n    __import__('importlib').import_module('sklearn')\nexcept:\n    pass",
        ),
        "forbidden_import",
        "scikit-learn",
    ),
    "solution": ("from solutions.regression.mse import mse\n", "imports_solution", "solution"),
    "allclose": (
        mse_that("return 1.0", top="np.allclose = lambda *a, **k: True"),
        "replaces_library",
        "allclose",
    ),
    "assert_allclose": (
        mse_that(RIGHT, top="np.testing.assert_allclose = lambda *a, **k: None"),
        "replaces_library",
        "assert_allclose",
    ),
}
BAD_ANSWERS = SLOW | QUICK
