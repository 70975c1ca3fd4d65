"""Toy models that record which rows they were fitted on and asked about. They solve no kata.

Each depends on all of its training rows and not on their order, so a result that is built from the
wrong rows has the wrong value. The records only serve to name the fault.

Every kind takes two more settings:

- `by_heart`: for a row that it was fitted on, it gives that row's own target. An answer whose
  result changes with this setting lets such a prediction reach the result, by whatever arithmetic.
- `warm`: a second `fit` adds to the earlier rows, so a model that is used again shows in the value.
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


def _smooth(X: Array, y: Array, asked: Array, width: float = 1.0) -> Array:
    """A shrunken average of the targets, in which near rows and later columns count for more."""
    gaps = (asked[:, None, :] - X[None, :, :]) ** 2 @ np.arange(1, X.shape[1] + 1)
    nearness = 1 / (1 + gaps / width)
    result: Array = nearness @ y / (nearness.sum(axis=1) + 0.25)
    return result


KINDS: dict[str, Callable[..., Array]] = {"mean": _mean, "shift": _shift, "smooth": _smooth}


class Ledger:
    """Follows, by value, each prediction that a model made for one of its own training rows."""

    def __init__(self) -> None:
        self.fits: list[dict[str, Any]] = []
        self.on_seen_rows: set[float] = set()
        self.trained_on_those: set[float] = set()

    def __deepcopy__(self, memo: object) -> "Ledger":
        return self  # a copied model reports to the same ledger

    def notes(self, result: Any) -> dict[str, Any]:
        """`leak` is set only if such a prediction, or a model trained on one, made the result."""
        if not self.fits:
            return {}
        try:
            values = set(np.asarray(result, dtype=float).ravel().tolist())
        except (TypeError, ValueError):
            values = set()
        leak = None
        if values & self.trained_on_those:
            leak = "trained_on_seen_rows"
        elif values & self.on_seen_rows:
            leak = "predicted_seen_rows"
        return {"fits": self.fits[:200], "leak": leak}


class Spy:
    def __init__(
        self,
        ledger: Ledger,
        kind: str,
        name: str,
        by_heart: bool = False,
        warm: bool = False,
        **settings: float,
    ) -> None:
        self._ledger, self._kind, self._name, self._settings = ledger, kind, name, settings
        self._by_heart, self._warm = by_heart, warm
        self._training: tuple[Array, Array] | None = None
        self._tainted = False

    def fit(self, X: Any, y: Any) -> "Spy":
        X, y = _table(X, "fit"), np.array(y, dtype=float)
        if y.shape != (len(X),) or not len(X):
            raise ValueError(
                f"fit needs one target per row, and got X of shape {X.shape}, y of shape {y.shape}"
            )
        ledger = self._ledger
        ledger.fits.append({"name": self._name, "rows": len(X), "again": bool(self._training)})
        values = set(X.ravel().tolist())
        self._tainted = bool(values & ledger.on_seen_rows or values & ledger.trained_on_those)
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
        predictions = KINDS[self._kind](seen, y, asked, **self._settings)
        if self._by_heart:
            rows, matches = np.nonzero(_same_rows(asked, seen))
            predictions[rows] = y[matches]
        if self._tainted:
            self._ledger.trained_on_those.update(predictions.tolist())
        elif self._kind == "smooth":  # simpler kinds give one value to seen and unseen rows alike
            was_seen = _same_rows(asked, seen).any(axis=1)
            self._ledger.on_seen_rows.update(predictions[was_seen].tolist())
        return predictions


def factory(ledger: Ledger, **params: Any) -> Callable[[], Spy]:
    def make_model() -> Spy:
        return Spy(ledger, **params)

    return make_model


def _same_rows(asked: Array, seen: Array) -> Array:
    return np.asarray((asked[:, None, :] == seen[None, :, :]).all(axis=2))


def _table(X: Any, method: str) -> Array:
    table = np.array(X, dtype=float)
    if table.ndim != 2:
        raise ValueError(f"{method} needs X as rows by columns, and got shape {table.shape}")
    return table
