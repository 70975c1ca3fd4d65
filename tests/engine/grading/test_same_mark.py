"""The same code gets the same mark, on every run and on every machine."""

import dataclasses
from types import SimpleNamespace

import psutil
import pytest
from bad_answers import RIGHT, mse_that
from support import CASES, COURSE, SEED, solution

from mlkata.grading.grader import Grader
from mlkata.messages import say
from mlkata.model.errors import UsageError
from mlkata.model.report import Ungraded
from mlkata.model.sources import solutions, text_answers
from mlkata.teacher.regrade import steps
from mlkata.worker.outside import meter, processes
from mlkata.worker.outside.pool import Pool
from mlkata.worker.protocol import Reply

MSE = COURSE.kata("mse")


@pytest.mark.parametrize(
    "chance",
    [
        "random.random()",
        "random.Random().random()",
        "random.SystemRandom().random()",
        "random.seed() or random.random()",
        "np.random.rand()",
        "np.random.seed() or np.random.rand()",
        "np.random.default_rng().random()",
        "np.random.RandomState().rand()",
        "np.random.default_rng(time.time_ns()).random()",
        "random.Random(time.time()).random()",
        "random.Random(datetime.now().microsecond + os.getpid()).random()",
        "os.urandom(1)[0] + uuid.uuid4().int % 1000",
        "hash('text') % 1000",
    ],
)
def test_chance_gives_the_same_results_on_every_run(course_grader, key_folder, chance):
    top = "import os, random, time, uuid\nfrom datetime import datetime"
    answers = text_answers({"mse": mse_that(f"return float({chance})", top=top)})
    with Pool(spawn=True) as pool:
        elsewhere = Grader(COURSE, SEED, pool, key_folder).grade(MSE, answers)
    assert elsewhere.problem.example.yours is not None
    assert course_grader.grade(MSE, answers) == elsewhere


@pytest.mark.parametrize(
    "unset",
    [
        "np.empty(1)",
        "np.empty_like(y_true[:1])",
        "fresh((1,))",
        "np.ndarray(1)",
        "np.divide([1.0], [0.0], where=[False])",
    ],
)
def test_memory_that_was_never_set_always_fails_and_is_named(grade, unset):
    lines = [f"total = {unset}", "total += np.mean((y_true - y_pred) ** 2)", "return total[0]"]
    verdict = grade("mse", mse_that(*lines, top="from numpy import empty as fresh"))
    assert (verdict.status, verdict.problem.mistake) == ("failed", "unset_values")


def test_right_uses_of_empty_and_where_and_the_clock_pass(grade):
    lines = [
        "np.random.seed(0); start = time.time(); empty = not len(y_true)",
        "errors = np.empty(len(y_true)); errors[:] = y_true - y_pred",
        "assert isinstance(errors, np.ndarray) and not empty and time.time() > start",
        "squares = np.square(errors, out=np.zeros_like(errors), where=errors != 0)",
        "return np.divide(np.sum(squares, where=squares > 0), len(errors), where=True)",
    ]
    assert grade("mse", mse_that(*lines, top="import time")).status == "passed"


@pytest.mark.parametrize(
    "line",
    [
        "float(np.ones(1))",
        "np.row_stack([y_true])",
        "np.bincount([1.0, 2.0])",
        "np.cross([1, 2], [3, 4])",
        "np.top_k(y_true, 1)",
        "np.sort(y_true, descending=True)",
        "y_true.argsort(descending=True)",
    ],
)
def test_what_some_supported_numpy_lacks_fails_on_all(grade, line):
    verdict = grade(
        "mse", mse_that("warnings.simplefilter('ignore')", line, RIGHT, top="import warnings")
    )
    assert (verdict.points, verdict.problem.places[-1].code) == (0, line)


def test_a_float_of_one_row_fails(grade):
    assert grade("out_of_bag", (CASES / "wrong_float_of_one_row.txt").read_text()).points == 0


@pytest.mark.parametrize("version", ["2.2.6", "2.40.0", "3.0.0"])
def test_a_regrade_refuses_a_numpy_that_might_mark_otherwise(monkeypatch, tmp_path, version):
    monkeypatch.setattr(steps, "library_versions", lambda names: [f"numpy-{version}"])
    with pytest.raises(UsageError, match=f"you have {version}"):
        steps.regrade(steps.Request(tmp_path, tmp_path / "out", COURSE, {"mse": 10}))


