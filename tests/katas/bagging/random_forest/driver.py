import numpy as np


def many(answer, times, **args):
    """random_forest(...), many times with one rng"""
    return np.array([answer.random_forest(*args.values()) for _ in range(times)], dtype=float)
