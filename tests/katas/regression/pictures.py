"""The houses and the drawings that this track's experiments share."""

import numpy as np

from mlkata.messages import tr

ROOMS = np.array([[1.0], [2.0], [3.0], [4.0]])
PRICES = np.array([4.0, 4.0, 6.0, 10.0])


def four_houses():
    """The houses of the theory pages, as copies: an answer may write into its arguments."""
    return ROOMS.copy(), PRICES.copy()


def market(n, seed=0):
    """Made-up houses: area in square metres and age in years, and prices in thousands."""
    rng = np.random.default_rng(seed)
    X = rng.uniform([40, 0], [200, 60], size=(n, 2))
    return X, X @ [2.0, -1.0] + 80 + rng.normal(scale=20, size=n)


def loss_at(w, b):
    """The loss of the line (w, b) on the four houses; w and b may be grids."""
    return sum((w * x + b - y) ** 2 for x, y in zip(ROOMS[:, 0], PRICES, strict=True)) / 4


def draw_landscape(axes, w_range, b_range):
    w, b = np.meshgrid(np.linspace(*w_range, 120), np.linspace(*b_range, 120))
    levels = [1.1, 1.5, 2.5, 4.5, 9, 18, 36]
    axes.clabel(axes.contour(w, b, loss_at(w, b), levels, colors="0.65", linewidths=0.7), fmt="%g")
    axes.scatter([2], [1], marker="*", s=90, color="C4", zorder=4, label=tr("lowest loss"))
    axes.set(xlim=w_range, ylim=b_range, xlabel=tr("weight w"), ylabel=tr("bias b"))


def draw_four_houses(axes):
    axes.scatter(ROOMS, PRICES, color="C6", zorder=3, label=tr("houses"))
    axes.set(xlabel=tr("rooms"), ylabel=tr("price in hundreds of thousands"), xticks=ROOMS[:, 0])


def label_market(axes):
    axes.set(xlabel=tr("area in square metres"), ylabel=tr("price in thousands"))
