"""What a report must say, and must not say, of answers that are easy to misread."""

import pytest
from support import CASES, returning, solution

from mlkata.messages import say

MORE = "There is more: some results are also off in another way."
VALUES_TOO = "Some of your values are wrong too."


def said(problem):
    return say(problem.message) + " " + (say(problem.advice) if problem.advice else "")


def stored(name):
    return (CASES / f"wrong_{name}.txt").read_text(encoding="utf-8")


def edited(name, replacements):
    text = solution(name)
    for old, new in replacements.items():
        assert text.count(old) == 1
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize(
    ("name", "file", "true", "false"),
    [
        ("regression_tree", "node_not_reset", "not the expected one", "fit"),
        ("regression_tree", "recursion_not_returned", "holds None", "should be an array"),
        ("regression_tree", "added_side_means", "by their variances", "min_leaf"),
        ("out_of_bag", "none_for_unseen", "holds None", "should be an array"),
        ("out_of_bag", "sum_and_count_alias", "one array", "from the arguments"),
        ("linear_regression", "one_epoch_short_no_bias", "not the expected one", "settings"),
        ("gradient_descent", "rss_column_vector", "not their mean", "from zeros"),
        ("gradient_descent", "loss_as_slope", "Your", "NaN"),
        ("stacking_split", "swapped_and_floor", "wrong sizes", "biased"),
        ("adaboost_round", "plain_error_half_alpha", "ignores the weights", "are right"),
        ("mse", "expanded_square", "far larger than the errors", "float32"),
    ],
)
def test_a_whole_program_is_told_only_what_is_true(grade, name, file, true, false):
    problem = grade(name, stored(file)).problem
    assert true in said(problem)
    assert false not in said(problem)
    assert "<" not in problem.example.call  # every input is spelt out


def test_ties_are_blamed_only_if_all_else_is_right(grade):
    text = returning("knn", "right + np.sin(right)")
    assert "equally far" not in said(grade("knn", text).problem)


def test_a_long_result_is_shown_where_it_is_not_finite(grade):
    text = returning("predict", "np.append(right[:-1] + 1, np.inf) if len(right) > 20 else right")
    assert grade("predict", text).problem.example.yours.endswith("=inf")


@pytest.mark.parametrize(
    ("result", "words"),
    [
        ("[None] * len(right)", "holds None where a number is expected"),
        ("[str(number) for number in right]", "holds text"),
        ("[object() for number in right]", "holds an object of type object"),
        ("[bool(number) for number in right]", "holds True and False"),
        ("[list(right), 0.0]", "do not make one array"),
    ],
)
def test_a_list_is_blamed_for_its_items_and_not_for_being_a_list(grade, result, words):
    assert words in said(grade("predict", returning("predict", result)).problem)


def test_a_plural_name_gets_a_fitting_verb(grade):
    problem = grade("soft_vote", returning("soft_vote", "right[0], right[1] * 1.0")).problem
    assert say(problem.message) == "The labels part of your result holds floats, not integers."


def test_an_example_shows_a_toy_model_as_a_function_that_makes_one(grade):
    problem = grade("out_of_fold", returning("out_of_fold", "right + 1")).problem
    assert "make_model=lambda: MeanModel()" in problem.example.call


def test_an_example_leaves_out_what_only_the_driver_needs(grade):
    text = returning("stacking_split", "right if args[0] > 3 else ([0], [1], [2])")
    problem = grade("stacking_split", text).problem
    assert problem.mistake == "biased_shuffle"
    assert "at_most" not in problem.example.call


def test_one_of_two_slips_is_named_from_the_part_that_it_spoils(grade):
    problem = grade("gradient", returning("gradient", "np.sin(right[0]), np.sin(right[1])")).problem
    assert problem.mistake is None
    problem = grade("gd_step", returning("gd_step", "np.sin(right[0]), args[1]")).problem
    assert problem.mistake == "bias_not_updated"
    assert MORE in said(problem)


def test_one_of_two_slips_is_named_from_the_cases_that_the_other_spares(grade):
    slips = {
        "row[feature] <= threshold": "row[feature] < threshold",
        "best_split(X, y, self.min_leaf)": "best_split(X, y, 1)",
    }
    problem = grade("regression_tree", edited("regression_tree", slips)).problem
    assert problem.mistake in ("equal_goes_right", "min_leaf_ignored")
    assert MORE in said(problem)


def test_a_match_on_the_smallest_cases_alone_names_nothing(grade):
    text = returning("predict", "right - args[2] if args[0].size < 3 else np.sin(right)")
    assert grade("predict", text).problem.mistake is None


@pytest.mark.parametrize(
    ("name", "result", "mistake"),
    [
        ("predict", "(right - args[2])[:, None]", "bias_left_out"),
        ("predict", "3 * right[:, None]", "constant_factor"),
        ("gradient", "right[1] / 2, right[0] / 2", "half_gradient"),
        ("majority_vote", "right + 1.0", "constant_offset"),
    ],
)
def test_a_mistake_is_named_behind_a_slip_of_form(grade, name, result, mistake):
    problem = grade(name, returning(name, result)).problem
    assert problem.mistake == mistake
    assert MORE in said(problem)


@pytest.mark.parametrize(
    ("name", "result", "is_more"),
    [
        ("predict", "right[:, None]", False),
        ("predict", "np.sin(right)[:, None]", True),
        ("majority_vote", "right * 1.0", False),
        ("majority_vote", "np.sin(right)", True),
        ("standardize", "right[0].T, right[1].T", False),
        ("predict", "args[0].fill(7) or right", False),
        ("predict", "args[0].fill(7) or np.sin(right)", True),
    ],
)
def test_a_failure_of_form_says_whether_the_values_are_wrong_too(grade, name, result, is_more):
    sentences = said(grade(name, returning(name, result)).problem)
    assert (VALUES_TOO in sentences) == is_more
    assert MORE not in sentences


def test_a_crash_keeps_its_advice_beside_the_situation(grade):
    everywhere = grade("mse", returning("mse", "totl")).problem
    in_one = grade("mse", returning("mse", "right if len(args[0]) > 1 else totl")).problem
    assert said(in_one).startswith(said(everywhere).strip())
    assert "single sample" in said(in_one)


def test_a_tie_that_one_slip_causes_is_not_called_a_second_slip(grade):
    by_variances = """import numpy as np
def best_split(X, y, min_leaf):
    best = (-1, 0.0, 0.0)
    for j in range(X.shape[1]):
        values = np.unique(X[:, j])
        for t in (values[:-1] + values[1:]) / 2:
            left, right = y[X[:, j] <= t], y[X[:, j] > t]
            gain = np.var(y) - np.var(left) - np.var(right)
            if min(len(left), len(right)) >= min_leaf and gain > best[2]:
                best = (j, t, gain)
    return best
"""
    problem = grade("best_split", by_variances).problem
    assert problem.mistake == "sides_not_weighted"
    assert MORE not in said(problem)
