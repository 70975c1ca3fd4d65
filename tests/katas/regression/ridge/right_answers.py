import numpy as np

from exercises.regression.normal_equation import normal_equation
from mlkata.authoring import right


@right
def inverse_with_a_free_entry(X, y, lam):
    design = np.c_[np.ones(len(X)), X]
    penalty = lam * np.identity(design.shape[1])
    penalty[0, 0] = 0
    best = np.linalg.inv(design.T @ design + penalty) @ design.T @ y
    return best[1:], best[0]


@right
def pseudo_inverse_of_means(X, y, lam):
    n, d = X.shape
    design = np.c_[X, np.ones(n)]
    matrix = (design.T @ design + np.diag([lam] * d + [0])) / n
    *w, b = np.linalg.pinv(matrix) @ (design.T @ y / n)
    return [w, b]


@right
def extra_rows(X, y, lam):
    n, d = X.shape
    design = np.block([[X, np.ones((n, 1))], [np.sqrt(lam) * np.eye(d), np.zeros((d, 1))]])
    best = np.linalg.lstsq(design, np.r_[y, np.zeros(d)], rcond=None)[0]
    return best[:-1], best[-1]


@right
def shrunk_singular_values(X, y, lam):
    left, values, directions = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    w = np.einsum("kj,k,ik,i->j", directions, values / (values**2 + lam), left, y - y.mean())
    return w, np.mean(y - X @ w)


@right
def made_up_houses_around_the_mean(X, y, lam):
    steps = np.sqrt(lam / 2) * np.eye(X.shape[1])
    rows = np.vstack([X, X.mean(axis=0) + steps, X.mean(axis=0) - steps])
    return normal_equation(rows, np.append(y, [y.mean()] * 2 * X.shape[1]))


@right
def from_the_stub_alone(X, y, lam):
    x_mean, y_mean = X.mean(axis=0), y.mean()
    Xc = X - x_mean
    w = np.linalg.solve(Xc.T @ Xc + lam * np.eye(X.shape[1]), Xc.T @ (y - y_mean))
    return w, y_mean - x_mean @ w
