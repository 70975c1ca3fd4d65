"""Made-up houses whose price bends with their area, for the pictures of trees and boosting."""

import numpy as np

from mlkata.messages import tr

GRID = np.linspace(30, 220, 381)[:, None] + 0.01  # just off the thresholds


def houses(n=80, seed=0):
    rng = np.random.default_rng(seed)
    area = rng.uniform(30, 220, size=n).round()
    price = 90 + 260 / (1 + np.exp((95 - area) / 16)) + 35 * np.sin(area / 17)
    return area[:, None], price + rng.normal(scale=16, size=n)


def draw_houses(axes, X, y):
    axes.scatter(X[:, 0], y, s=9, color="0.75", label=tr("houses"))
    axes.set(xlabel=tr("area in square metres"), ylabel=tr("price in thousands"))
