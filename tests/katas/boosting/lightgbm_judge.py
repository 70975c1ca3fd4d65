"""LightGBM, set up to make the same choices as the katas."""

import lightgbm
import numpy as np

EXACT = dict(min_data_in_bin=1, feature_pre_filter=False, n_jobs=1, verbose=-1, force_col_wise=True)


def one_tree(bins, g, h, n_leaves, min_leaf, l2):
    """A booster with one unscaled tree, grown on the given gradients and Hessians."""
    settings = dict(num_leaves=n_leaves, min_data_in_leaf=min_leaf, lambda_l2=l2, learning_rate=1)
    settings["objective"] = lambda scores, data: (g, h)
    data = lightgbm.Dataset(bins.astype(float), np.zeros(len(g)))
    return lightgbm.train(settings | EXACT, data, num_boost_round=1)


def regressor(n_rounds, lr, n_leaves, min_leaf, l2):
    return lightgbm.LGBMRegressor(
        n_estimators=n_rounds,
        learning_rate=lr,
        num_leaves=n_leaves,
        min_child_samples=min_leaf,
        reg_lambda=l2,
        **EXACT,
    )


def full_bins(rng, n, d, levels):
    """Every bin holds a row, so LightGBM's bin numbers are these."""
    return rng.permuted(np.tile(np.arange(n)[:, None] % levels, d), axis=0)


def as_float32(values):
    """LightGBM keeps gradients and Hessians as float32; these lose nothing there."""
    return values.astype(np.float32).astype(float)
