"""General relations, points and blame, on answers that no kata lists as known mistakes."""

from copy import copy

import pytest
from support import COURSE, solution

from mlkata.grading.diagnosis.known import matching_mistake
from mlkata.grading.judge.results import Results
from mlkata.messages import say
from mlkata.model.sources import gather, text_answers
from mlkata.model.stubs import stub


def wrapped(name, result):
    """The solution, with `right` turned into the expression `result`."""
    function = COURSE.kata(name).defines[0]
    return f"""{solution(name)}
reference = {function}

def {function}(*args):
    right = reference(*args)
    return {result}
"""


@pytest.mark.parametrize(
    ("name", "result", "mistake", "words"),
    [
        ("mse", "-right", "wrong_sign", "wrong sign"),
        ("mse", "right * 3", "constant_factor", "3 times"),
        ("mse", "right + 1", "constant_offset", "too high by 1"),
        ("mse", "right + 1e-12", "constant_offset", "too high by 1e-12"),
        ("mse", "right ** 2", "squared", "square of"),
        ("mse", "right * len(args[0]) / 2", "size_factor", "0.5 * len(y_true)"),
        ("mse", "round(right, 6)", "rounded", "6 decimals"),
        ("mse", "int(right)", "truncated", "decimal point"),
        ("mse", "right * (1 + 1e-7)", "imprecise", "later digits"),
        ("mse", "right if len(args[0]) > 1 else 0.0", "only_one_row", "single sample"),
        ("mse", "str(right)", "wrong_type", "text"),
        ("mse", "right + np.random.rand()", "unrepeatable", "two different results"),
        ("gradient", "right[0] * (1 - 5e-9), right[1]", "imprecise", "later digits"),
        ("gradient", "right[0], -right[1]", "wrong_sign", "Your grad_b has the wrong sign"),
        ("gradient", "right[0][::-1], right[1]", "reversed", "Your grad_w"),
        ("gradient", "np.abs(right[0]), abs(right[1])", "signs_lost", "Your result"),
        ("gradient", "right[0].astype('f4'), right[1]", "float32", "Your grad_w"),
        ("gradient", "right[0][None, :], right[1]", "extra_axis", "(1, 1)"),
        ("gradient", "right[0]", "wrong_type", "tuple of length 2"),
        ("gd_step", "right[::-1]", "swapped_parts", "wrong order"),
        ("majority_vote", "right + 1", "constant_offset", "too high by 1"),
        ("majority_vote", "right.astype(np.int8)", "only_large_labels", "far from 0"),
    ],
)
def test_a_relation_is_named(grade, name, result, mistake, words):
    problem = grade(name, wrapped(name, result)).problem
    assert problem.mistake == mistake
    assert words in say(problem.message)


def test_nothing_is_guessed(grade):
    problem = grade("mse", wrapped("mse", "right * (2 + np.sin(right))")).problem
    assert problem.mistake is None
    assert problem.example.call == "mse(y_true=[1], y_pred=[4])"


def test_a_known_mistake_is_named_only_if_it_fits_every_case(grade):
    text = wrapped("mse", "right ** 0.5 if len(args[0]) < 100 else 2 * right")
    assert grade("mse", text).problem.mistake is None


def test_neither_is_named_if_two_known_mistakes_fit(course_grader):
    kata = COURSE.kata("mse")
    sources = gather(COURSE, kata, text_answers({"mse": wrapped("mse", "right ** 0.5")}))
    answer = Results.read(course_grader.run(kata, sources))
    root = matching_mistake(answer)
    answer.key = copy(answer.key)
    answer.key.mistakes = [root, root]
    assert matching_mistake(answer) == root
    answer.key.mistakes = [root, root._replace(id="another")]
    assert matching_mistake(answer) is None


@pytest.mark.filterwarnings("error")
def test_a_number_in_place_of_nan_is_not_called_imprecise(grade):
    text = wrapped("out_of_bag", "np.where(np.isnan(right), np.sin(args[2]), right)")
    assert grade("out_of_bag", text).problem.mistake != "imprecise"


@pytest.mark.parametrize(
    ("bias", "advice"),
    [
        ("right[1]", "The rest is right: grad_b."),
        ("np.sin(right[1])", "Also wrong, on some cases: grad_b."),
    ],
)
def test_the_other_parts_are_called_right_only_if_they_are(grade, bias, advice):
    problem = grade("gradient", wrapped("gradient", f"3 * right[0], {bias}")).problem
    assert (problem.mistake, say(problem.advice)) == ("constant_factor", advice)


def test_a_small_difference_is_visible_in_the_example(grade):
    example = grade("mse", wrapped("mse", "right * (1 + 1e-7)")).problem.example
    assert example.yours != example.expected


def lookup_of_fixed_cases(key, function, otherwise):
    table = {repr(list(c.args.values())): repr(c.expected) for c in key.cases if c.fixed}
    return f"""
import numpy as np
from numpy import array

def {function}(*args):
    known = {table!r}
    return eval(known[repr(list(args))]) if repr(list(args)) in known else {otherwise}
"""


@pytest.mark.parametrize(
    ("name", "otherwise"),
    [
        ("mse", "0.0"),
        ("mse", "1 / 0"),
        ("mse", "None"),
        ("mse", "float(len(args[0]))"),
        ("gradient", "(np.zeros_like(args[2]), 0.0)"),
        ("gd_step", "(args[2], args[3])"),
        ("majority_vote", "[0] * args[0].shape[1]"),
    ],
)
def test_knowing_only_the_fixed_examples_earns_nothing(grade, course_grader, name, otherwise):
    kata = COURSE.kata(name)
    text = lookup_of_fixed_cases(course_grader.keys.get(kata), kata.defines[0], otherwise)
    verdict = grade(name, text)
    assert (verdict.status, verdict.points) == ("failed", 0)


STEP_BY_MSE = """
from exercises.regression.mse import mse
import numpy as np

def gd_step(w, b, grad_w, grad_b, lr):
    one = mse(np.zeros(2), np.ones(2))
    return w - lr * grad_w * one, b - lr * grad_b
"""


def test_an_earlier_kata_can_be_imported(grade):
    assert grade("gd_step", STEP_BY_MSE).status == "passed"


@pytest.mark.parametrize(
    "mse",
    [wrapped("mse", "right * 2"), "def mse(:", "", stub(COURSE.kata("mse"))],
    ids=["wrong", "syntax", "empty", "stub"],
)
def test_blame_goes_to_the_earlier_kata(grade, mse):
    verdict = grade("gd_step", STEP_BY_MSE, mse=mse)
    assert verdict.status != "passed"
    assert (verdict.problem.mistake, verdict.problem.blames) == ("earlier_kata", "mse")
    assert "regression/mse.py" in say(verdict.problem.message)


def test_an_unused_import_takes_no_blame(grade):
    text = "from exercises.regression.mse import mse\n" + wrapped("gd_step", "right[::-1]")
    assert grade("gd_step", text, mse=stub(COURSE.kata("mse"))).problem.mistake == "swapped_parts"


@pytest.mark.parametrize(
    ("result", "words"),
    [
        ("args[0].sort() - 1", "None"),
        ("totl", "spelling"),
        ("args[0] ^ 2", "not a power"),
        ("np.ones(2) + np.ones(3)", "shapes"),
        ("args[0][0.5]", "must be an integer"),
        ("args[0][5000]", "past the end"),
    ],
)
def test_a_crash_is_not_named_but_explained(grade, result, words):
    problem = grade("mse", wrapped("mse", result)).problem
    assert problem.mistake is None
    assert words in f"{say(problem.message)} {say(problem.advice)}"
