"""The search for the line to change."""

import textwrap
from dataclasses import replace
from threading import Event

import pytest
from support import COURSE, solution

from mlkata.grading.search import kinds
from mlkata.model.errors import CancelledError
from mlkata.model.sources import solutions, text_answers
from mlkata.worker.outside.pool import Pool


def program(text):
    """Returns a file without its marks, and the lines that were marked with `#!`."""
    lines = ["import numpy as np", *textwrap.dedent(text).strip("\n").split("\n")]
    marked = [number for number, line in enumerate(lines, 1) if line.endswith("#!")]
    return "\n".join(line.removesuffix("#!").rstrip() for line in lines) + "\n", marked


@pytest.fixture
def search(course_grader, monkeypatch):
    monkeypatch.setenv("MLKATA_DEBUG", "1")

    def lead_of(name, text, grader=course_grader, cancel=None, **others):
        answers = text_answers({name: text, **others}, otherwise=solutions)
        kata = COURSE.kata(name)
        return grader.search(kata, answers, grader.grade(kata, answers), cancel)

    return lead_of


def lines_of(lead):
    return [place.line for place in lead.suspects]


OVERWRITES = """
    def mse(y_true, y_pred):
        total = 0
        for a, b in zip(y_true, y_pred):  # tổng bình phương
            note = "lỗi"; total = (a - b) ** 2  #!
        return total / len(y_true)
"""
ONE_SLIP = {
    "an update, after letters of several bytes": ("mse", kinds.UPDATE, OVERWRITES),
    "an indented return": ("mse", kinds.PLACE, """
        def mse(y_true, y_pred):
            total = 0
            for a, b in zip(y_true, y_pred):
                total += (a - b) ** 2
                return total / len(y_true)  #!
    """),
    "brackets": ("numeric_gradient", kinds.BRACKETS, """
        def numeric_gradient(f, x, h=1e-5):
            slopes = []
            for step in np.eye(len(x)) * h:
                slopes.append(f(x + step) - f(x - step) / (2 * h))  #!
            return np.array(slopes)
    """),
    "a crash that is caused above": ("predict", kinds.ORDER, """
        def predict(X, w, b):
            columns, rows = X.shape  #!
            out = np.full(rows, float(b))
            for i in range(rows):
                for j in range(columns):
                    out[i] += X[i, j] * w[j]
            return out
    """),
    "a changed argument": ("mse", kinds.COPY, """
        def mse(y_true, y_pred):
            y_true -= y_pred  #!
            return np.mean(y_true**2)
    """),
    "a missing return": ("mse", kinds.RESULT, """
        def mse(y_true, y_pred):
            errors = y_true - y_pred
            print(np.mean(errors**2))  #!
    """),
    "a missing import": ("mse", kinds.IMPORT, """
        def mse(y_true, y_pred):
            errors = y_true - y_pred
            return math.fsum(errors**2) / len(errors)  #!
    """),
    "a loop that never ends": ("mse", kinds.NO_UPDATE, """
        def mse(y_true, y_pred):
            total = 0
            i = 0
            while i < len(y_true):  #!
                total += (y_true[i] - y_pred[i]) ** 2
            return total / len(y_true)
    """),
    "a random kata": ("bootstrap", kinds.EXTRA_PART, """
        def bootstrap(n_samples, rng):
            in_bag = rng.integers(0, n_samples, size=n_samples)
            left_out = [row for row in range(n_samples - 1) if row not in in_bag]  #!
            return in_bag, np.array(left_out, dtype=int)
    """),
}  # fmt: skip


@pytest.mark.parametrize("slip", ONE_SLIP)
def test_the_faulty_line_is_the_first_suspect(search, slip):
    name, kind, text = ONE_SLIP[slip]
    text, marked = program(text)
    lead = search(name, text)
    assert lines_of(lead)[:1] == marked
    assert lead.is_whole
    assert lead.kind == kind


