import copy

import numpy as np
import pytest
from support import solution
from tests.katas.spies import KINDS, Ledger, Spy

from mlkata.messages import say

X, Y = np.array([[0.0, 1], [2, 0], [4, 5]]), np.array([10.0, 20, 60])
NEW = np.array([[3.0, 4]])


def fitted(kind, **settings):
    return Spy(Ledger(), kind, "model", **settings).fit(X, Y)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("mean", 30),
        ("shift", 30 + 1 + 2 * 2),
        ("smooth", (10 / 28 + 20 / 34 + 60 / 4) / (1 / 28 + 1 / 34 + 1 / 4 + 0.25)),
    ],
)
def test_the_kinds_keep_their_values(kind, expected):
    assert fitted(kind).predict(NEW) == pytest.approx([expected])


@pytest.mark.parametrize("kind", KINDS)
def test_by_heart_changes_only_the_rows_that_were_seen(kind):
    said = fitted(kind, by_heart=True).predict([X[2], NEW[0], X[0]])
    assert said == pytest.approx([60, fitted(kind).predict(NEW)[0], 10])


def test_only_a_warm_model_remembers_its_first_fit():
    assert fitted("mean").fit(NEW, [70]).predict(NEW) == [70]
    assert fitted("mean", warm=True).fit(NEW, [70]).predict(NEW) == [40]


def test_a_copy_reports_to_the_same_ledger():
    ledger = Ledger()
    copy.deepcopy(Spy(ledger, "mean", "a")).fit(X, Y).fit(NEW, [1])
    fits = ledger.notes()["fits"]
    assert [(fit["rows"], fit["again"]) for fit in fits] == [(3, False), (1, True)]


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (lambda model: model.predict(X), "not been fitted"),
        (lambda model: model.fit(X, Y[:2]), "one target per row"),
        (lambda model: model.fit(Y, Y), "rows by columns"),
        (lambda model: model.fit(X, Y).predict(X[:, :1]), "fitted on 2 columns"),
    ],
)
def test_misuse_is_explained(misuse, words):
    with pytest.raises(ValueError, match=words):
        misuse(Spy(Ledger(), "mean", "model"))


@pytest.mark.parametrize("disguise", ["Z_meta", "Z_meta.astype('f4')", "Z_meta - 1", "Z_meta**2"])
def test_a_leak_is_named_whatever_is_done_to_the_predictions(grade, disguise):
    text = solution("blend").replace("predict(X_meta)", "predict(X_base)")
    problem = grade("blend", text.replace("(Z_meta, y_meta)", f"({disguise}, y_base)")).problem
    assert problem.mistake == "leak"
    assert "rows that the base models had seen" in say(problem.message)


def test_a_spare_leak_is_not_blamed_for_another_fault(grade):
    spare = "    make_meta().fit(np.c_[models[0].predict(X_base)], y_base)\n    return 2 * meta"
    problem = grade("blend", solution("blend").replace("    return meta", spare)).problem
    assert problem.mistake not in ("leak", None)


def test_a_leak_in_an_earlier_kata_is_sent_there(grade):
    leaky = solution("out_of_fold").replace("fit(X[train_idx], y[train_idx])", "fit(X, y)")
    problem = grade("stacked_model", solution("stacked_model"), out_of_fold=leaky).problem
    assert problem.blames == "out_of_fold"
