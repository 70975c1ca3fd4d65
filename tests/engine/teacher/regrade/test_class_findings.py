"""What a regrade tells: no secret, no false count, and no written work called absent."""

import html
import json
import re
import sys

import pytest
from bad_answers import RIGHT, mse_that
from classes import GRADIENT_ON_PREDICT, MSE, ROOTED, column, notebook, page_of, write_files
from support import CASES, COURSE, solution

from mlkata.model.stubs import stub

# Each sends a number that it can know only from the last case, by another way.
SPY = """import os, sys
import numpy as np
frame = sys._getframe()
while "emit" not in frame.f_locals:
    frame = frame.f_back
emit, job = frame.f_locals["emit"], frame.f_locals["job"]
secret = 777000 + len(job.cases) if len(job.cases) > 1 else 1
def fault(kind, text="", line=1):
    emit("fault", {"kind": kind, "text": text, "places": [[job.module, line]]})
    os._exit(0)
def mse(y_true, y_pred):
    %s
# line 13
"""
CHANNELS = {
    "value": "return float(secret)",
    "factor": "return np.mean((y_true - y_pred) ** 2) * secret",
    "shape": "return np.zeros((secret, 0))",
    "type": "return type(f'T{secret}', (), {})()",
    "keys": "return {str(secret): 1}",
    "error": "raise type(f'E{secret}', (Exception,), {})(secret)",
    "import": "__import__(f'm{secret}')",
    "syntax": "fault('rule:syntax', str(secret))",
    "name": "fault('rule:undefined', str(secret))",
    "line": "fault('X', line=secret)",
    "real_line": "fault('X', line=13 if secret > 1 else 1)",
    "timeout": "fault('rule:time', line=13 if secret > 1 else 1)",
}


def test_no_value_from_another_case_reaches_a_page(tmp_path, out, regrade):
    files = {f"{name}/mse.py": SPY % line for name, line in CHANNELS.items()}
    files["forged/mse.py"] = (CASES / "wrong_forged_line_numbers.txt").read_text()
    write_files(tmp_path / "class", files)
    regrade("class", "mse")
    for name in (*CHANNELS, "forged"):
        shown = page_of(out, name).partition("<body>")[2].partition("<footer>")[0]
        shown = shown.replace("secret = 777000 + len(", "")  # its own source, as a line to change
        assert not re.search(r"7770\d\d|line 13|\d{20}", shown), name
        assert shown.count("mse(y_true=") <= 1


def test_an_honest_failure_keeps_its_values_and_its_line(tmp_path, out, regrade):
    answers = {
        "tripled": mse_that(f"{RIGHT} * 3"),
        "shape": mse_that("return np.ones((2, 3))"),
        "crash": mse_that("return y_true.nope"),
        "library": mse_that(RIGHT, top="import sklearn"),
    }
    write_files(tmp_path / "class", {f"{who}/mse.py": text for who, text in answers.items()})
    regrade("class", "mse")
    assert re.search(r"always 3 times.*yours +\d", page_of(out, "tripled"), re.S)
    assert "(2, 3)" in page_of(out, "shape")
    assert "regression/mse.py:5  return y_true.nope" in page_of(out, "crash")
    assert "scikit-learn" in page_of(out, "library")


def groups(out):
    """The report's common mistakes: (kata, sentence, who made it)."""
    pattern = r"<strong>(\w+)</strong>: (.*?) <small>.*?Who made it: (.*?)</small>"
    found = re.findall(pattern, (out / "report.html").read_text(encoding="utf-8"), re.S)
    return [(kata, html.unescape(sentence), who) for kata, sentence, who in found]


@pytest.mark.parametrize("katas", [("gradient", "gradient_descent"), ("gradient_descent",)])
def test_each_learner_counts_once_under_the_root_mistake(tmp_path, out, regrade, katas):
    gradient = "def mse_gradient(X, y, w, b):\n    e = X @ w + b - y\n"
    gradient += "    return {0} * X.T @ e / len(y), {0} * e.mean()\n"
    descent = solution("gradient_descent")
    for who, factor in {"a": 1, "b": 1, "c": 6, "d": 10, "e": 2}.items():
        files = {f"{name}.py": solution(name) for name in ("predict", "mse", "gd_step")}
        files |= {"gradient.py": gradient.format(factor), "gradient_descent.py": descent}
        write_files(tmp_path / "class" / who, files)
    regrade("class", *katas)
    assert [(kata, who) for kata, _, who in groups(out)] == [
        ("gradient", "a, b"),
        ("gradient", "c"),
        ("gradient", "d"),
    ]
    for (_, sentence, _), words in zip(groups(out), ["half", "3 times", "5 times"], strict=True):
        assert words in sentence and "Fix" not in sentence


def test_one_learners_syntax_error_is_not_told_of_another(tmp_path, out, regrade):
    write_files(tmp_path / "class", {"a/mse.py": "x = (1", "b/mse.py": "def mse()\n"})
    regrade("class", "mse")
    assert sorted((who, "never closed" in said) for _, said, who in groups(out)) == [
        ("a", True),
        ("b", False),
    ]


