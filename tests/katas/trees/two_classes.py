"""Made-up houses that sold fast (1) or slowly (-1), for the pictures of stumps and AdaBoost."""

import numpy as np

from mlkata.messages import tr


def listings(n=60, seed=4):
    rng = np.random.default_rng(seed)
    X = rng.uniform([40, 100], [200, 400], size=(n, 2)).round(1)
    return X, np.where(X[:, 1] + rng.normal(scale=12, size=n) < 40 + 1.75 * X[:, 0], 1, -1)


def draw_listings(axes, X, y, weights):
    """A mark's area is its row's weight."""
    sizes = 25 * np.asarray(weights) / np.mean(weights)
    for label, color, marker, name in (
        (1, "C0", "o", tr("sold fast")),
        (-1, "C1", "^", tr("sold slowly")),
    ):
        rows = y == label
        axes.scatter(*X[rows].T, s=sizes[rows], color=color, marker=marker, label=name, zorder=3)
    axes.set(
        xlabel=tr("area in square metres"),
        ylabel=tr("asking price in thousands"),
        xlim=(35, 205),
        ylim=(90, 410),
    )


def draw_split(axes, feature, threshold, **style):
    (axes.axhline if feature else axes.axvline)(threshold, **style)
