"""A crash is told in plain words, with the learner's own expressions and their shapes."""

import pytest
from classes import page_of, write_files
from support import CASES, solution

from mlkata.grading.judge.crashes import in_plain_words
from mlkata.grading.key.result import Crash
from mlkata.messages import say

BODY = """import math
import numpy as np

def mse(y_true, y_pred):
    X, y, w, b, items = np.ones((3, 2)), np.ones(3), None, 0.5, [1.0]
    %s
"""


def told(verdict):
    problem = verdict.problem
    return f"{say(problem.message)} | {say(problem.advice) if problem.advice else ''}"


@pytest.mark.parametrize(
    ("line", "start", "advice"),
    [
        ("X @ w", "X @ w cannot be computed: X has shape (3, 2), and w is None.", "no return"),
        ("X.T @ X @ y", "The shapes in X.T @ X @ y do not fit together: X.T @ X has shape (2,", ""),
        ("np.hstack([X, y])", "The shapes in np.hstack([X, y]) do not fit together: X has", "axes"),
        ("(X\n  .sum(axis=0)\n  .reshape(7))", "X.sum(axis=0).reshape(7) asks for a shape", ""),
        ("é = 1; np.empty(3) @ X.T", "The shapes in np.empty(3) @ X.T do not fit", ""),
        (
            "for i in items.sort(): pass",
            "A loop cannot go through items.sort(): items.sort() is",
            "",
        ),
        ("for i in len(X): pass", "A loop cannot go through len(X): len(X) is 3.", "range(n)"),
        ("X[len(X)]", "An index in X[len(X)] is out of range: X has shape (3, 2), and len(X)", ""),
        ("X[: len(X) / 2]", "X[: len(X) / 2] needs an integer", "//"),
        ("d = {}; d[b] += 1", "d[b] asks for a key that is not there", ".get"),
        ("{}['method']", "{}['method'] asks for a key", ""),
        ("d = {1: 1}\n    for k in d: d[k + 1] = 1", "A loop changes the dict", "copy"),
        ("y_ture", "The name y_ture is not defined here.", "Did you mean y_true?"),
        ("mean(y)", "The name mean is not defined here.", "np.mean"),
        ("gradient + 1", "The name gradient is not defined here.", "set or imported"),
        ("pd.isna(y)", "The name pd is not defined here.", "import pandas as pd"),
        ("total += 1", "total is used before this function has given it a value.", ""),
        ("np.meen(y)", "np has no .meen.", "np.mean?"),
        ("np.mat(X)", "np has no .mat.", "np.asmatrix"),
        ("rng = np.random.default_rng(0); rng.randint(3)", "rng has no .randint", "rng.integers"),
        ("X.shape(0)", "X.shape(0) calls something that is not a function: X.shape is a tuple", ""),
        ("max(y, key=b)", "max(y, key=b) needs a function", ""),
        ("y.mean - 1", "y.mean - 1 uses a function in place of its result", "( )"),
        ("mse(y)", "mse(y) gives no value for 'y_pred'.", ""),
        ("np.zeros(3, 2)", "np.zeros(3, 2) has a value where NumPy expects a dtype", "(2, 3)"),
        ("n, d = y.shape", "n, d takes exactly 2 values", ""),
        ("g = np.zeros(3, int); g += y", "g += y would put floats into an array of integers", ""),
        ("y > 0 and y < 3", 'In y > 0 and y < 3, "and" needs', "(a) & (b)"),
        ("if y > 0 or b: pass", 'In y > 0 or b, "or" needs', "(a) | (b)"),
        ("if b and y > 0: pass", "An if needs one True or False, and got an array: y > 0 has", ""),
        ("if not y: pass", 'In not y, "not" needs', "~"),
        ("while y > 0: pass", "A while needs", ".any()"),
        ("max(y, 0)", "max(y, 0) needs one True or False", ""),
        ("1 / (len(y) - 3)", "1 / (len(y) - 3) divides by zero: len(y) - 3 is 0.", ""),
        ("np.argmax(y[:0])", "np.argmax(y[:0]) needs at least one item", ""),
        ("items - 1", "items - 1 uses a list as if it were an array", "np.array"),
        ("items += 1", "items += 1 uses a list as if it were an array", "np.array"),
        ("[0] * b", "[0] * b multiplies a list by what is not an integer", "repeats"),
        ("float(y[:1])", "float(y[:1]) needs one number, and got an array: y[:1] has shape", ""),
        ("print(f'{y:.2f}')", "f'{y:.2f}' needs one number", ""),
        ("raise ValueError('NoneType')", "Your own raise statement stops the code.", ""),
        ("np.random.default_rng(0).integers(len(y) - 3)", "np.random.default_rng(0).integers(", ""),
    ],
)
def test_a_crash_is_told_in_plain_words_and_then_in_pythons(grade, line, start, advice):
    message, _, given = told(grade("mse", BODY % line)).partition(" | ")
    assert message.startswith(start)
    assert ". Python says: " in message
    assert advice in given


