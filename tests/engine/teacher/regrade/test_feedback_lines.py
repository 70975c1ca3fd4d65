"""The line to change, on a class's feedback pages."""

from classes import column, page_of
from support import write_answers

SLIPPED = """import numpy as np
def mse(y_true, y_pred):
    errors = y_true + y_pred
    return np.mean(errors**2)
"""


def test_the_line_comes_after_the_marks_and_changes_none(tmp_path, out, regrade):
    write_answers(tmp_path / "class" / "a", mse=SLIPPED)
    regrade("class", "mse", "--no-lines")
    marks = column(out, "points")
    assert "mse.py:3" not in page_of(out, "a")
    regrade("class", "mse")
    assert "regression/mse.py:3" in page_of(out, "a")
    assert "y_true - y_pred" not in page_of(out, "a")
    assert column(out, "points") == marks
    assert not list(out.rglob("*.edited-*"))


def test_a_slip_that_only_secret_cases_show_gets_no_line(tmp_path, out, regrade, course_grader):
    cases = course_grader.keys.get(course_grader.course.kata("mse")).cases
    secret = float(cases[-1].args["y_true"][0])
    text = f"""import numpy as np
def mse(y_true, y_pred):
    if y_true[0] == {secret!r}:
        return -1.0
    return np.mean((y_true - y_pred) ** 2)
"""
    write_answers(tmp_path / "class" / "a", mse=text)
    regrade("class", "mse")
    assert column(out, "points")["a"] != "10"
    assert "Look at:" not in page_of(out, "a")