def test_a_slow_start_is_not_charged(monkeypatch, key_folder):
    python_command = processes.python_command

    def slow_command(module, function):
        *start, code = python_command(module, function)
        return [*start, f"import time; time.sleep(2.5); {code}"]

    monkeypatch.setattr(processes, "python_command", slow_command)
    answers = text_answers({"mse": f"import time\ntime.sleep(0.3)\n{solution('mse')}"})
    with Pool(spawn=True) as pool:
        grader = Grader(COURSE, SEED, pool, key_folder)
        assert grader.grade(dataclasses.replace(MSE, seconds=1.5), answers).status == "passed"


@pytest.mark.parametrize("is_linux", [True, False])
def test_a_worker_that_never_gets_its_turn_is_not_out_of_time(monkeypatch, tmp_path, is_linux):
    clock = [0]
    monkeypatch.setattr(meter, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    monkeypatch.setattr(meter.Meter, "_usage", lambda *_, **__: meter._Usage(0, 0, True))
    monkeypatch.setattr(meter.Meter, "_crowding", lambda self: None)
    monkeypatch.setattr(psutil, "LINUX", is_linux)
    monkeypatch.setattr(psutil, "cpu_percent", lambda: 100)
    watching = meter.Meter(0, str(tmp_path), 5, 2048)
    seen = set()
    for clock[0] in range(1, 400):
        seen.add(watching.exceeded())
    assert seen == {None, "busy"}


@pytest.mark.parametrize(
    ("trouble", "outcome"), [(Reply(b"", 0, "busy"), Ungraded), (Reply(b"", -9), "passed")]
)
def test_a_machines_trouble_is_never_a_failure(course_grader, monkeypatch, trouble, outcome):
    run, replies = course_grader.transport.run, [trouble]
    monkeypatch.setattr(
        course_grader.transport, "run", lambda *job: replies.pop() if replies else run(*job)
    )
    found = course_grader.grade(MSE, solutions)
    assert (Ungraded if isinstance(found, Ungraded) else found.status) == outcome
    assert not getattr(found, "grader_broke", False)


LOOPED_PREDICT = """import numpy as np
def predict(X, w, b):
    return np.array([sum(x * v for x, v in zip(row, w)) + b for row in X])
"""


def test_a_timeout_is_sent_to_the_slow_file(grade):
    slow = (CASES / "right_but_slow.txt").read_text()
    name = "linear_regression"
    problem = grade(name, solution(name), gradient=slow, predict=LOOPED_PREDICT).problem
    assert (problem.mistake, problem.blames) == ("earlier_kata", "gradient")
    assert "regression/gradient.py" in say(problem.message)
    assert "endless" not in say(problem.advice)


def test_one_long_call_is_sent_to_its_file_too(course_grader):
    slow = solution("gradient").replace(
        "    n = len(y)", "    n = len(y)\n    time.sleep(n // 20 * 9)"
    )
    descent = dataclasses.replace(COURSE.kata("gradient_descent"), seconds=1.5)
    answers = text_answers({"gradient": f"import time\n{slow}"}, solutions)
    assert course_grader.grade(descent, answers).problem.blames == "gradient"


def test_an_endless_loop_is_not_blamed_on_what_it_calls(course_grader):
    endless = """from exercises.regression.gradient import mse_gradient
def gd_step(w, b, grad_w, grad_b, lr):
    while True:
        mse_gradient(w[None, :], w[:1], w, b)
"""
    step = dataclasses.replace(COURSE.kata("gd_step"), seconds=1)
    answers = text_answers({"gd_step": endless}, solutions)
    assert course_grader.grade(step, answers).problem.mistake == "timeout"


def test_a_set_of_objects_has_the_same_order_on_every_run(course_grader, key_folder):
    top = "class Box:\n    def __init__(self, n):\n        self.n = n"
    first_of_set = "return float(next(iter({Box(n) for n in range(500)})).n)"
    answers = text_answers({"mse": mse_that(first_of_set, top=top)})
    with Pool(spawn=True) as pool:
        grader = Grader(COURSE, SEED, pool, key_folder)
        elsewhere = [grader.grade(MSE, answers) for _ in range(3)]
    assert elsewhere == [course_grader.grade(MSE, answers)] * 3
