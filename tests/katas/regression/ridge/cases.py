import numpy as np
from sklearn.linear_model import Ridge

from mlkata.authoring import Case, cases, situation

from ..inputs import fit_floor, given, houses, noisy_plane, well_posed

floor = fit_floor(1e-11)


def drawn(rng, n, d):
    return noisy_plane(rng, n, d) | dict(lam=round(rng.uniform(1.5, 9), 2))


@cases()
def small():
    yield given(X=[[1], [3]], y=[2, 8], lam=4.0)
    yield given(X=[[1], [2], [3]], y=[2, 5, 8], lam=2.0)
    yield given(X=[[0, 0], [2, 0], [0, 4], [2, 4]], y=[1, 5, 6, 10], lam=4.0)


@cases()
def random(rng):
    for n, d in ((4, 1), (5, 2), (4, 4), (9, 3), (30, 5)):
        yield drawn(rng, n, d)


@cases()
def penalties(rng):
    for lam in (0.0, 0.0, 0.01, 0.5, 1.0, 300.0):
        yield well_posed(rng, 7, 2) | dict(lam=lam)


@cases()
def edges(rng):
    yield given(X=[[2, 3, 1]], y=[5], lam=2.0)
    yield drawn(rng, 3, 7)
    yield drawn(rng, 140, 1)
    args = drawn(rng, 6, 2)
    for column in (args["X"][:, 0], np.zeros(6), np.ones(6)):
        yield args | dict(X=np.c_[column, args["X"]])
    yield args | dict(y=np.zeros(6))
    yield args | dict(y=np.full(6, -4.0))


# X.T @ X squares the spread of the columns' sizes, which costs a right answer up to 8 digits here.
@cases(floor=fit_floor(1e-6))
def magnitudes(rng):
    for x_scale, y_scale, lam in ((1, 1e-12, 2.0), (1e-4, 1, 1e-9), (1e3, 1e5, 1e7)):
        args = well_posed(rng, 8, 2)
        yield dict(X=args["X"] * x_scale, y=args["y"] * y_scale, lam=lam)
    yield houses(rng, 25) | dict(lam=10.0)


@cases()
def sklearn(rng):
    for n, d in ((7, 2), (25, 4), (4, 6)):
        args = drawn(rng, n, d)
        model = Ridge(alpha=args["lam"]).fit(args["X"], args["y"])
        yield Case(args, expected=(model.coef_, model.intercept_))


@situation(
    "Your answer goes wrong only when lam is 0, which means: no penalty.", read="the-penalty"
)
def no_penalty(lam):
    return lam == 0


@situation("Your answer is right when X has a single column, and not otherwise.", read="solving")
def several_columns(X):
    return X.shape[1] > 1


@situation("Your answer goes wrong only when X has a single column.", read="solving")
def one_column(X):
    return X.shape[1] == 1


@situation("Your answer goes wrong only when columns are constant or collinear.", read="solving")
def collinear(X):
    return bool(np.linalg.matrix_rank(X - X[0]) < X.shape[1])


@situation("Your answer goes wrong only when lam is 0 or tiny. Use it as given.", read="solving")
def tiny_penalty(lam):
    return lam < 1e-6


@situation(
    "Your answer is right only when lam is a whole number. Is it stored among integers?",
    read="solving",
)
def fractional_penalty(lam):
    return lam % 1 != 0
