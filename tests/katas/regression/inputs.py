"""The data that this track's cases share."""

import numpy as np


def given(**args):
    """Arguments as a learner gets them: lists become float arrays, and the rest stays."""
    return {
        name: np.array(value, dtype=float) if isinstance(value, list) else value
        for name, value in args.items()
    }


def noisy_plane(rng, n, d):
    """Features that are not centred, and targets with a clear bias and some noise."""
    X = rng.normal(size=(n, d)) + rng.uniform(0.3, 1, size=d)
    return dict(X=X, y=X @ rng.normal(size=d) + rng.uniform(2, 4) + rng.normal(size=n))


def well_posed(rng, n, d):
    """A noisy plane whose columns are far from collinear, so that rounding decides nothing."""
    while True:
        data = noisy_plane(rng, n, d)
        if np.linalg.cond(with_ones(data["X"])) < 25:
            return data


def houses(rng, n):
    """Square feet and bedrooms, and prices in dollars."""
    X = rng.uniform([500, 1], [4000, 6], size=(n, 2)).round()
    return dict(X=X, y=X @ [110, 9000] + rng.uniform(2e4, 9e4, size=n))


def with_ones(X):
    return np.column_stack([X, np.ones(len(X))])


def rate_limit(X):
    """Descent on the MSE diverges with any learning rate above this one."""
    return float(len(X) / np.linalg.norm(with_ones(X), 2) ** 2)


def safe_rate(rng, X):
    return float(f"{rng.uniform(0.2, 0.45) * rate_limit(X):.2g}")


def fit_floor(share):
    """A floor for (w, b): each may move the predictions by this share of the largest target."""

    def floor(X, y):
        allowed, sizes = share * np.abs(y).max(), np.abs(X).max(axis=0)
        return allowed / np.where(sizes > 0, sizes, 1), allowed

    return floor