def test_a_missing_term_belongs_where_the_value_is_made(search):
    text, marked = program("""
        def mse_gradient(X, y, w, b):
            guess = X @ w  #!
            errors = guess - y
            return 2 * X.T @ errors / len(y), 2 * errors.mean()
    """)
    assert lines_of(search("gradient", text))[:1] == marked


def test_copies_that_never_end_leave_steps_for_the_repair(search):
    text, marked = program("""
        def gradient_boosting(make_model, X, y, X_new, n_rounds, lr):
            team = []
            while len(team) < n_rounds:
                so_far = y.mean() + sum(lr * model.predict(X) for model in team)
                team.append(make_model().fit(X, y - so_far))
            return np.zeros(len(X_new)) + sum(lr * model.predict(X_new) for model in team)  #!
    """)
    assert lines_of(search("gradient_boosting", text))[:1] == marked


def test_a_crash_that_no_edit_mends_is_not_blamed_on_the_line_that_raised(search):
    text, _ = program("""
        def mse(y_true, y_pred):
            table = {"rows": "none"}
            return np.linalg.inv(table)
    """)
    assert lines_of(search("mse", text)) == []


def test_two_slips_give_two_lines(search):
    text, marked = program("""
        def mse(y_true, y_pred):
            total = 0
            for a, b in zip(y_true, y_pred):
                total = (a - b) ** 2  #!
            return np.sqrt(total / len(y_true))  #!
    """)
    lead = search("mse", text)
    assert sorted(lines_of(lead)) == marked
    assert not lead.is_whole


def test_another_method_gets_no_line(search):
    text, _ = program("""
        def mse(y_true, y_pred):
            return float(np.corrcoef(np.r_[y_true, 0, 1], np.r_[y_pred, 1, 0])[0, 1])
    """)
    assert lines_of(search("mse", text)) == []


@pytest.mark.parametrize("line", ["    return (y_true - ) ** 2", "    import sklearn"])
def test_a_line_that_stops_the_run_is_the_suspect(search, line):
    assert lines_of(search("mse", f"def mse(y_true, y_pred):\n    n = 1\n{line}\n")) == [3]


def test_the_line_is_in_the_imported_kata_that_is_blamed(search):
    gradient = """from exercises.regression.predict import predict
def mse_gradient(X, y, w, b):
    errors = predict(X, w, b) - y
    return 2 * X.T @ errors / len(y), 2 * errors.mean()
"""
    lead = search("gradient", gradient, predict="def predict(X, w, b):\n    return X @ w - b\n")
    assert [place[:2] for place in lead.suspects] == [("regression/predict.py", 2)]


def test_one_answer_gets_one_lead_however_it_is_saved_and_run(search, course_grader):
    text, _ = program(OVERWRITES)
    lead = search("mse", text)
    assert lead.suspects
    assert search("mse", "\ufeff" + text.replace("\n", "\r\n")) == lead
    with Pool(spawn=True) as pool:
        assert search("mse", text, replace(course_grader, transport=pool)) == lead


def test_an_edited_copy_cannot_touch_files(search, tmp_path):
    precious = tmp_path / "notes.txt"
    precious.write_text("mine")
    text, _ = program(f"""
        import os
        def mse(y_true, y_pred):
            path = {str(precious)!r}
            if os.path.exists(path + ".old"):
                open(path, "w").close()
                os.remove(path)
            return np.sum((y_true - y_pred) ** 2)
    """)
    search("mse", text)
    assert precious.read_text() == "mine"


def test_a_right_answer_starts_no_job(course_grader):
    kata = COURSE.kata("mse")
    answers = text_answers({"mse": solution("mse")})
    verdict = course_grader.grade(kata, answers)
    assert not replace(course_grader, transport=None).search(kata, answers, verdict).suspects


def test_a_search_can_be_cancelled(search):
    cancel = Event()
    cancel.set()
    with pytest.raises(CancelledError):
        search("mse", program(OVERWRITES)[0], cancel=cancel)
