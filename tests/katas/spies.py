"""Toy models that give away which rows they were fitted on. They solve no kata.

Each depends on all of its training rows and not on their order, so a result that is built from the
wrong rows has the wrong value. The ledger only serves to name the fault.

Every kind takes three more settings:

- `by_heart`: for a row that it was fitted on, it gives that row's own target. An answer whose
  result changes with this setting lets such a prediction reach the result, by whatever arithmetic.
- `warm`: a second `fit` adds to the earlier rows, so a model that is used again shows in the value.
- `watched`: the ledger keeps the tables that it is given, so a check can find the wrong step.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

Array = np.ndarray


def _mean(X: Array, y: Array, asked: Array) -> Array:
    """The mean of the training targets, whatever the row."""
    return np.full(len(asked), y.mean())


def _shift(X: Array, y: Array, asked: Array, slope: float = 1.0) -> Array:
    """The mean target plus `slope` times (1, 2, ...) dotted with the row's offset from the mean."""
    result: Array = y.mean() + slope * (asked - X.mean(axis=0)) @ np.arange(1, X.shape[1] + 1)
    return result


def _smooth(X: Array, y: Array, asked: Array, width: float = 1.0, toll: float = 0.0) -> Array:
    """A shrunken average of the targets, in which near rows and later columns count for more.

    Each column adds `toll` to every gap, so that even a spare constant column shows in the value.
    """
    gaps = (asked[:, None, :] - X[None, :, :]) ** 2 @ np.arange(1, X.shape[1] + 1)
    nearness = 1 / (1 + (gaps + toll * X.shape[1]) / width)
    result: Array = nearness @ y / (nearness.sum(axis=1) + 0.25)
    return result


KINDS: dict[str, Callable[..., Array]] = {"mean": _mean, "shift": _shift, "smooth": _smooth}


class Ledger:
    """Every fit in one call of an answer, and whether that model had been fitted before."""

    def __init__(self) -> None:
        self.fits: list[dict[str, Any]] = []
        self.tables: list[dict[str, Any]] = []
        self.is_complete = True  # some tables without the others would mislead

    def __deepcopy__(self, memo: object) -> "Ledger":
        return self  # a copied model reports to the same ledger

    def notes(self) -> dict[str, Any]:
        kept = {"fits": self.fits[:200], "tables": self.tables if self.is_complete else []}
        return {name: entries for name, entries in kept.items() if entries}

    def keep(self, name: str, X: Array, y: Array | None = None) -> None:
        """A table that a model is fitted on or, without `y`, is asked about."""
        targets = None if y is None else y.tolist()
        if X.size <= 400 and len(self.tables) < 100:
            self.tables.append({"name": name, "X": X.tolist(), "y": targets})
        else:
            self.is_complete = False


class Spy:
    def __init__(
        self,
        ledger: Ledger,
        kind: str,
        name: str,
        by_heart: bool = False,
        warm: bool = False,
        watched: bool = False,
        **settings: float,
    ) -> None:
        self._ledger, self._kind, self._name, self._settings = ledger, kind, name, settings
        self._by_heart, self._warm, self._watched = by_heart, warm, watched
        self._training: tuple[Array, Array] | None = None

    def fit(self, X: Any, y: Any) -> "Spy":
        X, y = _table(X, "fit"), np.array(y, dtype=float)
        if y.shape != (len(X),) or not len(X):
            raise ValueError(
                f"fit needs one target per row, and got X of shape {X.shape}, y of shape {y.shape}"
            )
        again = self._training is not None
        self._ledger.fits.append({"name": self._name, "rows": len(X), "again": again})
        if self._watched:
            self._ledger.keep(self._name, X, y)
        if self._warm and self._training and self._training[0].shape[1] == X.shape[1]:
            X, y = np.vstack([self._training[0], X]), np.concatenate([self._training[1], y])
        self._training = X, y
        return self

    def predict(self, X: Any) -> Array:
        if self._training is None:
            raise ValueError("predict was called on a model that has not been fitted")
        asked, (seen, y) = _table(X, "predict"), self._training
        if asked.shape[1] != seen.shape[1]:
            raise ValueError(
                f"the model was fitted on {seen.shape[1]} columns and asked about {asked.shape[1]}"
            )
        if self._watched:
            self._ledger.keep(self._name, asked)
        predictions = KINDS[self._kind](seen, y, asked, **self._settings)
        if self._by_heart:
            rows, matches = np.nonzero((asked[:, None, :] == seen[None, :, :]).all(axis=2))
            predictions[rows] = y[matches]
        return predictions


def factory(ledger: Ledger, **params: Any) -> Callable[[], Spy]:
    def make_model() -> Spy:
        return Spy(ledger, **params)

    return make_model


def _table(X: Any, method: str) -> Array:
    table = np.array(X, dtype=float)
    if table.ndim != 2:
        raise ValueError(f"{method} needs X as rows by columns, and got shape {table.shape}")
    return table