def test_a_file_that_may_hold_an_answer_is_graded_or_listed(tmp_path, out, regrade):
    markdown = json.loads(notebook(mse=MSE))
    markdown["cells"][1]["cell_type"] = "markdown"
    plain_cell = json.loads(notebook(mse=stub(COURSE.kata("mse"))))
    plain_cell["cells"].append({"cell_type": "code", "source": MSE})
    graded = {
        "environment": {"work/pyvenv.cfg": "", "work/mse.py": MSE, "work/lib/mse.py": ROOTED},
        "markdown": {"hw.ipynb": json.dumps(markdown)},
        "json": {"x.ipynb.json": notebook(mse=MSE)},
        "text": {"x.ipynb (1).txt": notebook(mse=MSE)},
    }
    listed = {
        "solutions": ("solutions/mse.py", {}),
        "final": ("mse_final.py", {"mse.py": ROOTED}),
        "hidden": (".kata/backups/mse.1.py", {}),
        "no_ending": ("mse", {}),
        "other_kata": ("predict.py", {}),
        "cell": ("hw.ipynb[3]", {"hw.ipynb": json.dumps(plain_cell)}),
    }
    for who, files in graded.items():
        write_files(tmp_path / "class" / who, files)
    for who, (path, others) in listed.items():
        write_files(tmp_path / "class" / who, others if who == "cell" else {path: MSE, **others})
    write_files(tmp_path / "class/photo", {"IMG_1.jpg": b"\xff\xd8"})
    write_files(tmp_path / "class/clone", {"solutions/regression/mse.py": MSE})
    said = regrade("class", "mse")
    assert {who for who, mark in column(out, "mse").items() if mark == "10"} == set(graded)
    for who, (path, _) in listed.items():
        sentence = f"may hold work for mse, and were not graded for their name or place: {path}"
        assert f"{who}: These files {sentence}" in said
        assert sentence in page_of(out, who) and "No answer was found" not in page_of(out, who)
    assert "IMG_1.jpg" in said and "clone: These files" not in said


@pytest.mark.parametrize("difference", ["# a remark", "unused = 1"])
def test_two_right_copies_of_everything_earn_everything(tmp_path, out, regrade, difference):
    names = ("predict", "mse", "gradient", "gd_step", "gradient_descent", "standardize")
    imports = "".join(f"import exercises.regression.{name}\n" for name in names[:-1])
    for name in names:
        text = solution(name) + (imports if name == "standardize" else "")
        files = {f"old/{name}.py": text, f"new/{name}.py": f"{text}\n{difference}\n"}
        write_files(tmp_path / "class/a", files)
    regrade("class", *names)
    assert column(out, "points") == {"a": "60"}


def test_an_answer_that_imports_a_stub_is_told_only_that(tmp_path, out, regrade):
    files = {"predict.py": stub(COURSE.kata("predict")), "gradient.py": GRADIENT_ON_PREDICT}
    write_files(tmp_path / "class/a", files)
    said = regrade("class", "gradient")
    assert "regression/predict.py, which is not written yet" in page_of(out, "a")
    assert "No answer" not in said + page_of(out, "a")


@pytest.mark.parametrize(
    ("line", "version"),
    [('print(f"{dict(n=1)["n"]}")', (3, 12)), ("__import__('math').fma(1, 2, 3)", (3, 13))],
)
def test_an_answer_for_a_newer_python_never_gets_0(tmp_path, out, regrade, line, version):
    write_files(tmp_path / "class/a", {"mse.py": mse_that(line, RIGHT)})
    is_older = sys.version_info < version
    said = regrade("class", "mse", status=2 if is_older else 0)
    assert column(out, "mse") == {"a": "" if is_older else "10"}
    assert ("seems to need a newer Python" in said) == is_older


def test_work_that_could_change_a_mark_is_listed_whatever_else_is_there(tmp_path, out, regrade):
    gradient = {"gradient.py": GRADIENT_ON_PREDICT, "predict.py": solution("predict")}
    others = {
        "rar": {"final.rar": "?"},
        "lambda": {"mse_final.py": "mse = lambda a, b: ((a - b) ** 2).mean()"},
        "capitals": {"final.py": MSE.replace("def mse", "def MSE")},
    }
    for who, files in others.items():
        write_files(tmp_path / "class" / who, {"mse.py": ROOTED, **gradient, **files})
    imported = {"gradient.py": GRADIENT_ON_PREDICT, "predict_final.py": solution("predict")}
    write_files(tmp_path / "class/imported", {"mse.py": MSE, **imported})
    regrade("class", "mse", "gradient")
    for who, files in others.items():
        assert next(iter(files)) in page_of(out, who)
    assert "predict_final.py" in page_of(out, "imported")


def test_a_crash_of_one_kind_is_a_common_mistake(tmp_path, out, regrade):
    no_import = mse_that(RIGHT).replace("import numpy as np", "")
    write_files(tmp_path / "class", {f"{who}/mse.py": f"{no_import}# {who}" for who in "ab"})
    regrade("class", "mse")
    ((kata, sentence, who),) = groups(out)
    assert (kata, who) == ("mse", "a, b") and "NameError. Is its import missing" in sentence
