from fractions import Fraction

import numpy as np

from mlkata.authoring import right


@right
def pseudo_inverse(X, y):
    b, *w = np.linalg.pinv(np.insert(X, 0, 1, axis=1)) @ y
    return w, b


@right
def textbook_formula(X, y):
    design = np.hstack([np.ones((len(X), 1)), X])
    best = np.linalg.pinv(design.T @ design) @ design.T @ y
    return best[1:], best[0]


@right
def centred(X, y):
    w = np.linalg.lstsq(X - X.mean(axis=0), y - y.mean(), rcond=None)[0]
    return [w, np.mean(y - X @ w)]


@right
def centred_covariances(X, y):
    centred = X - X.mean(axis=0)
    w = np.linalg.pinv(centred.T @ centred) @ (centred.T @ (y - y.mean()))
    return w, y.mean() - X.mean(axis=0) @ w


@right
def least_squares_on_the_equations(X, y):
    design = np.c_[X, np.ones(len(X))]
    best = np.linalg.lstsq(design.T @ design, design.T @ y, rcond=None)[0]
    return best[:-1], best[-1]


@right
def exact_elimination(X, y):
    """Gives the weight 0 to a column that adds nothing, which is another of the best fits."""
    table = np.array([[Fraction(v) for v in row] for row in np.c_[np.ones(len(y)), X, y]])
    equations = table[:, :-1].T @ table
    for j, row in enumerate(equations):
        if row[j]:
            row /= row[j]
            for other in [*equations[:j], *equations[j + 1 :]]:
                other -= other[j] * row
    b, *w = map(float, equations[:, -1])
    return tuple(w), b


@right
def from_the_stub_alone(X, y):
    A = np.column_stack([X, np.ones(len(X))])
    theta = np.linalg.lstsq(A, y, rcond=None)[0]
    return theta[:-1], theta[-1]
