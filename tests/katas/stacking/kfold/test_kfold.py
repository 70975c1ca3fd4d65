import numpy as np

from mlkata.checks import assert_agrees, fail, msg, results


def test_parts(answer, key):
    """holds back one run after another, and trains on the other rows"""
    for case, folds in results(answer, key.cases):
        if fault := first_fault(folds, case.expected):
            mistake, message, read = fault
            fail(answer, case, mistake, message, read=read, vague=True)


def test_even(answer, key):
    """cuts rows that divide evenly"""
    assert_agrees(answer, key["even"])


def test_leftovers(answer, key):
    """gives one leftover row to each of the first folds"""
    assert_agrees(answer, key["leftovers"])


def test_edges(answer, key):
    """handles two folds, one row per fold and many rows"""
    assert_agrees(answer, key["edges"])


def test_scikit_learn(answer, key):
    """agrees with scikit-learn's KFold on random sizes"""
    assert_agrees(answer, key["random"])


def first_fault(folds, expected):
    for fold, ((train, valid), (right_train, right_valid)) in enumerate(
        zip(folds, expected, strict=True)
    ):
        if not np.array_equal(valid, right_valid):
            message = msg(
                "The valid part of fold {fold} should be {rows}. Folds count from 0.",
                fold=fold,
                rows=str(right_valid.tolist()),
            )
            return "valid_part_misplaced", message, "taking-turns"
        if not np.array_equal(train, right_train):
            message = msg(
                "The training part of fold {fold} is not all the other rows in increasing order.",
                fold=fold,
            )
            return "training_part_wrong", message, "the-training-part"
    return None
