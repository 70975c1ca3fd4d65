import numpy as np
from sklearn.linear_model import LinearRegression

from mlkata.authoring import Case, cases, situation

from ..inputs import given, houses, noisy_plane


def drawn(rng, n, d, scale=1.0):
    X = rng.normal(scale=scale, size=(n, d))
    return dict(X=X, w=rng.normal(size=d), b=float(rng.normal(scale=scale)))


def floor(X, w, b):
    return 1e-12 * (np.abs(X) @ np.abs(w) + abs(b))


@cases()
def small():
    yield given(X=[[1], [4]], w=[2], b=3.0)
    yield given(X=[[1, 2], [3, 4]], w=[10, 1], b=5.0)
    yield given(X=[[1, 2], [3, 0], [0, 1]], w=[-2, 3], b=-1.0)


@cases()
def random(rng):
    for n, d in ((3, 2), (4, 4), (2, 5), (7, 3), (12, 6), (30, 3)):
        yield drawn(rng, n, d)


@cases()
def edges(rng):
    yield given(X=[[3]], w=[2], b=4.0)
    yield given(X=[[2, 3]], w=[4, 5], b=2.0)
    for n, d in ((1, 4), (6, 1), (3, 24), (260, 2)):
        yield drawn(rng, n, d)
    args = drawn(rng, 5, 3)
    yield args | dict(w=np.zeros(3))
    yield args | dict(b=0.0)
    yield args | dict(X=args["X"] * [1, 0, 1])
    yield given(X=[[0, 0], [1, 2], [1, 2]], w=[2, -1], b=7.0)
    yield given(X=[[1, 1], [1, 2], [1, 5]], w=[0.5, -3], b=0.25)


@cases()
def magnitudes(rng):
    for scale in (1e-12, 1e-4, 1e3):
        yield drawn(rng, 5, 2, scale)
    yield given(X=houses(rng, 8)["X"], w=[110.37, 9000.5], b=25_000.0)


@cases()
def sklearn(rng):
    for n, d in ((6, 2), (20, 4)):
        model, X = LinearRegression().fit(**noisy_plane(rng, 30, d)), rng.normal(size=(n, d))
        yield Case(dict(X=X, w=model.coef_, b=float(model.intercept_)), expected=model.predict(X))


@situation("Your answer goes wrong only when X has a single row.", read="shapes")
def one_row(X):
    return len(X) == 1


@situation("Your answer goes wrong only when X has a single column.", read="shapes")
def one_column(X):
    return X.shape[1] == 1


@situation("Your answer goes wrong only when X is square.", read="shapes")
def square(X):
    return X.shape[0] == X.shape[1]


@situation("Your answer is right for a square X and goes wrong for other shapes.", read="shapes")
def not_square(X):
    return X.shape[0] != X.shape[1]


@situation("Your answer is right for one feature and goes wrong for several.", read="the-weights")
def several_columns(X):
    return X.shape[1] > 1


@situation("Your answer is right for one row and goes wrong for several.", read="shapes")
def several_rows(X):
    return len(X) > 1
