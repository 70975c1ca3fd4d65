import numpy as np


class Lookup:
    """Predicts the mean target of the training rows that are nearest to a row."""

    def fit(self, X, y):
        self.X, self.y = np.array(X, dtype=float), np.array(y, dtype=float)
        if self.X.ndim != 2 or self.y.shape != (len(self.X),):
            raise ValueError(
                f"fit needs one target per row, and got X of shape {self.X.shape}, "
                f"y of shape {self.y.shape}"
            )
        return self

    def predict(self, X):
        if not hasattr(self, "X"):
            raise ValueError("predict was called on a model that has not been fitted")
        if np.shape(X)[1:] != self.X.shape[1:]:
            raise ValueError(f"predict needs X as rows by columns, and got shape {np.shape(X)}")
        distances = np.abs(np.asarray(X)[:, None] - self.X).sum(axis=2)
        nearest = distances == distances.min(axis=1, keepdims=True)
        return nearest @ self.y / nearest.sum(axis=1)


def lookup():
    return Lookup
