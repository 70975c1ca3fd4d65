"""Toy data, folds and models for the cases of this track."""

import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin

from mlkata.authoring import Case, spy

from .. import spies


def fitted(toy, X, y):
    return spies.Spy(spies.Ledger(), **toy.params).fit(X, y)


class Estimator(RegressorMixin, BaseEstimator):
    """A spy, dressed for scikit-learn."""

    def __init__(self, toy):
        self.toy = toy

    def fit(self, X, y):
        self.model_ = fitted(self.toy, X, y)
        return self

    def predict(self, X):
        return self.model_.predict(X)


def named_estimators(toys):
    return [(f"model{i}", Estimator(toy)) for i, toy in enumerate(toys)]


def models(count, **settings):
    """Models that all differ, so that each one's column can be told from the others'."""
    return [spy("smooth", "abcde"[i], width=0.5 + 1.5 * i, **settings) for i in range(count)]


def column(*values):
    return np.array(values, dtype=float)[:, None]


def vector(*values):
    return np.array(values, dtype=float)


def data(rng, n, d, scale=1.0):
    X = rng.normal(size=(n, d))
    return X, scale * (3 + X.sum(axis=1) + rng.normal(size=n))


def folds_of(*valid_parts):
    parts = [np.array(part) for part in valid_parts]
    rows = np.arange(sum(map(len, parts)))
    return [(np.setdiff1d(rows, part), part) for part in parts]


def runs(n, n_folds):
    return folds_of(*np.array_split(np.arange(n), n_folds))


def shuffled(rng, n, n_folds):
    return folds_of(*np.array_split(rng.permutation(n), n_folds))


def thinned(rng, n, n_folds):
    """Each training part is out of order, and lacks a row that it could have had."""
    return [(rng.permutation(train)[1:], valid) for train, valid in shuffled(rng, n, n_folds)]


def has_gaps(folds):
    n = sum(len(valid) for _, valid in folds)
    return any(len(train) + len(valid) < n for train, valid in folds)


def is_out_of_order(folds):
    return bool((np.diff(np.concatenate([valid for _, valid in folds])) < 0).any())


def stack_data(rng, n, d, folds, n_new, scale=1.0):
    X, y = data(rng, n, d, scale)
    return dict(X=X, y=y, folds=folds, X_new=rng.normal(size=(n_new, d)))


def watch(toy):
    return spy(**toy.params, watched=True)


def hand_over(givers, taker, Z, y, Z_new, source="make_models", target="make_meta"):
    """The facts that checks.name_wrong_step compares with what a watched model was given.

    `source` and `target` are how the answer's own code gets at the givers and the taker.
    """
    labels = dict(givers=[f"{source}[{i}]()" for i in range(len(givers))], taker=f"{target}()")
    return labels | dict(name=taker.params["name"], Z=Z, y=y, Z_new=Z_new)


def watched_stack(args):
    """A case of stacked_model or stack_layers in which each hand-over is watched."""
    layers = args.get("layers") or [args["make_models"]]
    Z, y, Z_new, steps = args["X"], args["y"], args["X_new"], []
    for level, layer in enumerate(layers):
        held_back = np.zeros((len(y), len(layer)))
        for train, valid in args["folds"]:
            held_back[valid] = opinions(layer, Z[train], y[train], Z[valid])
        Z, Z_new = held_back, opinions(layer, Z, y, Z_new)
        source = f"layers[{level}]" if "layers" in args else "make_models"
        taker, target = args["make_meta"], "make_meta"
        if level + 1 < len(layers):
            taker, target = layers[level + 1][0], f"layers[{level + 1}][0]"
        steps.append(hand_over(layer, taker, Z, y, Z_new, source, target))
    args = args | dict(make_meta=watch(args["make_meta"]))
    if "layers" in args:
        args["layers"] = [layers[0], *([watch(first), *rest] for first, *rest in layers[1:])]
    return Case(args, facts=dict(steps=steps))


def opinions(layer, X, y, asked):
    return np.column_stack([fitted(toy, X, y).predict(asked) for toy in layer])
