import numpy as np


def predictions(answer, X, y):
    """predict(X, *normal_equation(X, y))"""
    w, b = answer.normal_equation(X, y)
    return np.dot(X, w) + b
