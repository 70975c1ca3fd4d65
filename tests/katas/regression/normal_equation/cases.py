import numpy as np
from sklearn.linear_model import LinearRegression

from mlkata.authoring import Case, cases, situation

from ..inputs import fit_floor, given, houses, well_posed, with_ones

floor = fit_floor(1e-11)


def prediction_floor(y):
    return 1e-6 * np.abs(y).max()


def judged_by_predictions(args):
    return Case(args, expected=LinearRegression().fit(**args).predict(args["X"]))


@cases()
def small():
    yield given(X=[[1], [3]], y=[5, 9])
    yield given(X=[[1], [2], [3]], y=[2, 5, 5])
    yield given(X=[[0, 0], [1, 0], [0, 1]], y=[1, 3, -2])


@cases()
def random(rng):
    for n, d in ((4, 1), (6, 2), (9, 3), (14, 4), (40, 6)):
        yield well_posed(rng, n, d)


@cases()
def edges(rng):
    yield well_posed(rng, 3, 2)
    yield well_posed(rng, 150, 1)
    args = well_posed(rng, 6, 2)
    yield args | dict(y=np.zeros(6))
    yield args | dict(y=np.full(6, -4.0))
    yield args | dict(y=args["X"] @ [2, -1])
    yield args | dict(X=args["X"] - args["X"].mean(axis=0))


# X.T @ X squares the spread of the columns' sizes, which costs a right answer up to 8 digits here.
@cases(floor=fit_floor(1e-6))
def magnitudes(rng):
    for x_scale, y_scale in ((1, 1e-12), (1e-4, 1), (1e3, 1e5)):
        args = well_posed(rng, 8, 2)
        yield dict(X=args["X"] * x_scale, y=args["y"] * y_scale)
    yield houses(rng, 25)


@cases(floor=fit_floor(1e-6))
def nearly_collinear():
    yield given(X=[[1, 1], [2, 2.02], [3, 3], [4, 3.98], [5, 5.02]], y=[1, 5, 2, 3, 8])


@cases()
def sklearn(rng):
    for n, d in ((7, 2), (30, 4)):
        args = well_posed(rng, n, d)
        model = LinearRegression().fit(**args)
        yield Case(args, expected=(model.coef_, model.intercept_))


@cases(via="predictions", floor=prediction_floor)
def collinear():
    """Singular even in floats, so that a plain inverse fails alike however it is written."""
    for X, y in (
        ([[0, 0], [2, 2]], [1, 5]),
        ([[1], [1], [1], [1]], [1, 2, 4, 5]),
        ([[0, 0], [0, 0], [1, 2], [1, 2]], [1, 3, 4, 8]),
        ([[0, 1], [0, 2], [0, 4], [0, 1]], [3, 1, 8, 2]),
        ([[1, 0], [1, 0], [0, 1], [0, 1]], [2, 4, 7, 9]),
        ([[0, 0], [0, 0], [0, 0]], [1, 2, 6]),
        ([[1, 2, 4, 2, 1]], [6]),
    ):
        yield judged_by_predictions(given(X=X, y=y))


# An inverse gives noise here in place of an error, and noise matches no known mistake.
@cases(via="predictions", compare=False, floor=prediction_floor)
def hidden_collinear(rng):
    """The tables are fixed, so that an answer's rounding is the same on every seed."""
    tables = (
        [[3, 7, 10], [5, 2, 7], [9, 4, 13], [1, 8, 9], [6, 6, 12], [7, 0, 7], [2, 3, 5]],
        [[7, 3, 11, 2], [1, 9, 4, 13], [12, 5, 6, 8]],
        [[17, -6, 5], [-3, 11, 14], [8, 19, -7]],
        [[13, 4, -9, 7, 1], [-5, 17, 3, 10, 6], [2, -8, 19, 5, 11], [9, 7, 1, -14, 3]],
        [[5, 11, -6], [13, 3, 10], [7, 17, -10], [19, 9, 10], [3, 2, 1]],
        [[1.3, -0.7, 2.9, 0.4], [-2.1, 1.9, 0.3, 1.1], [0.6, 2.3, -1.7, -0.9]],
        [[0.9, 2.2, -1.3], [-1.6, 0.7, 2.8]],
    )
    for X in tables:
        yield judged_by_predictions(given(X=X, y=rng.normal(3, size=len(X))))


@situation("Your answer goes wrong only when X has a single row.", read="collinear-columns")
def one_row(X):
    return len(X) == 1


@situation("Your answer goes wrong only when the best w is not unique.", read="collinear-columns")
def not_unique(X):
    return bool(np.linalg.matrix_rank(with_ones(X)) <= X.shape[1])


@situation(
    "You lose precision on similar, tiny or huge columns. Add no constant, and set no cut-off.",
    read="collinear-columns",
)
def ill_conditioned(X):
    return not not_unique(X) and np.linalg.cond(with_ones(X)) > 100


@situation("Your answer goes wrong only when X has a single column.", read="the-equations")
def one_column(X):
    return X.shape[1] == 1


@situation("Your answer is right for one feature and goes wrong for several.", read="the-equations")
def several_columns(X):
    return X.shape[1] > 1