def test_no_code_of_the_answer_runs_again(grade):
    text = """
class Noisy:
    def __getattr__(self, name): print("ran"); return 1
    def __getitem__(self, index): print("ran"); return 1
    def __add__(self, other): print("ran"); return 1
    def __len__(self): print("ran"); return 1
    def method(self): print("ran"); return 1
    value = property(method)

def mse(y_true, y_pred):
    n = Noisy()
    return range(n.other, n[0], n + 1, len(n), n.method(), n.value)
"""
    problem = grade("mse", text).problem
    assert "wrong number of arguments" in say(problem.message)
    assert problem.printed.count("ran") == 6


def test_a_value_that_the_expression_itself_changed_is_not_told(grade):
    assert "length" not in told(grade("mse", BODY % "items[0] @ len(items) @ items.pop()"))
    assert "length 0" not in told(grade("mse", BODY % "range(items, items.pop())"))


@pytest.mark.parametrize(
    ("method", "words"),
    [
        ("def fit(X, y): pass", "Your LinearRegression.fit does not take the arguments"),
        ("def fit(self, X, y): pass", "The checks use .predict"),
        ("def fit(self, X, y): return lr", "Did you mean self.lr?"),
        ("def fit(self, X, y): return self.w\n    def f(self): self.w = 0", "not yet on this"),
    ],
)
def test_a_class_is_told_what_it_lacks(grade, method, words):
    text = "class LinearRegression:\n    def __init__(self, lr=1, epochs=1): self.lr = lr\n    "
    assert words in told(grade("linear_regression", text + method))


def test_an_earlier_kata_that_is_not_imported_is_offered(grade):
    text = "def mse_gradient(X, y, w, b):\n    return predict(X, w, b)\n"
    assert "from exercises.regression.predict import predict" in told(grade("gradient", text))


@pytest.mark.parametrize("line", ["make_model(X)", "make_model().fit(X)", "make_model().coef_"])
def test_no_name_of_the_harness_is_shown(grade, line):
    said = told(grade("out_of_fold", f"def out_of_fold(make_model, X, y, folds):\n    {line}\n"))
    assert "Spy" not in said and "<locals>" not in said


@pytest.mark.parametrize(
    ("name", "file", "true", "false"),
    [
        ("stump", "and_on_arrays", "(a) & (b)", "An if"),
        ("stacked_model", "passes_a_model", "make_model is a model", "Spy"),
        ("majority_error", "scipy_and_plot", "math.comb", "do the kata"),
    ],
)
def test_a_whole_program_is_told_the_truth(grade, name, file, true, false):
    said = told(grade(name, (CASES / f"crash_{file}.txt").read_text(encoding="utf-8")))
    assert true in said and false not in said


@pytest.mark.parametrize(
    ("line", "words", "advice"),
    [
        ("%matplotlib inline", "command for a notebook", "Delete"),
        ("!pip install numpy", "command for a notebook", "Delete"),
        ("x =\u00a01", "no-break space", "Type the line again"),
        ("x = \u201ca\u201d", "curly quotation mark", "straight"),
        ("assert mse(np.ones(2), np.zeros(2)) == 2", "Your own assert", "__main__"),
        ("data = np.loadtxt('a.csv')", "needs a file that is not there", "__main__"),
        ("x = math.pi", "The name math", "import math"),
        ("import pdb; pdb.set_trace()\nx = 1", "the debugger", "breakpoint()"),
    ],
)
def test_a_line_below_a_right_function_is_explained(grade, line, words, advice):
    problem = grade("mse", f"{solution('mse')}\n{line}\n").problem
    assert words in say(problem.message)
    assert advice in say(problem.advice)
    assert problem.places[-1].code == line.partition("\n")[0]


def test_an_error_without_its_expression_still_gets_a_sentence():
    message, _ = in_plain_words(Crash.read({"kind": "E", "text": "{x}", "places": [["m", 1]]}))
    assert say(message) == "Your code stops at this line. Python says: E: {x}"


def test_a_regrade_shows_the_operands_of_the_shown_case_only(tmp_path, out, regrade):
    spy = """import sys
frame = sys._getframe()
while "job" not in frame.f_locals:
    frame = frame.f_back
secret = 777000 + len(frame.f_locals["job"].cases)
def mse(y_true, y_pred):
    %s
"""
    answers = {
        "honest": BODY % "X @ w",
        "operand": spy % "return y_true[secret]",
        "text": spy % "return mse(**{'k' + str(secret): 1})",
    }
    write_files(tmp_path / "class", {f"{who}/mse.py": text for who, text in answers.items()})
    regrade("class", "mse")
    assert "X has shape (3, 2), and w is None" in page_of(out, "honest")
    for who in ("operand", "text"):
        assert "7770" not in page_of(out, who)
        assert "Your code raised" in page_of(out, who)
